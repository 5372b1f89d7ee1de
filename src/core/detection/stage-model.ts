import { CholeskyDecomposition, Matrix as Dense } from 'ml-matrix';
import { type Matrix, rowOf, stackRows, transposed } from '../math/matrix.ts';
import { dotProducts } from '../math/products.ts';
import { mean, range } from '../math/statistics.ts';
import { dot } from '../math/symmetric.ts';
import { EMPTY, orderedLabels } from '../walks/labels.ts';
import { activityOf, STILL_ACTIVITY } from './activity.ts';
import type { Exemplar } from './exemplars.ts';
import { GLIMPSE_TICKS, glimpseOf } from './glimpse.ts';
import { glimpseFeatures, principalAxes } from './glimpse-features.ts';

/** A walk passes through this many stages, in order, at any pace. */
export const STAGES = 6;

/** The ridge penalty, as a share of the glimpses' mean squared distance from their centre. */
const REGULARISATION = 0.5;
const TRIM_TICKS = 4;
/** With no more walks than this, as after a calibration, each also gives glimpses from between its stages. */
const FEW_WALKS = 24;

/** Tells from a glimpse which stage of which walk it shows. */
export interface StageModel {
  /** The directions, `empty` apart. */
  labels: string[];
  /** One score for each label and stage, [label][stage], and a last one for the room at rest. */
  scores(glimpse: Matrix): Float64Array;
}

export async function fitStageModel(exemplars: readonly Exemplar[]): Promise<StageModel> {
  const usable = exemplars.filter(({ channels }) => channels.columns >= GLIMPSE_TICKS);
  const labels = orderedLabels(usable.map(({ label }) => label)).filter((label) => label !== EMPTY);
  const rest = labels.length * STAGES;
  if (labels.length === 0) return { labels, scores: () => new Float64Array(1) };

  const shifts = usable.length > FEW_WALKS ? [0] : [-1 / 3, 0, 1 / 3];
  const stages = range(STAGES).flatMap((stage) => shifts.map((shift) => stage + shift));
  const glimpses = usable.flatMap((exemplar) => glimpsesAt(stages, exemplar));
  const states = usable.flatMap(({ label }) =>
    stages.map((stage) => (label === EMPTY ? rest : labels.indexOf(label) * STAGES + Math.round(stage))),
  );
  const axes = await principalAxes(glimpses);
  const predict = await fitRidge(
    stackRows(glimpses.map((glimpse) => glimpseFeatures(glimpse, axes))),
    states,
    rest + 1,
  );
  return { labels, scores: (glimpse) => predict(glimpseFeatures(glimpse, axes)) };
}

/** Stages are evenly spaced over the part of the take in which somebody moves. */
function glimpsesAt(stages: readonly number[], { label, channels }: Exemplar): Matrix[] {
  const room = channels.columns - GLIMPSE_TICKS;
  const isStill = (tick: number): boolean =>
    label !== EMPTY && activityOf(glimpseOf(channels, tick)) < STILL_ACTIVITY / 2;
  let [first, last] = [0, room];
  while (last - first > GLIMPSE_TICKS && isStill(first)) first += TRIM_TICKS;
  while (last - first > GLIMPSE_TICKS && isStill(last)) last -= TRIM_TICKS;
  return stages.map((stage) => {
    const tick = Math.round(first + ((last - first) * stage) / (STAGES - 1));
    return glimpseOf(channels, Math.max(0, Math.min(room, tick)));
  });
}

/** Overwrites `features`. The targets are 1 for a row's own class and 0 for the others. */
async function fitRidge(
  features: Matrix,
  classes: readonly number[],
  classCount: number,
): Promise<(row: Float32Array) => Float64Array> {
  const { rows, columns, values } = features;
  const centre = new Float32Array(columns);
  for (let row = 0; row < rows; row++)
    for (let c = 0; c < columns; c++) centre[c]! += values[row * columns + c]! / rows;
  for (let row = 0; row < rows; row++)
    for (let c = 0; c < columns; c++) values[row * columns + c]! -= centre[c]!;
  const gram = Dense.from1DArray(rows, rows, (await dotProducts(features)).values);
  gram.add(Dense.eye(rows, rows, REGULARISATION * mean(gram.diag()) || 1));
  const targets = new Dense(classes.map((own) => range(classCount).map((other) => Number(other === own))));
  const shares = targets.mean('column');
  const alphas = new CholeskyDecomposition(gram).solve(targets.center('column'));
  const slopes = await dotProducts(stackRows(alphas.transpose().to2DArray()), transposed(features));
  const intercepts = Float64Array.from(shares, (share, index) => share - dot(rowOf(slopes, index), centre));
  return (row) => intercepts.map((intercept, index) => intercept + dot(rowOf(slopes, index), row));
}
