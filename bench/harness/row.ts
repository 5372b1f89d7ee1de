import { textTable } from '../../src/cli/output.ts';
import { megabytes, percent } from '../../src/core/words.ts';

const UNITS = {
  seconds: (value: number) => (value < 1 ? `${rounded(value * 1000)} ms` : `${rounded(value)} s`),
  bytes: megabytes,
  share: percent,
  count: (value: number) => Math.round(value).toLocaleString('en'),
};

export interface Row {
  work: string;
  ours: number;
  /** Seconds, unless it says otherwise. */
  unit?: keyof typeof UNITS;
  peer?: Peer;
  target?: Target;
  note?: string;
}

export interface Peer {
  name: string;
  value: number;
}

/** A bound on our own figure, or the least ratio to the peer's. */
export type Target = { atMost: number } | { atLeast: number } | { ratio: number };

export function inUnits(value: number, unit: Row['unit'] = 'seconds'): string {
  return UNITS[unit](value);
}

export function isShort(row: Row): boolean {
  const { ours, target } = row;
  if (!target) return false;
  if ('ratio' in target) return !(ratioOf(row)! >= target.ratio);
  return !('atMost' in target ? ours <= target.atMost : ours >= target.atLeast);
}

export function rowTable(rows: readonly Row[]): string {
  return textTable([['Work', 'Ours', 'Peer', 'Ratio', 'Target', 'Met', 'Note'], ...rows.map(cellsOf)]);
}

/** How many times better ours is than the peer's or, with no peer, than the target. */
function ratioOf({ ours, unit, peer, target }: Row): number | undefined {
  if (peer) return unit === 'share' ? ours / peer.value : peer.value / ours;
  if (target && 'atLeast' in target) return ours / target.atLeast;
  return target && 'atMost' in target && target.atMost > 0 ? target.atMost / ours : undefined;
}

function cellsOf(row: Row): string[] {
  const { work, ours, unit, peer, target, note = '' } = row;
  const ratio = ratioOf(row);
  return [
    work,
    inUnits(ours, unit),
    peer ? `${inUnits(peer.value, unit)} (${peer.name})` : '',
    ratio === undefined ? '' : `${ratio.toFixed(2)}×`,
    target ? targetInWords(target, unit) : '',
    target ? (isShort(row) ? 'NO' : 'yes') : '',
    note,
  ];
}

function targetInWords(target: Target, unit: Row['unit']): string {
  if ('ratio' in target) return `≥ ${target.ratio}×`;
  return 'atMost' in target ? `≤ ${inUnits(target.atMost, unit)}` : `≥ ${inUnits(target.atLeast, unit)}`;
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
