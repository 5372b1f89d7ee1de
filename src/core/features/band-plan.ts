import { type Layout, streamCount } from '../csi/layout.ts';
import { range } from '../math/statistics.ts';

/** How a layout's tones and streams are gathered into motion channels. */
export interface BandPlan {
  /** Each band's first tone. */
  starts: number[];
  /** In tones; the same for every band. */
  width: number;
  /** The pairs of streams whose phases are compared. */
  links: [number, number][];
  channels: number;
}

/** Fewer streams get narrower bands, so that every radio gives a similar number of channels. */
const BANDS_OVER_ALL_STREAMS = 28;
const FEWEST_BANDS = 4;
const FEWEST_TONES_A_BAND = 2;

export function bandPlanOf(layout: Layout): BandPlan {
  const streams = streamCount(layout);
  const tones = layout.subcarriers.length;
  const wanted = Math.max(FEWEST_BANDS, Math.round(BANDS_OVER_ALL_STREAMS / streams));
  const bands = Math.max(1, Math.min(wanted, Math.floor(tones / FEWEST_TONES_A_BAND)));
  const width = Math.floor(tones / bands);
  const links = ringOf(layout);
  return {
    starts: range(bands).map((band) => Math.round((band * (tones - width)) / Math.max(1, bands - 1))),
    width,
    links,
    channels: streams + (2 * streams + links.length) * bands,
  };
}

/** Joins each stream to two others, snaking through the antennas so that neighbours share one. */
function ringOf({ tx, rx }: Layout): [number, number][] {
  const order = range(tx).flatMap((t) => range(rx).map((r) => t * rx + (t % 2 ? rx - 1 - r : r)));
  const links = order.length > 2 ? order.length : order.length - 1;
  return range(links).map((index) => [order[index]!, order[(index + 1) % order.length]!]);
}
