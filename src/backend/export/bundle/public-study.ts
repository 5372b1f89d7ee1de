import { createHash } from 'node:crypto';
import type { OnProgress } from '../../../core/progress.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import type { Radio } from '../../store/recordings.ts';
import type { Store } from '../../store/store.ts';
import { type Collection, type ExportedWalk, walkCounter } from '../collection.ts';
import type { Aliases } from './aliases.ts';

interface Original {
  store: Store;
  collection: Collection;
  aliases: Aliases;
}

const WALKS_PER_TRANSACTION = 200;
/** The hour at which a volunteer came in could tell who they are. */
const UNDATED = new Date(0).toISOString();

/**
 * Fills a new study with the walks and nothing else. Each field is named here, so that whatever is added
 * to studies later stays private until someone decides otherwise. Answers with each revision's copy.
 */
export function fillPublicStudy(target: Store, original: Original, report: OnProgress): Map<number, Walk> {
  const { walks } = original.collection;
  const counted = walkCounter(report, 'Copying the walks', walks.length);
  copyRooms(target, original);
  const recordingIds = target.sql.write(() => copyRecordings(target, original));
  const copies = new Map<number, Walk>();
  for (let first = 0; first < walks.length; first += WALKS_PER_TRANSACTION) {
    target.sql.write(() => {
      for (const walk of walks.slice(first, first + WALKS_PER_TRANSACTION)) {
        copies.set(walk.revision, copyWalk(target, original, walk, recordingIds.get(walk.recordingId)!));
        counted();
      }
    });
  }
  return copies;
}

function copyRooms(target: Store, { store, aliases }: Original): void {
  for (const { name, widthM, lengthM, routerDistanceM, routerHeightM } of store.rooms.list()) {
    const alias = aliases.rooms.get(name);
    if (alias) target.rooms.add({ name: alias, widthM, lengthM, routerDistanceM, routerHeightM, notes: '' });
  }
}

/** Empty as yet. Answers with each recording's new id. */
function copyRecordings(target: Store, { store, collection, aliases }: Original): Map<number, number> {
  const recordings = [...Map.groupBy(collection.walks, (walk) => walk.recordingId)].sort(([a], [b]) => a - b);
  return new Map(
    recordings.map(([id, walks]) => {
      const { uid, radio } = store.recordings.identity(id);
      const { origin, room, volunteer } = walks.find((walk) => walk.volunteer) ?? walks[0]!;
      const copy = target.recordings.begin({
        origin,
        room: aliases.rooms.get(room)!,
        volunteer: volunteer && aliases.volunteers.get(volunteer)!,
        source: 'Publication bundle',
        radio: numbersOf(radio),
        startedAt: UNDATED,
      });
      target.recordings.finish(copy, publicUid(uid, walks));
      return [id, copy];
    }),
  );
}

/** Straight after the recording's last, since what happened between walks is not for publication. */
function copyWalk(
  target: Store,
  { collection, aliases }: Original,
  walk: ExportedWalk,
  recordingId: number,
): Walk {
  const startUs = target.recordings.get(recordingId).durationUs;
  const endUs = startUs + walk.endUs - walk.startUs;
  for (const page of collection.pages(walk)) {
    const packets = page.map(({ layout, iq, tUs, sequence, rssiDbm }) => ({
      layout,
      iq,
      sequence,
      rssiDbm,
      tUs: startUs + tUs,
      deviceUs: null,
    }));
    target.packets.append(recordingId, packets);
  }
  target.recordings.extend(recordingId, endUs);
  const volunteer = walk.volunteer && aliases.volunteers.get(walk.volunteer)!;
  return target.walks.add({ recordingId, startUs, endUs, label: aliases.labels.get(walk.label)!, volunteer });
}

/** A radio's texts can hold an address or a network's name. */
function numbersOf(radio: Radio): Radio {
  return Object.fromEntries(Object.entries(radio).filter(([, value]) => typeof value === 'number'));
}

/** The same in every bundle of the same walks, so that importing two adds them once. */
function publicUid(uid: string, walks: readonly Walk[]): string {
  return createHash('sha256')
    .update(JSON.stringify([uid, walks.map(({ startUs, endUs }) => [startUs, endUs])]))
    .digest('hex');
}
