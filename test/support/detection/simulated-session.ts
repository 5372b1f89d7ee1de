import { packetsOf } from '../../../src/core/csi/series.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { range } from '../../../src/core/math/statistics.ts';
import { type Simulation, simulateSession } from '../../../src/core/simulation/simulate-session.ts';
import { DIRECTIONS } from '../../../src/core/walks/labels.ts';
import type { Session } from './scoring.ts';

/** Strangers who set off at random moments, in random directions and at their own pace, with pauses of 0.5 to 6 s. */
export function simulatedSession(
  count: number,
  { room = 'lab', seed = 1, ...radio }: Partial<Simulation> = {},
): Session {
  const random = seededRandom(seed);
  let clockS = 0;
  const plan = range(count).map(() => {
    const [startS, durationS] = [clockS + random.between(0.5, 6), random.between(4.25, 5.75)];
    clockS = startS + durationS;
    return {
      startS,
      durationS,
      label: DIRECTIONS[random.below(4)],
      volunteer: `stranger ${random.below(20)}`,
    };
  });
  return {
    packets: packetsOf(simulateSession({ ...radio, room, seed, durationS: clockS + 3, walks: plan })),
    walks: plan.map(({ label, startS, durationS }) => ({
      label,
      startUs: startS * 1e6,
      endUs: (startS + durationS) * 1e6,
    })),
  };
}

export function emptyRoom(durationS: number, { room = 'lab', seed = 1, ...radio }: Partial<Simulation> = {}) {
  return packetsOf(simulateSession({ ...radio, room, seed, durationS, walks: [] }));
}
