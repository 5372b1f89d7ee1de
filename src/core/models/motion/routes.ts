import { EMPTY, oppositeOf } from '../../walks/labels.ts';

/**
 * A label and its opposite are one route walked both ways. `place` features say which route a walk took
 * and `order` features which way, so there is one regression of each kind for each route. That is exactly
 * the model got by adding every walk reversed in time under the opposite label, at no extra cost.
 */
export interface Routes {
  /** Each route's forward label. */
  forward: string[];
  /** Each label's route. */
  routeOf: number[];
  /** Each label's way along it: 1 forward, −1 backward, and 0 for an empty room, which has no way. */
  wayOf: number[];
}

/** One array a route, with one value a walk. */
export interface ByRoute<Values = Float64Array> {
  order: Values[];
  place: Values[];
}

export function byPart<Values>(make: (part: keyof ByRoute) => Values[]): ByRoute<Values> {
  return { order: make('order'), place: make('place') };
}

export function routesOf(labels: readonly string[]): Routes {
  const forward = labels.filter(
    (label, index) => !labels.slice(0, index).some((earlier) => oppositeOf(earlier) === label),
  );
  return {
    forward,
    routeOf: labels.map((label) => forward.findIndex((name) => name === label || oppositeOf(name) === label)),
    wayOf: labels.map((label) => (label === EMPTY ? 0 : forward.includes(label) ? 1 : -1)),
  };
}

/**
 * `truths` index the labels. Only differences between scores count, so place is measured from the first
 * route, whose own targets are then all zero and need no solving.
 */
export function targetsOf({ forward, routeOf, wayOf }: Routes, truths: readonly number[]): ByRoute {
  const on = (route: number, label: number): number => (routeOf[label] === route ? 1 : 0);
  const each = (target: (route: number, label: number) => number): Float64Array[] =>
    forward.map((_, route) => Float64Array.from(truths, (label) => target(route, label)));
  return {
    order: each((route, label) => on(route, label) * wayOf[label]!),
    place: each((route, label) => on(route, label) - on(0, label)),
  };
}

/** One walk's score for each label. */
export function labelScores({ routeOf, wayOf }: Routes, { order, place }: ByRoute, walk: number): number[] {
  return routeOf.map((route, label) => place[route]![walk]! + wayOf[label]! * order[route]![walk]!);
}
