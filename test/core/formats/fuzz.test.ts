import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../../src/core/math/statistics.ts';
import { atherosLog, paperCsv } from '../../support/captures.ts';
import {
  type Complex,
  ESP32_VARIANTS,
  esp32Line,
  intelRecord,
  nexmonCapture,
} from '../../support/other-radios.ts';

const valueAt = (a: number, b = 1): Complex => [a, b];
const values = range(64).map((position) => valueAt(position));
const reports = range(8).map((index) => ({
  timeUs: index,
  sequence: index >> 1,
  core: index & 1,
  stream: 0,
  positions: 64 as const,
  chipTag: 0x6a,
  valueOf: valueAt,
}));

const SAMPLES = {
  Atheros: atherosLog(1, 6),
  'paper CSV': Buffer.from(paperCsv(1, 3)),
  Intel: Buffer.concat(
    range(6).map((clockUs) => intelRecord({ tx: 1, antennas: [2, 0, 1], clockUs, valueOf: valueAt })),
  ),
  pcap: nexmonCapture(reports),
  pcapng: nexmonCapture(reports, 'pcapng'),
  ESP32: Buffer.from(ESP32_VARIANTS.map((variant) => esp32Line(variant, { values, clockUs: 1 })).join('\n')),
};

// The thread caps memory, and lets the test's time limit end a hang.
it.each(Object.entries(SAMPLES))(
  'a mutated %s file gives sound packets or a clear error',
  async (_, sample) => {
    const worker = new Worker(new URL('../../support/fuzz-thread.ts', import.meta.url), {
      workerData: { sample, runs: Number(process.env.WALKWAVE_FUZZ_RUNS ?? 400) },
      resourceLimits: { maxOldGenerationSizeMb: 64 },
    });
    onTestFinished(() => void worker.terminate());
    const [{ decoded }] = await once(worker, 'message');
    expect(decoded).toBeGreaterThan(0);
  },
);
