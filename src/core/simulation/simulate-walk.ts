import type { PacketSeries } from '../csi/series.ts';
import { DEFAULT_WALK_S, type Simulation, simulateSession } from './simulate-session.ts';

export interface WalkPlan extends Simulation {
  volunteer: string | null;
  label: string;
  durationS?: number;
}

/** One take; `empty` gives the still room. */
export function simulateWalk({
  volunteer,
  label,
  durationS = DEFAULT_WALK_S,
  ...simulation
}: WalkPlan): PacketSeries {
  return simulateSession({ ...simulation, durationS, walks: [{ volunteer, label, startS: 0, durationS }] });
}
