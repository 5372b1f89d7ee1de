import { range } from '../math/statistics.ts';
import { EMPTY, oppositeOf } from '../walks/labels.ts';
import { pathOf } from './paths.ts';

export interface Plan {
  volunteers: readonly string[];
  /** What each volunteer walks. Empty takes are counted apart. */
  labels: readonly string[];
  repeats: number;
  emptyTakes: number;
}

export interface Step {
  /** For an empty take, who has just stepped out. */
  volunteer: string;
  label: string;
}

/** The time to reach another mark, or to leave the room. */
const MOVE_S = 7;

export function stepCount({ volunteers, labels, repeats, emptyTakes }: Plan): number {
  return volunteers.length * labels.length * repeats + emptyTakes;
}

/**
 * One volunteer after another. Each goes there and back along one path, so that a walk starts where the
 * last one ended, and then moves to the next path. The paths take turns at being first, so that no direction
 * is tied to being fresh or tired. Empty takes are spread evenly between the round trips.
 */
export function planSteps({ volunteers, labels, repeats, emptyTakes }: Plan): Step[] {
  const paths = roundTrips(labels);
  const trips = volunteers.flatMap((volunteer, turn) =>
    range(paths.length * repeats).map((index) => {
      const path = paths[(Math.floor(index / repeats) + turn) % paths.length]!;
      return path.map((label) => ({ volunteer, label }));
    }),
  );
  const emptiesAfter = (tripsDone: number): number => Math.round((tripsDone * emptyTakes) / trips.length);
  return trips.flatMap((trip, index) => [
    ...trip,
    ...range(emptiesAfter(index + 1) - emptiesAfter(index)).map(() => ({ ...trip[0]!, label: EMPTY })),
  ]);
}

/** Each label with its opposite. Those that have none are taken in turn, as one more trip. */
function roundTrips(labels: readonly string[]): string[][] {
  const partnerIndex = (label: string): number => labels.indexOf(oppositeOf(label) ?? '');
  const pairs = labels.flatMap((label, index) =>
    partnerIndex(label) > index ? [[label, oppositeOf(label)!]] : [],
  );
  const unpaired = labels.filter((label) => partnerIndex(label) < 0);
  return unpaired.length > 0 ? [...pairs, unpaired] : pairs;
}

/** Whether the volunteer has somewhere to go before `next` can start. */
export function needsMove(last: Step | undefined, next: Step): boolean {
  if (last?.volunteer !== next.volunteer) return true;
  if (last.label === EMPTY || next.label === EMPTY) return last.label !== next.label;
  return pathOf(last.label)?.to !== pathOf(next.label)?.from;
}

/** The pause before a hands-free step. */
export function restBeforeS(move: boolean, restS: number): number {
  return move ? restS + MOVE_S : restS;
}

/** How long the steps take, with no retakes and no time to change volunteers. */
export function plannedLengthS(
  steps: readonly Step[],
  { countdownS, durationS, restS }: { countdownS: number; durationS: number; restS: number },
): number {
  return steps.reduce(
    (total, step, index) =>
      total + restBeforeS(needsMove(steps[index - 1], step), restS) + countdownS + durationS,
    0,
  );
}
