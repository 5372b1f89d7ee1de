import { motionChannels } from '../features/motion-channels.ts';
import { byteOf } from '../math/byte-rows.ts';
import type { Matrix } from '../math/matrix.ts';
import { range } from '../math/statistics.ts';
import type { Example, Job, SavedFit } from '../models/pipeline.ts';
import { eachSeries, type Walk, type WalkSource } from '../walks/walk.ts';

/** A training walk as the tracker learns from it. */
export interface Exemplar {
  label: string;
  /** One row a motion channel and one column a tick. */
  channels: Matrix;
}

const MOST_EXEMPLARS = 160;
export const LONGEST_EXEMPLAR_S = 30;
/** Channels have unit variance, so a byte reaches eight deviations. */
const STEPS_PER_UNIT = 16;

export interface PackedChannels {
  ticks: number;
  values: Int8Array;
}

/**
 * Weights that keep a sample of the training walks in a model. The tracker is fitted to them only
 * when detection starts, so that retraining does not pay for it.
 */
export async function packExemplars(
  source: WalkSource,
  examples: readonly Example[],
  labels: readonly string[],
  alreadyPacked: readonly (PackedChannels | undefined)[],
  { cache }: Job,
): Promise<SavedFit['weights']> {
  const chosen = evenSample(examples.filter(({ row }) => canBeExemplar(source.walks[row]!)));
  const keyOf = (row: number): string => `exemplar/${source.walks[row]!.revision}`;
  const packedOf = (row: number): PackedChannels | undefined =>
    alreadyPacked[row] ?? (cache.get(keyOf(row)) as PackedChannels | undefined);
  const missing = chosen.map(({ row }) => row).filter((row) => !packedOf(row));
  for await (const [row, series] of eachSeries(source, missing))
    cache.set(keyOf(row), packChannels(motionChannels(series)));

  const packed = chosen.map(({ row }) => packedOf(row)!);
  const exemplarValues = new Int8Array(packed.reduce((length, { values }) => length + values.length, 0));
  let offset = 0;
  for (const { values } of packed) {
    exemplarValues.set(values, offset);
    offset += values.length;
  }
  return {
    exemplarValues,
    exemplarTicks: Int32Array.from(packed, ({ ticks }) => ticks),
    exemplarLabels: Int32Array.from(chosen, ({ label }) => labels.indexOf(label)),
  };
}

/** None, for a kind of model that keeps none. */
export function unpackExemplars({ labels, weights }: Pick<SavedFit, 'labels' | 'weights'>): Exemplar[] {
  const { exemplarValues, exemplarTicks, exemplarLabels } = weights;
  if (!exemplarValues || !exemplarTicks || !exemplarLabels) return [];
  const ticks = [...exemplarTicks];
  const rows = exemplarValues.length / ticks.reduce((total, count) => total + count, 0);
  let offset = 0;
  return ticks.map((columns, index) => {
    const bytes = exemplarValues.subarray(offset, offset + rows * columns);
    offset += bytes.length;
    return {
      label: labels[exemplarLabels[index]!]!,
      channels: { rows, columns, values: new Float32Array(bytes) },
    };
  });
}

export function canBeExemplar({ startUs, endUs }: Walk): boolean {
  return endUs - startUs <= LONGEST_EXEMPLAR_S * 1e6;
}

export function packChannels({ columns, values }: Matrix): PackedChannels {
  const bytes = new Int8Array(values.length);
  for (let i = 0; i < values.length; i++) bytes[i] = byteOf(values[i]! * STEPS_PER_UNIT);
  return { ticks: columns, values: bytes };
}

/** An equal share of each label, spread over the study and so over its volunteers. */
function evenSample(examples: readonly Example[]): Example[] {
  const byLabel = [...Map.groupBy(examples, ({ label }) => label).values()];
  const share = Math.ceil(MOST_EXEMPLARS / byLabel.length);
  return byLabel.flatMap((group) => {
    const count = Math.min(share, group.length);
    return range(count).map((index) => group[Math.floor(((index + 0.5) * group.length) / count)]!);
  });
}
