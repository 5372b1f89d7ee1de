import { basename } from 'node:path';
import type { Recording } from '../../contract/features/walks.ts';
import { UNLABELLED, UNNAMED_ROOM } from '../../core/import/labelling.ts';
import type { Walk } from '../../core/walks/walk.ts';
import { dropUnusedNames, reassignRecording } from '../store/imports.ts';
import type { Store } from '../store/store.ts';
import type { NewWalk } from '../store/walks.ts';
import { nothingAdded, type Outcome } from './import-context.ts';
import { alreadyHad, knownWalk } from './known-walks.ts';
import type { PendingRecording } from './pending-recording.ts';

export type PlannedWalk = Omit<NewWalk, 'recordingId'>;

/** A capture that has been read to its end. */
export interface Plan {
  uid: string;
  source: string;
  room: string;
  volunteer: string | null;
  packets: number;
  walks: PlannedWalk[];
}

/** Shows a recording and its walks in one step, unless the study has them already. */
export function saveRecording(store: Store, pending: PendingRecording, plan: Plan): Outcome {
  return store.sql.write(() => {
    const twinId = store.recordings.findByUid(plan.uid);
    if (twinId !== undefined) return completeTwin(store, store.recordings.get(twinId), plan);
    const recordingId = pending.flush();
    const { walks, known } = sift(store, recordingId, plan.walks);
    if (known.length > 0 && walks.length === 0) return nothingNew(known, plan);
    addWalks(store, recordingId, walks);
    store.recordings.finish(recordingId, plan.uid);
    const notes = alreadyHad(known);
    if (walks[0]?.label === UNLABELLED) {
      notes.push(
        'Its path gives no label, so its walks are excluded from training. Import it again with one.',
      );
    }
    return { status: 'imported', walks: walks.length, packets: plan.packets, notes };
  });
}

/** The same packets are here already. If nobody has labelled them yet, this import may. */
function completeTwin(store: Store, twin: Recording, plan: Plan): Outcome {
  const present = store.walks.list({ recordingId: twin.id });
  const [first] = plan.walks;
  const addsLabels = first && (first.label !== UNLABELLED || present.length === 0);
  if (!addsLabels || present.some(({ label }) => label !== UNLABELLED)) {
    const notes = repeats(twin, present, plan)
      ? []
      : [`Skipped: it holds the same packets as ${twin.source}.`];
    return nothingAdded('duplicate', ...notes);
  }
  const { walks, known } = sift(store, twin.id, plan.walks);
  if (walks.length === 0) return nothingNew(known, plan);
  const room = plan.room === UNNAMED_ROOM ? twin.room : plan.room;
  const volunteer = plan.volunteer ?? twin.volunteer;
  reassignRecording(store.sql, twin.id, store.rooms.ensure(room), store.volunteers.ensure(volunteer));
  dropUnusedNames(store.sql, { room: UNNAMED_ROOM, volunteer: null });
  for (const { id } of present) store.walks.remove(id);
  addWalks(
    store,
    twin.id,
    walks.map((walk) => ({ ...walk, volunteer: walk.volunteer ?? volunteer })),
  );
  const notes = [
    'Its packets were already in the study, with no label. They now have one.',
    ...alreadyHad(known),
  ];
  return { status: 'imported', walks: walks.length, packets: 0, notes };
}

/** The planned walks that are new, and the study's own copies of the others. */
function sift(
  store: Store,
  recordingId: number,
  planned: PlannedWalk[],
): { walks: PlannedWalk[]; known: Walk[] } {
  const copies = planned.map((walk) => knownWalk(store, { ...walk, recordingId }));
  return {
    walks: planned.filter((_, index) => !copies[index]),
    known: copies.filter((copy) => copy !== undefined),
  };
}

/** The user hears of it only if the study has these walks under other names. */
function nothingNew(known: Walk[], { room, walks }: Plan): Outcome {
  const namesOf = (room: string, { volunteer, label }: PlannedWalk): string =>
    JSON.stringify([room, volunteer, label]).toLowerCase();
  const renamed = known.some((walk, index) => namesOf(walk.room, walk) !== namesOf(room, walks[index]!));
  return nothingAdded('duplicate', ...(renamed ? alreadyHad(known) : []));
}

/** Whether this is the same import again, and not a copy under other labels, of which the user must hear. */
function repeats(twin: Recording, present: Walk[], plan: Plan): boolean {
  const describe = ({ room, volunteer, source }: Recording | Plan, walks: PlannedWalk[]): string =>
    JSON.stringify([room, volunteer, basename(source), walks[0]?.label]).toLowerCase();
  return describe(twin, present) === describe(plan, plan.walks);
}

function addWalks(store: Store, recordingId: number, walks: PlannedWalk[]): void {
  for (const walk of walks) store.walks.add({ ...walk, recordingId });
  store.recordings.extend(recordingId, walks.at(-1)?.endUs ?? 0);
}
