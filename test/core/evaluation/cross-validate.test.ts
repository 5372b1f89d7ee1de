import { describe, expect, it } from 'vitest';
import { crossValidate, outcomesOf } from '../../../src/core/evaluation/cross-validate.ts';
import { curveVerdict } from '../../../src/core/evaluation/learning-curve.ts';
import { accuracyOf } from '../../../src/core/evaluation/metrics.ts';
import { firstPacketsOnly } from '../../../src/core/evaluation/no-motion.ts';
import { splitWalks } from '../../../src/core/evaluation/splits.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { mean } from '../../../src/core/math/statistics.ts';
import { prepare } from '../../../src/core/models/prepare.ts';
import { defaultSpec } from '../../../src/core/models/spec.ts';
import { memorySource, quietJob } from '../../support/memory-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';

const takes = simulatedTakes({ repeats: 5 });

async function score(source, kind, spec = { kind: 'kfold', folds: 5, repeats: 1 }) {
  const job = quietJob();
  const prepared = await prepare(defaultSpec(kind), source, job);
  const { folds } = splitWalks(source.walks, spec, 1);
  return accuracyOf(outcomesOf(await crossValidate(prepared, source.walks, folds, 1, job))).accuracy;
}

describe.each(['motion', 'svm', 'knn'])('the %s model', (kind) => {
  it('scores at chance once the labels are shuffled, and well above it before', async () => {
    const shuffled: number[] = [];
    for (const seed of [1, 2, 3, 4]) {
      const labels = seededRandom(seed).shuffled(takes.map(({ label }) => label));
      shuffled.push(
        await score(memorySource(takes.map((take, row) => ({ ...take, label: labels[row] }))), kind),
      );
    }
    expect(Math.abs(mean(shuffled) - 0.25)).toBeLessThan(0.1);
    expect(await score(memorySource(takes), kind)).toBeGreaterThan(0.5);
  });
});

it('scores nothing right, and does not fail, where each volunteer walked one direction', async () => {
  const own = takes.filter(({ volunteer, label }) => ['1 left', '2 right'].includes(`${volunteer} ${label}`));
  expect(await score(memorySource(own), 'svm', { kind: 'volunteer' })).toBe(0);
});

it('gives the no-motion control the first five packets and no more', async () => {
  const source = firstPacketsOnly(memorySource(takes));
  const [series] = await source.read([source.walks[3]]);
  expect(series.iq).toEqual(takes[3].series.iq.slice(0, 5 * 448));
});

it('gives the no-motion control 0.2 s of a fast radio', async () => {
  const fast = simulatedTakes({
    volunteers: ['1'],
    labels: ['left'],
    repeats: 1,
    rateHz: 1000,
    durationS: 1,
  });
  const source = firstPacketsOnly(memorySource(fast));
  const [series] = await source.read(source.walks);
  expect(series.durationUs).toBe(2e5);
  expect(series.tUs.length).toBeGreaterThan(150);
});

it.each([
  [[0.5, 0.8, 0.95, 0.96, 0.96], /Level from about 16 walks/],
  [[0.4, 0.5, 0.6, 0.7, 0.8], /Still rising, from 70.0% at 32 walks/],
  [[0.25, 0.3, 0.25, 0.28, 0.27], /above chance/],
  [[0.9], /Too few/],
])('reads the learning curve %j', (accuracies, verdict) => {
  const points = accuracies.map((accuracy, index) => ({
    accuracy,
    trained: 4 * 2 ** index,
    chance: 0.25,
    interval: { low: accuracy - 0.1, high: 1 },
  }));
  expect(curveVerdict(points)).toMatch(verdict);
});
