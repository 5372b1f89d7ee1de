import assert from 'node:assert/strict';
import { readCapture } from '../../src/backend/import/read-capture.ts';
import { shapeOf } from '../../src/core/csi/layout.ts';
import type { TimedPacket } from '../../src/core/csi/packet.ts';
import { median, sum } from '../../src/core/math/statistics.ts';
import { counted } from '../../src/core/words.ts';
import { walkwave } from '../harness/command-line.ts';
import type { Group } from '../harness/group.ts';
import { repeated, warmSeconds } from '../harness/timing.ts';
import { PAPER_RADIO, WIDE_RADIO } from '../inputs/simulated-study.ts';
import { decodePlainly } from '../peers/plain-decoder.ts';

const RUNS = 7;
const LOGS = [
  { records: 100_000, radio: PAPER_RADIO },
  { records: 20_000, radio: WIDE_RADIO },
];

export const decoding: Group = {
  title: 'a simulated Atheros log, from its file to integers in memory',
  needs: [],
  async *measure({ inputs }) {
    for (const { records, radio } of LOGS) {
      const path = await inputs.log(records, radio);
      const size = `${counted(records, 'record')} of ${shapeOf(radio.layout)}`;
      await checkAgreement(path);
      const ours = await warmSeconds(RUNS, () => decode(path));
      const peer = { name: 'plain loop', value: await warmSeconds(RUNS, () => decodePlainly(path)) };
      yield { work: `${size}, warm`, ours, peer, target: { ratio: 2 } };
      const inspections = await repeated(3, () => walkwave('inspect', path));
      yield { work: `${size}, inspect`, ours: median(inspections.map(({ seconds }) => seconds)) };
    }
  },
};

/** Keeps every packet, as the plain loop does. */
function decode(path: string): Promise<TimedPacket[][]> {
  return Array.fromAsync(readCapture(path));
}

/** The two put a packet's values in different orders. */
async function checkAgreement(path: string): Promise<void> {
  const ours = (await decode(path)).flat().map(({ iq }) => sum(iq));
  assert.equal(sum(ours), sum(decodePlainly(path)));
}
