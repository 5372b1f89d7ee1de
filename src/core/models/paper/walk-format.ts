import type { PacketSeries } from '../../csi/series.ts';
import { Failure } from '../../failure.ts';
import { median, quantile } from '../../math/statistics.ts';
import type { WalkSource } from '../../walks/walk.ts';
import { listed } from '../../words.ts';
import type { SavedFit } from '../pipeline.ts';

type WalkFormat = SavedFit['input'];

/** The paper has 100. Many more only add noise, and features to hold. */
const MOST_TICKS = 1000;

/** The layout that the walks share, their usual length, and the rate of those that lost few packets. */
export async function formatOf(source: WalkSource): Promise<WalkFormat> {
  const { walks } = source;
  if (walks.length === 0) {
    throw new Failure('bad-input', 'There are no walks to learn from.', 'Record or import some first.');
  }
  const shapes = new Set(walks.map((walk) => walk.shape));
  if (shapes.size > 1) {
    throw new Failure(
      'bad-input',
      `These walks come in different shapes: ${listed(shapes)}.`,
      'Train on the walks of one radio at a time.',
    );
  }
  const lengthsS = walks.map(({ startUs, endUs }) => (endUs - startUs) / 1e6);
  const ratesHz = walks.map(({ packets }, row) => packets / lengthsS[row]!);
  const [first] = await source.read(walks.slice(0, 1));
  return {
    layout: first!.layout,
    // Rounded, so that one more walk seldom changes the grid and with it every cached row.
    rateHz: Number(quantile(ratesHz, 0.9).toPrecision(2)),
    durationS: Number(median(lengthsS).toPrecision(3)),
  };
}

export function tickCount({ rateHz, durationS }: Omit<WalkFormat, 'layout'>): number {
  return Math.min(Math.max(Math.round(rateHz * durationS), 1), MOST_TICKS);
}

/** For a walk seen alone: one a packet. */
export function ticksOf({ tUs }: PacketSeries): number {
  return Math.min(tUs.length, MOST_TICKS);
}
