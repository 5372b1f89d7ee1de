import { shapeOf } from '../../core/csi/layout.ts';
import { evenGrid } from '../../core/csi/series.ts';
import { median, sum } from '../../core/math/statistics.ts';
import type { OnProgress } from '../../core/progress.ts';
import { type Collection, type ExportedWalk, walkCounter } from './collection.ts';
import { FileNames } from './file-names.ts';
import { type NpyArray, npyBytes, npyIntegers, npyTexts } from './npy.ts';
import { writeZip } from './zip.ts';

/** An archive holds one array after another, so each of `csi`, `t_us` and `grid` reads the walks again. */
const PASSES = 3;

/** Writes NumPy's archive, and answers with notes on it. Arrays of a rarer layout are named `SHAPE/csi` and so on. */
export async function writeNpz(path: string, collection: Collection, report: OnProgress): Promise<string[]> {
  const counted = walkCounter(report, 'Writing arrays', collection.walks.length * PASSES);
  const groups = collection.byLayout();
  const prefixes = layoutPrefixes(groups);
  const entries = groups.flatMap((walks, group) =>
    Object.entries({ ...walkArrays(walks), ...packetArrays(collection, walks, counted) }).map(
      ([name, array]) => ({
        name: `${prefixes[group]}${name}.npy`,
        bytes: () => npyBytes(array),
      }),
    ),
  );
  await writeZip(path, entries);
  return prefixes
    .slice(1)
    .map((prefix) => `Walks of another layout have arrays of their own, named ${prefix}csi and so on.`);
}

function layoutPrefixes(groups: readonly ExportedWalk[][]): string[] {
  const names = new FileNames();
  return groups.map(([walk], group) => (group === 0 ? '' : `${names.claim(shapeOf(walk!.layout))}/`));
}

function walkArrays(walks: readonly ExportedWalk[]): Record<string, NpyArray> {
  const offsets = [0];
  for (const walk of walks) offsets.push(offsets.at(-1)! + walk.packets);
  return {
    walk: npyIntegers(walks.map((walk) => walk.id)),
    label: npyTexts(walks.map((walk) => walk.label)),
    volunteer: npyTexts(walks.map((walk) => walk.volunteer ?? '')),
    room: npyTexts(walks.map((walk) => walk.room)),
    origin: npyTexts(walks.map((walk) => walk.origin)),
    fold: npyIntegers(walks.map((walk) => walk.fold)),
    shuffled_fold: npyIntegers(walks.map((walk) => walk.shuffledFold)),
    duration_us: npyIntegers(walks.map((walk) => walk.endUs - walk.startUs)),
    offsets: npyIntegers(offsets),
    subcarriers: npyIntegers(walks[0]!.layout.subcarriers),
  };
}

/** Walks lie end to end, so none is padded or cut; `csi[grid]` gives them all one length. */
function packetArrays(
  collection: Collection,
  walks: readonly ExportedWalk[],
  counted: () => void,
): Record<string, NpyArray> {
  const { tx, rx, subcarriers } = walks[0]!.layout;
  const counts = walks.map((walk) => walk.packets);
  const steps = Math.round(median(counts));

  function* csi(): Generator<Float32Array> {
    for (const walk of walks) {
      yield new Float32Array(collection.series(walk).iq);
      counted();
    }
  }
  function* times(): Generator<BigInt64Array> {
    for (const walk of walks) {
      yield BigInt64Array.from(collection.series(walk).tUs, BigInt);
      counted();
    }
  }
  function* grid(): Generator<BigInt64Array> {
    let offset = 0;
    for (const walk of walks) {
      const picks = evenGrid(collection.series(walk), (walk.endUs - walk.startUs) / steps, steps);
      yield BigInt64Array.from(picks, (pick) => BigInt(offset + pick));
      offset += walk.packets;
      counted();
    }
  }
  return {
    csi: { dtype: '<c8', shape: [sum(counts), tx, rx, subcarriers.length], pieces: csi() },
    t_us: { dtype: '<i8', shape: [sum(counts)], pieces: times() },
    grid: { dtype: '<i8', shape: [walks.length, steps], pieces: grid() },
  };
}
