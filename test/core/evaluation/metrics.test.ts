import { describe, expect, it } from 'vitest';
import { accuracyInterval } from '../../../src/core/evaluation/interval.ts';
import { accuracyOf, scoresOf, walkIdsByCell } from '../../../src/core/evaluation/metrics.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { mean, range } from '../../../src/core/math/statistics.ts';
import { bareWalks } from '../../support/bare-walks.ts';

const outcomesOf = (rows: [volunteer: string | null, label: string, predicted: string][]) =>
  bareWalks(rows.map(([volunteer, label]) => ({ volunteer, label }))).map((walk, index) => ({
    walk,
    predicted: { label: rows[index][2], confidence: null },
  }));

describe('scores', () => {
  const outcomes = outcomesOf([
    ['10', 'left', 'left'],
    ['10', 'left', 'left'],
    ['2', 'left', 'right'],
    ['2', 'right', 'right'],
    [null, 'constructor', 'up'],
  ]);
  const scores = scoresOf(outcomes);

  it('counts true labels by row and predicted ones by column', () => {
    expect(scores).toMatchObject({
      accuracy: 0.6,
      tested: 5,
      chance: 0.6,
      labels: ['left', 'right', 'up', 'constructor'],
    });
    expect(scores.confusion.map(String)).toEqual(['2,1,0,0', '0,1,0,0', '0,0,0,0', '0,0,1,0']);
    expect(walkIdsByCell([...outcomes, ...outcomes], scores.labels)[0]).toEqual([[1, 2], [3], [], []]);
  });

  it('gives null, never NaN, for a label that was never predicted or never tested', () => {
    expect(scores.classes).toEqual([
      { label: 'left', tested: 3, precision: 1, recall: 2 / 3, f1: 0.8 },
      { label: 'right', tested: 1, precision: 0.5, recall: 1, f1: 2 / 3 },
      { label: 'up', tested: 0, precision: 0, recall: null, f1: null },
      { label: 'constructor', tested: 1, precision: null, recall: 0, f1: 0 },
    ]);
  });

  it('scores each volunteer', () => {
    expect(scores.volunteers.map(({ volunteer, accuracy }) => [volunteer, accuracy])).toEqual([
      ['2', 0.5],
      ['10', 1],
      [null, 0],
    ]);
  });
});

describe('the 95% interval', () => {
  const eightyOfHundred = outcomesOf(range(100).map((index) => ['A', 'left', index < 80 ? 'left' : 'right']));

  it("is Wilson's for independent walks", () => {
    const { low, high } = accuracyOf(eightyOfHundred).interval;
    expect(low).toBeCloseTo(0.7112, 2);
    expect(high).toBeCloseTo(0.8666, 2);
  });

  it('does not narrow when the same walks are tested again', () => {
    const { low, high } = accuracyOf(eightyOfHundred).interval;
    const repeated = accuracyOf(range(5).flatMap(() => eightyOfHundred));
    expect(repeated.interval).toEqual({ low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) });
  });

  it('leaves room for doubt after a perfect score, and more with few volunteers', () => {
    const perfect = (volunteers: number) =>
      accuracyInterval(
        range(volunteers).map(() => ({ correct: 120 / volunteers, tested: 120 / volunteers })),
        120,
      );
    expect(perfect(12).high).toBe(1);
    expect(perfect(12).low).toBeLessThan(0.97);
    expect(perfect(3).low).toBeLessThan(0.9);
  });

  it('covers the true accuracy about 95% of the time when volunteers differ', () => {
    const random = seededRandom(1);
    const covered = range(2000).map(() => {
      const clusters = range(7).map(() => {
        const own = random.between(0.5, 1);
        return { tested: 20, correct: range(20).filter(() => random.next() < own).length };
      });
      const { low, high } = accuracyInterval(clusters, 140);
      return Number(low <= 0.75 && high >= 0.75);
    });
    expect(mean(covered)).toBeGreaterThan(0.935);
    expect(mean(covered)).toBeLessThan(0.985);
  });
});
