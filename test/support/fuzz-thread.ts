import assert from 'node:assert/strict';
import { parentPort, workerData } from 'node:worker_threads';
import { CaptureReader } from '../../src/backend/import/read-capture.ts';
import { valuesPerPacket } from '../../src/core/csi/layout.ts';
import { Failure } from '../../src/core/failure.ts';
import { seededRandom } from '../../src/core/math/random.ts';
import { mutated } from './mutations.ts';

let decoded = 0;
for (let seed = 0; seed < workerData.runs; seed++) {
  const random = seededRandom(seed);
  const bytes = mutated(workerData.sample, random);
  const seam = random.below(bytes.length + 1);
  async function* chunks() {
    yield* [bytes.subarray(0, seam), bytes.subarray(seam)];
  }
  let lastUs = 0;
  try {
    for await (const batch of new CaptureReader(
      { bytes: bytes.length, diskPath: null, chunks },
      {},
    ).batches()) {
      for (const { layout, iq, tUs, deviceUs, rssiDbm } of batch) {
        assert.equal(iq.length, valuesPerPacket(layout));
        assert(Number.isSafeInteger(tUs) && tUs >= lastUs);
        assert(Number.isSafeInteger(deviceUs ?? 0) && Number.isFinite(rssiDbm ?? 0));
        lastUs = tUs;
        decoded++;
      }
    }
  } catch (cause) {
    if (!(cause instanceof Failure)) throw new Error(`Mutation ${seed}: ${cause.stack}`);
  }
}
parentPort.postMessage({ decoded });
