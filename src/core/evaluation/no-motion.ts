import { sliceSeries } from '../csi/series.ts';
import type { Walk, WalkSource } from '../walks/walk.ts';

export const NO_MOTION_PACKETS = 5;

/**
 * Each walk cut to its first few packets, before the walker has gone anywhere. Prepare it with a cache
 * of its own, since its walks keep their revisions.
 */
export function firstPacketsOnly(source: WalkSource): WalkSource {
  const whole = new Map(source.walks.map((walk) => [walk.revision, walk]));
  const lengthUs = ({ startUs, endUs, packets }: Walk): number =>
    Math.round((endUs - startUs) * Math.min(1, NO_MOTION_PACKETS / packets));
  return {
    walks: source.walks.map((walk) => ({
      ...walk,
      endUs: walk.startUs + lengthUs(walk),
      packets: Math.min(walk.packets, NO_MOTION_PACKETS),
    })),
    async read(cut) {
      const series = await source.read(cut.map((walk) => whole.get(walk.revision)!));
      return series.map((each, index) => {
        const [fromUs, { startUs, endUs }] = [each.tUs[0] ?? 0, cut[index]!];
        return sliceSeries(each, fromUs, fromUs + endUs - startUs);
      });
    },
  };
}
