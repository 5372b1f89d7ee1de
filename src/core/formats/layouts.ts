import type { Layout } from '../csi/layout.ts';

const known = new WeakMap<readonly number[], Map<number, Layout>>();

/** The same object for the same antennas and the same array of subcarriers. */
export function sharedLayout(tx: number, rx: number, subcarriers: readonly number[]): Layout {
  const byAntennas = known.get(subcarriers) ?? known.set(subcarriers, new Map()).get(subcarriers)!;
  const key = tx * 256 + rx;
  return byAntennas.get(key) ?? byAntennas.set(key, { tx, rx, subcarriers }).get(key)!;
}
