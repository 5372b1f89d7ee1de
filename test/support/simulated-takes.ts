import { range } from '../../src/core/math/statistics.ts';
import { simulateWalk, type WalkPlan } from '../../src/core/simulation/simulate-walk.ts';
import { DIRECTIONS } from '../../src/core/walks/labels.ts';
import type { Take } from './memory-source.ts';

export interface TakesPlan
  extends Partial<Pick<WalkPlan, 'seed' | 'layout' | 'rateHz' | 'durationS' | 'loss'>> {
  rooms?: readonly string[];
  volunteers?: readonly string[];
  labels?: readonly string[];
  repeats?: number;
}

/** By default, 36 walks in `lab`: volunteers 1 to 3, the four directions, three times each. */
export function simulatedTakes(plan: TakesPlan = {}): Take[] {
  const {
    rooms = ['lab'],
    volunteers = ['1', '2', '3'],
    labels = DIRECTIONS,
    repeats = 3,
    seed = 1,
    ...radio
  } = plan;
  return rooms.flatMap((room) =>
    volunteers.flatMap((volunteer) =>
      range(repeats).flatMap((repeat) =>
        labels.map((label) => ({
          room,
          volunteer,
          label,
          series: simulateWalk({ ...radio, room, volunteer, label, seed: seed * 1e6 + repeat }),
        })),
      ),
    ),
  );
}
