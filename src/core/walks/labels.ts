import { byName } from '../words.ts';

export const EMPTY = 'empty';
export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export const DEFAULT_LABELS: readonly string[] = [...DIRECTIONS, EMPTY];

const OPPOSITES: ReadonlyMap<string, string> = new Map([
  ['left', 'right'],
  ['right', 'left'],
  ['up', 'down'],
  ['down', 'up'],
]);

/** The label of the same path walked backwards, where that is known. */
export function oppositeOf(label: string): string | undefined {
  return OPPOSITES.get(label);
}

/** The distinct labels: the default ones in their usual order, then the rest by name. */
export function orderedLabels(labels: Iterable<string>): string[] {
  const present = new Set(labels);
  const custom = [...present].filter((label) => !DEFAULT_LABELS.includes(label)).sort(byName);
  return [...DEFAULT_LABELS.filter((label) => present.has(label)), ...custom];
}
