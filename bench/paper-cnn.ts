// Trains the paper's CNN on the authors' own features and splits, and prints our accuracy beside theirs.
// Usage: node bench/paper-cnn.ts [--wasm] [--epochs 100] [--seeds 1] [--split pooled]
import { parseArgs } from 'node:util';
import { selectFastestBackend } from '../src/backend/native/tensorflow-backend.ts';
import { median, range } from '../src/core/math/statistics.ts';
import { selectWasm } from '../src/core/math/wasm-backend.ts';
import { cnn } from '../src/core/models/cnn/pipeline.ts';
import { cnnSettings } from '../src/core/models/paper/settings.ts';
import type { Job } from '../src/core/models/pipeline.ts';
import { percent } from '../src/core/words.ts';
import { PAPER_SPLITS, readPaperFeatures } from '../test/support/paper-features.ts';

const PUBLISHED = { classroom: 0.881, 'meeting room': 1, pooled: 0.842 };

const { values: options } = parseArgs({
  options: {
    wasm: { type: 'boolean' },
    epochs: { type: 'string', default: '100' },
    seeds: { type: 'string', default: '1' },
    split: { type: 'string' },
  },
});
const settings = cnnSettings.parse({ epochs: Number(options.epochs) });
const paper = readPaperFeatures();
const fit = await cnn.prepare(paper.features);

async function run(split: (typeof PAPER_SPLITS)[number], seed: number): Promise<object> {
  const ends: { wallS: number; cpuS: number }[] = [];
  const job: Job = {
    report({ epoch }) {
      const { user, system } = process.cpuUsage();
      if (epoch) ends.push({ wallS: performance.now() / 1e3, cpuS: (user + system) / 1e6 });
    },
    memoryBudgetBytes: Infinity,
    cache: new Map(),
    selectFastestBackend: options.wasm ? selectWasm : selectFastestBackend,
  };
  const { correct, predicted, accuracy, details } = await paper.run(fit, settings, split, seed, job);
  const perEpoch = (clock: 'wallS' | 'cpuS'): number | null =>
    ends.length > 1
      ? Number(median(ends.slice(1).map((end, at) => end[clock] - ends[at]![clock])).toFixed(2))
      : null;
  return {
    split,
    seed,
    ...details,
    correct: `${correct}/${predicted.length}`,
    ours: percent(accuracy),
    published: percent(PUBLISHED[split]),
    epochS: perEpoch('wallS'),
    epochCpuS: perEpoch('cpuS'),
    peakMb: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

for (const split of PAPER_SPLITS.filter((name) => name === (options.split ?? name))) {
  for (const seed of range(Number(options.seeds))) console.log(JSON.stringify(await run(split, seed + 1)));
}
