import { addRows, rowsTimes } from './byte-rows.ts';
import type { BlockSolver } from './ridge-block.ts';
import { sum } from './statistics.ts';

/** One value a feature, then the intercept. */
export type RidgeWeights = Float32Array;

/** A few blocks are visited more than once; many are enough in one pass. */
const FEWEST_VISITS = 6;

/**
 * Ridge regression over any number of blocks, with `targets` for each. Every visit solves one block
 * exactly for what the others have left unexplained (block Gauss–Seidel), so a lone block is done at once.
 * The weights are averaged over the later visits, or they would lean towards the last block.
 */
export function ridgeWeights(
  solvers: readonly BlockSolver[],
  targets: readonly Float64Array[],
): RidgeWeights {
  const features = solvers[0]!.block.rows[0]!.length;
  const [weights, average] = [new Float32Array(features + 1), new Float32Array(features + 1)];
  if (targets.every((ofBlock) => ofBlock.every((target) => target === 0))) return average;
  const coefficients = targets.map(({ length }) => new Float64Array(length));
  const visits = solvers.length === 1 ? 1 : solvers.length * Math.ceil(FEWEST_VISITS / solvers.length);
  const averaged = Math.ceil(visits / 2);
  for (let visit = 0; visit < visits; visit++) {
    const index = visit % solvers.length;
    improve(weights, coefficients[index]!, solvers[index]!, targets[index]!);
    if (visit < visits - averaged) continue;
    for (let i = 0; i < weights.length; i++) average[i]! += weights[i]! / averaged;
  }
  return average;
}

export function ridgeScores(weights: RidgeWeights, rows: readonly Int8Array[]): Float64Array {
  const intercept = weights.at(-1)!;
  return rowsTimes(rows, weights.subarray(0, -1)).map((score) => score + intercept);
}

function improve(
  weights: RidgeWeights,
  coefficients: Float64Array,
  solver: BlockSolver,
  targets: Float64Array,
): void {
  const { penalty, constant, rows } = solver.block;
  const trained = solver.trained.map((position) => rows[position]!);
  const unexplained = ridgeScores(weights, trained).map(
    (score, index) => targets[index]! - score - penalty * coefficients[index]!,
  );
  const changes = solver.solve(unexplained).coefficients;
  for (const [index, change] of changes.entries()) coefficients[index]! += change;
  addRows(weights.subarray(0, -1), trained, changes);
  weights[weights.length - 1]! += constant * sum(changes);
}
