/** Floor marks. A to B crosses the line between the routers, and C to D runs at right angles to that. */
export type Mark = 'A' | 'B' | 'C' | 'D';

export interface Path {
  from: Mark;
  to: Mark;
}

const PATHS: ReadonlyMap<string, Path> = new Map([
  ['left', { from: 'A', to: 'B' }],
  ['right', { from: 'B', to: 'A' }],
  ['up', { from: 'C', to: 'D' }],
  ['down', { from: 'D', to: 'C' }],
]);

/** Undefined for an empty take, and for labels of the researcher's own. */
export function pathOf(label: string): Path | undefined {
  return PATHS.get(label);
}
