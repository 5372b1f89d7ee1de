import type { Random } from '../math/random.ts';
import { EMPTY } from '../walks/labels.ts';
import { type Point, pointAt } from './geometry.ts';
import { namedRandom } from './named-random.ts';

export interface Body extends Point {
  radiusM: number;
  /** 0 to 1. A route begins and ends out of the rig's reach, so that the room does not jump between walks. */
  presence: number;
}

/** Where the walker is, so many seconds after the cue; null while out of reach. */
export type Movement = (elapsedS: number) => Body | null;

type Route = readonly [from: Point, to: Point];

/** Left and right cross the line between the routers; up and down run beside it. */
const ROUTES: ReadonlyMap<string, Route> = new Map([
  [
    'left',
    [
      { x: 2.2, y: 0 },
      { x: -2.2, y: 0 },
    ],
  ],
  [
    'right',
    [
      { x: -2.2, y: 0 },
      { x: 2.2, y: 0 },
    ],
  ],
  [
    'up',
    [
      { x: 0.9, y: -2.2 },
      { x: 0.9, y: 2.2 },
    ],
  ],
  [
    'down',
    [
      { x: 0.9, y: 2.2 },
      { x: 0.9, y: -2.2 },
    ],
  ],
]);

/** The share of a route, at each end, over which the walker comes into reach. */
const APPROACH = 0.1;

/** One take. Build, pace and habits belong to the volunteer; `random` gives what differs each time. */
export function movementOf(
  volunteer: string | null,
  label: string,
  durationS: number,
  random: Random,
): Movement {
  if (label === EMPTY) return () => null;
  const person = namedRandom('walker', volunteer);
  const radiusM = person.between(0.2, 0.28);
  const stepsPerS = person.between(1.5, 2);
  const startS = durationS * (person.between(0, 0.06) + random.between(0, 0.05));
  const walkingS = durationS * (person.between(0.72, 0.86) + random.between(-0.03, 0.03));
  const stray = (): number => 0.06 * person.normal() + 0.04 * random.normal();
  const [from, to] = routeOf(label).map(({ x, y }) => ({ x: x + stray(), y: y + stray() })) as [Point, Point];
  const firstStep = random.between(0, 2 * Math.PI);

  return (elapsedS) => {
    const progress = (elapsedS - startS) / walkingS;
    if (progress <= 0 || progress >= 1) return null;
    const gait = firstStep + Math.PI * stepsPerS * elapsedS;
    return {
      x: from.x + progress * (to.x - from.x) + 0.025 * Math.sin(gait),
      y: from.y + progress * (to.y - from.y) + 0.025 * Math.cos(gait),
      radiusM: radiusM * (1 + 0.1 * Math.sin(2 * gait)),
      presence: Math.min(1, progress / APPROACH, (1 - progress) / APPROACH),
    };
  };
}

/** Any other label has a straight route of its own, past the routers. */
function routeOf(label: string): Route {
  const known = ROUTES.get(label);
  if (known) return known;
  const random = namedRandom('route', label);
  const heading = random.between(0, 2 * Math.PI);
  return [pointAt(heading, 2.2), pointAt(heading + Math.PI + random.between(-0.8, 0.8), 2.2)];
}
