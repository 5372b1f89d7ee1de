import { seededRandom } from '../../../core/math/random.ts';
import { DEFAULT_WALK_S } from '../../../core/simulation/simulate-session.ts';
import { EMPTY } from '../../../core/walks/labels.ts';
import type { Clock } from '../../clock.ts';

const FIRST_PAUSE_S = 2;
const PAUSE_S = [1.5, 4] as const;

/** Calls `walk` with one of the labels after each random pause. Answers with the function that ends it. */
export function wander(
  clock: Clock,
  labels: readonly string[],
  walk: (label: string, durationS: number) => void,
): () => void {
  const random = seededRandom(clock.nowUs());
  const directions = labels.filter((label) => label !== EMPTY);
  // Shuffled rounds, so that every direction is soon seen.
  let round: string[] = [];
  const setOff = (): void => {
    if (round.length === 0) round = random.shuffled(directions);
    cancel = clock.after((DEFAULT_WALK_S + random.between(...PAUSE_S)) * 1000, setOff);
    walk(round.pop() ?? EMPTY, DEFAULT_WALK_S);
  };
  let cancel = clock.after(FIRST_PAUSE_S * 1000, setOff);
  return () => cancel();
}
