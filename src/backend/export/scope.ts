import type {
  ExportContents,
  ExportFormat,
  ExportPreview,
  ExportScope,
} from '../../contract/features/exports.ts';
import { roomsOf, volunteersOf } from '../../core/evaluation/groups.ts';
import { selectWalks } from '../../core/evaluation/selection.ts';
import { Failure } from '../../core/failure.ts';
import { sum } from '../../core/math/statistics.ts';
import { isReal, type Walk } from '../../core/walks/walk.ts';
import { counted, listed } from '../../core/words.ts';
import type { Store } from '../store/store.ts';

/** For one complex value, as measured on the public dataset. */
const BYTES_PER_VALUE: Record<ExportFormat, number> = { npz: 8, parquet: 2.2, csv: 23.5, bundle: 7 };

export interface Chosen {
  walks: Walk[];
  /** Those of the same kind that the operator excluded. */
  excluded: number;
  contents: ExportContents;
}

/** The walks that a model would be given, but of every shape. */
export function chooseWalks(store: Store, { room, simulated: preferSimulated }: ExportScope): Chosen {
  if (room !== undefined && !store.rooms.find(room)) {
    const rooms = store.rooms.list().map(({ name }) => `“${name}”`);
    throw new Failure(
      'not-found',
      `This study has no room named “${room}”.`,
      `It has ${listed(rooms) || 'none'}.`,
    );
  }
  const candidates = store.walks.list({ room });
  const { simulated } = selectWalks(candidates, { simulated: preferSimulated });
  const alike = candidates.filter((walk) => isReal(walk.origin) !== simulated);
  const walks = alike.filter((walk) => walk.excluded === null);
  const [excluded, unlike] = [alike.length - walks.length, candidates.length - alike.length];
  const notes = [
    excluded > 0 && `Left out: ${counted(excluded, 'walk')} marked as excluded.`,
    unlike > 0 &&
      `Left out: ${counted(unlike, simulated ? 'real walk' : 'simulated or replayed walk')}. The two kinds are exported apart.`,
  ].filter((note) => note !== false);
  return {
    walks,
    excluded,
    contents: { walks: walks.length, packets: sum(walks.map((walk) => walk.packets)), simulated, notes },
  };
}

export function previewExport(store: Store, scope: ExportScope): ExportPreview {
  const { walks, contents } = chooseWalks(store, scope);
  const values = sum(
    walks.map(({ shape, packets }) =>
      shape.split('x').reduce((product, size) => product * Number(size), packets),
    ),
  );
  const sizes = Object.entries(BYTES_PER_VALUE).map(([format, bytes]) => [format, bytes * values]);
  return {
    ...contents,
    volunteers: volunteersOf(walks).length,
    rooms: roomsOf(walks).length,
    bytes: Object.fromEntries(sizes),
  };
}
