import { stratifiedHoldOut } from '../evaluation/folds.ts';
import { stratumOf } from '../evaluation/groups.ts';
import type { Selection } from '../evaluation/selection.ts';
import { type Random, seededRandom } from '../math/random.ts';
import type { Walk } from '../walks/walk.ts';
import { counted } from '../words.ts';
import type { ExperimentSettings } from './settings.ts';

/** Each room and volunteer adds charts or points, so a sample has no more than one for this many walks. */
const WALKS_PER_ROOM = 125;
const WALKS_PER_VOLUNTEER = 50;

/** A selection of at most `mostWalks`, which says so if it had to be cut down. */
export function sampled(selection: Selection, { mostWalks, seed }: ExperimentSettings): Selection {
  const all = selection.walks;
  if (all.length <= mostWalks) return selection;
  const random = seededRandom(seed);
  const inRooms = ofSome(all, 'room', mostWalks / WALKS_PER_ROOM, random);
  let walks = ofSome(inRooms, 'volunteer', mostWalks / WALKS_PER_VOLUNTEER, random);
  if (walks.length > mostWalks) {
    const pool = walks;
    walks = stratifiedHoldOut(pool.map(stratumOf), mostWalks / pool.length, random).train.map(
      (row) => pool[row]!,
    );
  }
  const note = `Left out: all but a seeded sample of ${counted(walks.length, 'walk')} of the ${all.length.toLocaleString('en')}. To use more, raise the most walks (--most-walks).`;
  return { ...selection, walks, notes: [...selection.notes, note] };
}

function ofSome(walks: Walk[], field: 'room' | 'volunteer', count: number, random: Random): Walk[] {
  const names = new Set(walks.flatMap((walk) => walk[field] ?? []));
  const kept = new Set<string | null>(
    random.shuffled([...names]).slice(0, Math.max(2, Math.ceil(count))),
  ).add(null);
  return walks.filter((walk) => kept.has(walk[field]));
}
