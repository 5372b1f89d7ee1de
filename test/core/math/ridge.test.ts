import * as fc from 'fast-check';
import { Matrix, solve } from 'ml-matrix';
import { expect, it } from 'vitest';
import { rowProducts, writeUnitBytes } from '../../../src/core/math/byte-rows.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { ridgeScores, ridgeWeights } from '../../../src/core/math/ridge.ts';
import { BlockSolver, ridgeBlock } from '../../../src/core/math/ridge-block.ts';
import { mean, range } from '../../../src/core/math/statistics.ts';

const OPTIONS = { penalty: 0.2, constant: 1 } as const;

/** Two noisy clusters, with targets of 0 and 1. */
function problem(seed: number, count: number, length = 60) {
  const random = seededRandom(seed);
  const centre = range(length).map(() => random.normal());
  const targets = Float64Array.from(range(count), () => random.below(2));
  const rows = [...targets].map((target) => {
    const bytes = new Int8Array(length);
    writeUnitBytes(
      Float64Array.from(centre, (value) => (target - 0.5) * value + random.normal()),
      bytes,
    );
    return bytes;
  });
  return { rows, targets, random };
}

const pick = (values: Float64Array, indexes: readonly number[]) =>
  Float64Array.from(indexes, (i) => values[i]);

/** Every row's score from the textbook solution on the `trained` rows. */
async function textbookScores(rows: Int8Array[], targets: Float64Array, trained: number[]) {
  const gram = Matrix.from1DArray(rows.length, rows.length, (await rowProducts(rows)).values).add(1);
  const penalised = gram.selection(trained, trained).add(Matrix.eye(trained.length).mul(OPTIONS.penalty));
  const coefficients = solve(penalised, Matrix.columnVector([...pick(targets, trained)]));
  return gram.subMatrixColumn(trained).mmul(coefficients).to1DArray();
}

const near = (values: ArrayLike<number>) => Array.from(values, (value) => expect.closeTo(value, 3));

it('solves any rows of a block as if the others had never been in it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 25 }), async (seed, count) => {
      const { rows, targets, random } = problem(seed, 25);
      const trained = random.shuffled(range(25)).slice(0, count);
      const solver = new BlockSolver(await ridgeBlock(rows, OPTIONS), trained);
      const expected = near(await textbookScores(rows, targets, trained));
      expect([...solver.solve(pick(targets, trained)).scores]).toEqual(expected);
      expect([...ridgeScores(ridgeWeights([solver], [pick(targets, trained)]), rows)]).toEqual(expected);
    }),
    { numRuns: 20 },
  );
});

it('scores each group as a fit without it would', async () => {
  const { rows, targets } = problem(1, 30);
  const trained = range(22).map((index) => index + 5);
  const groups = range(4).map((group) => range(22).filter((index) => index % 4 === group));
  const solver = new BlockSolver(await ridgeBlock(rows, OPTIONS), trained);
  const [scores] = solver.scoresWithout(groups, [pick(targets, trained)]);
  for (const group of groups) {
    const refitted = await textbookScores(
      rows,
      targets,
      trained.filter((_, index) => !group.includes(index)),
    );
    expect([...pick(scores, group)]).toEqual(near(group.map((index) => refitted[trained[index]])));
  }
});

it('grows a block into the one that it would have made at once', async () => {
  const { rows } = problem(2, 20);
  const grown = await ridgeBlock(rows, OPTIONS, await ridgeBlock(rows.slice(0, 17), OPTIONS));
  expect([...grown.inverse.values]).toEqual(near((await ridgeBlock(rows, OPTIONS)).inverse.values));
});

it.each([2, 10])('predicts about as well from %i blocks as from the exact solution', async (count) => {
  const { rows, targets } = problem(3, 500, 400);
  const trained = range(300);
  const hands = range(count).map((hand) => trained.filter((row) => row % count === hand));
  const solvers: BlockSolver[] = [];
  for (const hand of hands) {
    const block = await ridgeBlock(
      hand.map((row) => rows[row]),
      OPTIONS,
    );
    solvers.push(new BlockSolver(block, range(hand.length)));
  }
  const testError = (scores: ArrayLike<number>) =>
    mean(range(200).map((i) => (scores[300 + i] - targets[300 + i]) ** 2));
  const weights = ridgeWeights(
    solvers,
    hands.map((hand) => pick(targets, hand)),
  );
  const exact = testError(await textbookScores(rows, targets, trained));
  expect(testError(ridgeScores(weights, rows))).toBeLessThan(1.15 * exact);
});
