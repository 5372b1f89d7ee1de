import { realpathSync } from 'node:fs';
import { mergeWalks, type WalkMerge } from '../../core/import/merge-walks.ts';
import { counted } from '../../core/words.ts';
import { lineagesOf } from '../store/imports.ts';
import type { Store } from '../store/store.ts';
import type { Candidate } from './candidates.ts';
import { type ImportContext, nothingAdded, type Outcome } from './import-context.ts';
import { alreadyHad } from './known-walks.ts';
import { mergePeople } from './merge-people.ts';
import { type OtherRecording, OtherStudy } from './other-study.ts';
import { Staging } from './staging.ts';

const MAX_CONFLICTS_NAMED = 20;

/** Adds another study's recordings, and its later work on those that both have. */
export async function mergeStudy(context: ImportContext, candidate: Candidate): Promise<Outcome> {
  const { store } = context;
  const { diskPath } = candidate.file;
  if (diskPath && realpathSync(diskPath) === realpathSync(store.path)) {
    return nothingAdded('duplicate', 'It is this very study.');
  }
  const other = await OtherStudy.open(context, candidate);
  const staging = new Staging();
  try {
    staging.fill(context, other);
    return store.sql.write(() => commit(store, other, staging));
  } finally {
    staging.abandon();
    other.close();
  }
}

function commit(store: Store, other: OtherStudy, { copies, repeats, packets }: Staging): Outcome {
  const merges: WalkMerge[] = [];
  for (const recording of other.recordings) {
    const recordingId = copies.get(recording) ?? store.recordings.findByUid(recording.uid);
    if (recordingId === undefined) continue;
    if (copies.has(recording)) {
      store.recordings.finish(recordingId, recording.uid);
      extend(store, recordingId, recording, 0);
    } else packets += appendRest(store, recordingId, other, recording);
    const merge = mergeWalks(lineagesOf(store.sql, recordingId), recording.lineages);
    for (const walk of merge.additions) {
      const { id } = store.walks.add({ ...walk, recordingId });
      // Kept as a removed walk, so that the next merge does not bring it.
      if (repeats.has(walk)) store.walks.remove(id);
    }
    merges.push(merge);
  }
  const walks = merges.flatMap(({ additions }) => additions).filter((walk) => !repeats.has(walk)).length;
  const edits = applyEdits(store, merges);
  const notes = [
    ...alreadyHad([...repeats.values()]),
    ...edits,
    ...conflictNotes(merges),
    ...mergePeople(store, other),
  ];
  return { status: walks + packets + edits.length > 0 ? 'imported' : 'duplicate', walks, packets, notes };
}

/** Our copy may have been taken while the recording was still running. Answers with the packets added. */
function appendRest(store: Store, recordingId: number, other: OtherStudy, recording: OtherRecording): number {
  const fromUs = store.recordings.get(recordingId).durationUs;
  let packets = 0;
  for (const page of other.packets(recording, fromUs)) {
    store.packets.append(recordingId, page);
    packets += page.length;
  }
  extend(store, recordingId, recording, fromUs);
  return packets;
}

function extend(
  store: Store,
  recordingId: number,
  { durationUs, gaps }: OtherRecording,
  fromUs: number,
): void {
  store.recordings.extend(recordingId, durationUs);
  for (const gap of gaps) if (gap.startUs >= fromUs) store.recordings.addGap(recordingId, gap);
}

/** As one step that can be undone, since they replace what was here. */
function applyEdits(store: Store, merges: WalkMerge[]): string[] {
  const changes = merges.flatMap((merge) => merge.changes);
  const removals = merges.flatMap((merge) => merge.removals);
  if (changes.length + removals.length === 0) return [];
  store.history.edit('Take edits from another study', () => {
    for (const { id, to } of changes) {
      const { label, volunteer, startUs, endUs, excluded, note, flags } = to;
      store.walks.change(id, { label, volunteer, startUs, endUs, excluded, note, flags });
    }
    for (const id of removals) store.walks.remove(id);
  });
  return [
    `Changed ${counted(changes.length, 'walk')} and removed ${removals.length}, as was done there. Undo takes this back.`,
  ];
}

function conflictNotes(merges: WalkMerge[]): string[] {
  const ids = merges.flatMap(({ conflicts }) => conflicts);
  if (ids.length === 0) return [];
  const named = ids.slice(0, MAX_CONFLICTS_NAMED).join(', ') + (ids.length > MAX_CONFLICTS_NAMED ? '…' : '');
  return [
    `The studies disagree on ${counted(ids.length, 'walk')} (${named}). This study’s version was kept.`,
  ];
}
