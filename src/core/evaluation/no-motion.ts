import { sliceSeries } from '../csi/series.ts';
import type { WalkSource } from '../walks/walk.ts';

export const NO_MOTION_PACKETS = 5;
/** A fast radio's five packets are a single tick of the motion model, which could only score chance. */
export const NO_MOTION_LEAST_S = 0.2;

/**
 * Each walk cut to its first few packets, before the walker has gone anywhere. Prepare it with a cache
 * of its own, since its walks keep their revisions.
 */
export function firstPacketsOnly(source: WalkSource): WalkSource {
  const whole = new Map(source.walks.map((walk) => [walk.revision, walk]));
  return {
    walks: source.walks.map((walk) => {
      const lengthUs = walk.endUs - walk.startUs;
      const share = Math.min(
        1,
        Math.max(NO_MOTION_PACKETS / walk.packets, (NO_MOTION_LEAST_S * 1e6) / lengthUs),
      );
      return {
        ...walk,
        endUs: walk.startUs + Math.round(lengthUs * share),
        packets: Math.round(walk.packets * share),
      };
    }),
    async read(cut) {
      const series = await source.read(cut.map((walk) => whole.get(walk.revision)!));
      return series.map((each, index) => {
        const [fromUs, { startUs, endUs }] = [each.tUs[0] ?? 0, cut[index]!];
        return sliceSeries(each, fromUs, fromUs + endUs - startUs);
      });
    },
  };
}
