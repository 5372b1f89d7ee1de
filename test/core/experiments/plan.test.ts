import { expect, it } from 'vitest';
import { cohortsOf } from '../../../src/core/experiments/cohort.ts';
import { cnnSeconds, planExperiments } from '../../../src/core/experiments/plan.ts';
import { roughDuration } from '../../../src/core/experiments/rough-duration.ts';
import { sampled } from '../../../src/core/experiments/sample.ts';
import { experimentSettings } from '../../../src/core/experiments/settings.ts';
import { range } from '../../../src/core/math/statistics.ts';
import { bareWalks } from '../../support/bare-walks.ts';

const study = (volunteers: number) =>
  bareWalks(
    ['hall', 'lab'].flatMap((room) =>
      range(volunteers * 10).map((index) => ({
        room,
        volunteer: `v${Math.floor(index / 10)}`,
        label: index % 2 ? 'left' : 'right',
      })),
    ),
  );
const walks = study(3);
const settings = (chosen = {}) => experimentSettings.parse(chosen);
const valuesIn = (rows, field) => new Set(rows.map((row) => walks[row][field]));

it('compares every classifier and input in each room and pooled, with the CNN last', () => {
  const steps = planExperiments(walks, settings({ experiments: ['classifiers'], cnn: 'classifiers' }));
  expect(steps).toHaveLength((4 * 3 + 1) * 3);
  expect(steps.slice(-9).map(({ condition }) => [condition.model.kind, condition.seeds])).toEqual(
    Array(9).fill(['cnn', [1]]),
  );
});

it('never tests on a training walk, or leaves the room or person that a point is about', () => {
  for (const { condition, cohort } of planExperiments(walks, settings({ models: ['motion'] }))) {
    const folds = condition.seeds.flatMap((seed) => cohort.folds(condition, seed));
    expect(folds.length).toBeGreaterThan(0);
    for (const { train, test } of folds) {
      const rows = [...train, ...test];
      expect(new Set(rows).size).toBe(rows.length);
      expect(valuesIn(rows, 'room').size).toBe(condition.room === null ? 2 : 1);
      const people = { volunteers: 1, growth: condition.at }[condition.experiment] ?? 3;
      expect(valuesIn(rows, 'volunteer').size).toBe(people);
      if (condition.experiment === 'share') expect(train.length / rows.length).toBeCloseTo(condition.at);
      if (condition.at === 'unseen')
        expect(valuesIn(test, 'volunteer').isDisjointFrom(valuesIn(train, 'volunteer'))).toBe(true);
    }
  }
});

it('adds each volunteer to those before, in an order that the seed draws', () => {
  const pooled = cohortsOf(walks).get(null)!;
  const people = (at, seed) =>
    valuesIn(pooled.folds({ experiment: 'growth', at }, seed)[0].train, 'volunteer');
  for (const seed of range(10)) expect(people(1, seed).isSubsetOf(people(2, seed))).toBe(true);
  expect(new Set(range(10).flatMap((seed) => [...people(1, seed)])).size).toBeGreaterThan(1);
});

it("estimates the CNN's time from the work asked of it", () => {
  const once = cnnSeconds(walks, settings({ cnn: 'classifiers' }));
  expect(cnnSeconds(walks, settings())).toBe(0);
  expect(cnnSeconds(walks, settings({ cnn: 'classifiers', cnnEpochs: 50 }))).toBeCloseTo(once / 2);
  expect(cnnSeconds(walks, settings({ cnn: 'all' }))).toBeGreaterThan(once);
  expect([20, 1400, 20_000].map(roughDuration)).toEqual([
    'about 1 minute',
    'about 25 minutes',
    'about 6 hours',
  ]);
});

it('samples a large study by whole volunteers, and says so', () => {
  const selection = { walks: study(200), simulated: false, notes: [] };
  const sample = sampled(selection, settings({ mostWalks: 300 }));
  expect(sample.walks).toHaveLength(6 * 20);
  expect(sample.notes).toEqual([expect.stringContaining('120 walks of the 4,000')]);
  expect(sampled(selection, settings({ mostWalks: 20 })).walks).toHaveLength(20);
  expect(sampled(selection, settings({ mostWalks: 4000 }))).toBe(selection);
});

it('grows a large group in steps, from one person to everyone', () => {
  const sizes = (people) =>
    planExperiments(study(people), settings({ experiments: ['growth'], models: ['svm'] }))
      .filter(({ condition }) => condition.room === null)
      .map(({ condition }) => condition.at);
  expect(sizes(3)).toEqual([1, 2, 3]);
  expect(sizes(34)).toEqual(range(12).map((step) => 1 + 3 * step));
});
