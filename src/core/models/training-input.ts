import { type Layout, shapeOf } from '../csi/layout.ts';
import { Failure } from '../failure.ts';
import { median, quantile } from '../math/statistics.ts';
import type { Walk } from '../walks/walk.ts';

export interface Timing {
  rateHz: number;
  durationS: number;
}

/** The walks' usual length, and the rate of those that lost few packets. */
export function timingOf(walks: readonly Walk[]): Timing {
  const lengthsS = walks.map(({ startUs, endUs }) => (endUs - startUs) / 1e6);
  const ratesHz = walks.map(({ packets }, row) => packets / lengthsS[row]!);
  return {
    // Rounded, so that one more walk seldom changes the paper's grid and with it every cached row.
    rateHz: Number(quantile(ratesHz, 0.9).toPrecision(2)),
    durationS: Number(median(lengthsS).toPrecision(3)),
  };
}

/** A shape alone is not enough: an Intel 5300 gives 30 tones at both 20 and 40 MHz. */
export function layoutKey(layout: Layout): string {
  return `${shapeOf(layout)} ${layout.subcarriers}`;
}

/** Makes a check that a walk can be in one model with `first`. */
export function layoutCheck(first: Walk, expected: Layout): (walk: Walk, layout: Layout) => void {
  const key = layoutKey(expected);
  return (walk, layout) => {
    if (layoutKey(layout) === key) return;
    throw new Failure(
      'bad-input',
      shapeOf(layout) === shapeOf(expected)
        ? `Walk ${walk.id} was recorded on other subcarriers than walk ${first.id}, and one model cannot learn from both.`
        : `One model cannot learn from both ${shapeOf(expected)} and ${shapeOf(layout)} packets.`,
      'Choose walks with the same antennas and channel width: name one room, or exclude the others in Review.',
    );
  };
}
