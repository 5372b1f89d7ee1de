import { valuesPerPacket } from '../csi/layout.ts';
import type { PacketSeries } from '../csi/series.ts';
import type { Walk } from '../walks/walk.ts';
import { capitalised } from '../words.ts';
import { exclusion, type Finding, findingOn, ofVolunteers, walksInWords } from './finding.ts';

/** The lowest hashes of a walk's packets: a fair sample of them, and the same one in any copy (MinHash). */
export type Fingerprint = Int32Array;

const FINGERPRINT_PACKETS = 16;
const HASHED_VALUES = 32;

export function fingerprintOf({ layout, tUs, iq }: PacketSeries): Fingerprint {
  const length = valuesPerPacket(layout);
  const stride = Math.max(1, Math.floor(length / HASHED_VALUES));
  const hashes = new Set<number>();
  for (let start = 0; start < tUs.length * length; start += length) {
    let hash = 0;
    for (let at = start; at < start + length; at += stride) {
      hash = Math.imul(hash ^ iq[at]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hashes.add(hash);
  }
  return Int32Array.from(hashes).sort().slice(0, FINGERPRINT_PACKETS);
}

/** Each walk that shares about half or more of its packets with an earlier one, and that earlier one. */
export function originalsOf(walks: readonly Walk[], fingerprints: readonly Fingerprint[]): Map<Walk, Walk> {
  const owners = new Map<number, Walk>();
  const originals = new Map<Walk, Walk>();
  for (const [row, walk] of walks.entries()) {
    const hashes = [...fingerprints[row]!];
    const shared = [...Map.groupBy(hashes, (hash) => owners.get(hash))];
    const [original] = shared.find(([owner, own]) => owner && own.length >= hashes.length / 2) ?? [];
    if (original) originals.set(walk, original);
    else for (const hash of hashes) owners.set(hash, walk);
  }
  return originals;
}

/** Copies that were made alike, as by importing a file twice, are one finding. */
export function duplicateFindings(originals: ReadonlyMap<Walk, Walk>): Finding[] {
  const filing = ({ room, volunteer, label }: Walk): unknown[] => [room, volunteer, label];
  const batches = Map.groupBy(originals.keys(), (copy) =>
    JSON.stringify([copy, originals.get(copy)!].map(filing)),
  );
  return [...batches.values()].map((copies) =>
    findingFor(copies, [...new Set(copies.map((copy) => originals.get(copy)!))]),
  );
}

function findingFor(copies: readonly Walk[], originals: readonly Walk[]): Finding {
  const [copy, original] = [copies[0]!, originals[0]!];
  const describe = (walks: readonly Walk[]): string => `${walksInWords(walks)}${ofVolunteers(walks)}`;
  const message = [
    `${capitalised(describe(copies))} ${copies.length === 1 ? 'repeats' : 'repeat'} the packets of ${describe(originals)}`,
    copy.room === original.room ? '. ' : ` in “${original.room}”. `,
    copy.label === original.label
      ? 'A walk that is both trained and tested on flatters the score.'
      : `The same packets cannot be both ${copy.label} and ${original.label}.`,
  ].join('');
  const fixes = [copies, originals].map((walks) =>
    exclusion(`Exclude ${walksInWords(walks)}`, walks, 'Repeats the packets of another walk'),
  );
  const filedAlike =
    copy.room === original.room && copy.volunteer === original.volunteer && copy.label === original.label;
  return findingOn([...copies, ...originals], 'duplicate', message, filedAlike ? fixes.slice(0, 1) : fixes);
}
