import { streamCount, valuesPerPacket } from '../csi/layout.ts';
import type { PacketSeries } from '../csi/series.ts';
import { bandPlanOf } from '../features/band-plan.ts';
import { argMax, mean, median, range } from '../math/statistics.ts';
import type { Walk } from '../walks/walk.ts';
import { counted } from '../words.ts';
import { exclusion, type Finding, findingOn, ofVolunteers, walksInWords } from './finding.ts';

/** The room's response behind a walk: each stream's and band's usual power, in dB from their mean. */
export type Backdrop = Float32Array;

export interface Scene {
  walk: Walk;
  backdrop: Backdrop;
}

/** Walks that were recorded with the rig in one position. */
export interface Setup {
  walks: Walk[];
  /** Backdrops that span it. */
  landmarks: Backdrop[];
}

/** Root mean square. Sessions in one room drift by less than this from their nearest neighbour. */
const MOVED_DB = 3;
const NEW_LANDMARK_DB = 0.75;
/** The median of this many walks forgets where the walker stood. */
const STRETCH_WALKS = 10;
const FEWEST_WALKS = 3;
const SAMPLED_PACKETS = 25;

export function backdropOf({ layout, tUs, iq }: PacketSeries): Backdrop {
  const { starts, width } = bandPlanOf(layout);
  const offsets = range(streamCount(layout)).flatMap((stream) =>
    starts.map((start) => 2 * (stream * layout.subcarriers.length + start)),
  );
  const count = Math.min(SAMPLED_PACKETS, tUs.length);
  const packets = range(count).map((index) => {
    const start = Math.floor((index * tUs.length) / count) * valuesPerPacket(layout);
    const levels = offsets.map((offset) => decibels(iq, start + offset, width));
    const gain = mean(levels);
    return levels.map((level) => level - gain);
  });
  return medianOf(packets);
}

/** The largest first. Slow drift stays within one setup, since it needs only a chain of near neighbours. */
export function setupsOf(scenes: readonly Scene[]): Setup[] {
  let setups: Setup[] = [];
  for (const stretch of stretchesOf(scenes)) {
    const backdrop = typicalOf(stretch.map((scene) => scene.backdrop));
    const near = setups.filter((setup) => distanceTo(setup, backdrop) < MOVED_DB);
    const joined: Setup = { walks: [], landmarks: near.flatMap(({ landmarks }) => landmarks) };
    if (distanceTo(joined, backdrop) > NEW_LANDMARK_DB) joined.landmarks.push(backdrop);
    setups = [...setups.filter((setup) => !near.includes(setup)), joined];
  }
  for (const { walk, backdrop } of scenes) {
    setups.reduce((a, b) => (distanceTo(b, backdrop) < distanceTo(a, backdrop) ? b : a)).walks.push(walk);
  }
  return setups
    .filter(({ walks }) => walks.length >= FEWEST_WALKS)
    .sort((a, b) => b.walks.length - a.walks.length);
}

export function rigMoveFindings([usual, ...others]: readonly Setup[]): Finding[] {
  return others.map(({ walks, landmarks }) => {
    const gapDb = Math.min(...landmarks.map((landmark) => distanceTo(usual!, landmark)));
    const message =
      `The room’s response in ${walksInWords(walks)}${ofVolunteers(walks)} is ${gapDb.toFixed(1)} dB from ` +
      `that in ${counted(usual!.walks.length, 'other walk')}. A router, an antenna or the furniture may have moved. ` +
      'A model carries over poorly from one position to another: keep both only if the rig will go on moving.';
    const reason = 'Recorded with the rig in another position';
    const fixes = [exclusion(`Exclude these ${counted(walks.length, 'walk')}`, walks, reason)];
    // If these came last, they are how the rig stands now.
    if (walks.at(-1)!.id > usual!.walks.at(-1)!.id)
      fixes.push(
        exclusion(`Exclude the ${counted(usual!.walks.length, 'earlier walk')}`, usual!.walks, reason),
      );
    return findingOn(walks, 'rig-moved', message, fixes);
  });
}

function stretchesOf(scenes: readonly Scene[]): Scene[][] {
  return [...Map.groupBy(scenes, ({ walk }) => walk.volunteer).values()].flatMap((own) => {
    const count = Math.ceil(own.length / STRETCH_WALKS);
    return [...Map.groupBy(own, (_, index) => Math.floor((index * count) / own.length)).values()];
  });
}

/** The plain median of a stretch that straddles a move would lie between the two positions, and join them. */
function typicalOf(backdrops: readonly Backdrop[]): Backdrop {
  const middle = medianOf(backdrops);
  const central = backdrops[argMax(backdrops.map((backdrop) => -distanceDb(backdrop, middle)))]!;
  return medianOf(backdrops.filter((backdrop) => distanceDb(backdrop, central) < MOVED_DB / 2));
}

function distanceTo({ landmarks }: Setup, backdrop: Backdrop): number {
  return landmarks.reduce((least, landmark) => Math.min(least, distanceDb(landmark, backdrop)), Infinity);
}

function distanceDb(a: Backdrop, b: Backdrop): number {
  let squares = 0;
  for (let i = 0; i < a.length; i++) squares += (a[i]! - b[i]!) ** 2;
  return Math.sqrt(squares / a.length);
}

function decibels(iq: Int16Array, start: number, tones: number): number {
  let power = 0;
  for (let at = start; at < start + 2 * tones; at++) power += iq[at]! * iq[at]!;
  return 10 * Math.log10(power / tones + 1);
}

function medianOf(rows: readonly ArrayLike<number>[]): Backdrop {
  return new Float32Array(rows[0]!.length).map((_, column) => median(rows.map((row) => row[column]!)));
}
