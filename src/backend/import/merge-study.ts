import { realpathSync } from 'node:fs';
import { mergeWalks, type WalkMerge } from '../../core/import/merge-walks.ts';
import { counted } from '../../core/words.ts';
import { lineagesOf } from '../store/imports.ts';
import type { Store } from '../store/store.ts';
import type { Candidate } from './candidates.ts';
import { type ImportContext, nothingAdded, type Outcome } from './import-context.ts';
import { mergePeople } from './merge-people.ts';
import { type OtherRecording, OtherStudy } from './other-study.ts';
import { PendingRecording } from './pending-recording.ts';

const MAX_CONFLICTS_NAMED = 20;

/** Adds another study's recordings, and its later work on those that both have. */
export async function mergeStudy(context: ImportContext, candidate: Candidate): Promise<Outcome> {
  const { store } = context;
  const { diskPath } = candidate.file;
  if (diskPath && realpathSync(diskPath) === realpathSync(store.path)) {
    return nothingAdded('duplicate', 'It is this very study.');
  }
  const other = await OtherStudy.open(context, candidate);
  const staged = new Map<OtherRecording, PendingRecording>();
  try {
    const packets = stageRecordings(context, other, staged);
    return store.sql.write(() => commit(store, other, staged, packets));
  } finally {
    for (const pending of staged.values()) pending.abandon();
    other.close();
  }
}

/** Copies the recordings that we lack, unseen, and answers with the number of their packets. */
function stageRecordings(
  { store, advance }: ImportContext,
  other: OtherStudy,
  staged: Map<OtherRecording, PendingRecording>,
): number {
  const missing = other.recordings.filter(({ uid }) => store.recordings.findByUid(uid) === undefined);
  let packets = 0;
  for (const [index, recording] of missing.entries()) {
    const pending = new PendingRecording(store, recording);
    staged.set(recording, pending);
    for (const page of other.packets(recording, 0)) {
      pending.append(page);
      packets += page.length;
      advance((index + page[0]!.tUs / (recording.durationUs + 1)) / missing.length);
    }
    pending.flush();
  }
  return packets;
}

function commit(
  store: Store,
  other: OtherStudy,
  staged: Map<OtherRecording, PendingRecording>,
  packets: number,
): Outcome {
  const merges: WalkMerge[] = [];
  for (const recording of other.recordings) {
    const knownId = store.recordings.findByUid(recording.uid);
    const recordingId = knownId ?? staged.get(recording)!.flush();
    // Our copy may have been taken while the recording was still running.
    const fromUs = knownId === undefined ? 0 : store.recordings.get(knownId).durationUs;
    if (knownId === undefined) store.recordings.finish(recordingId, recording.uid);
    else packets += appendRest(store, recordingId, other.packets(recording, fromUs));
    store.recordings.extend(recordingId, recording.durationUs);
    for (const gap of recording.gaps) if (gap.startUs >= fromUs) store.recordings.addGap(recordingId, gap);
    const merge = mergeWalks(lineagesOf(store.sql, recordingId), recording.lineages);
    for (const walk of merge.additions) store.walks.add({ ...walk, recordingId });
    merges.push(merge);
  }
  const walks = merges.flatMap(({ additions }) => additions).length;
  const edits = applyEdits(store, merges);
  const notes = [...edits, ...conflictNotes(merges), ...mergePeople(store, other)];
  return { status: walks + packets + edits.length > 0 ? 'imported' : 'duplicate', walks, packets, notes };
}

function appendRest(store: Store, recordingId: number, pages: ReturnType<OtherStudy['packets']>): number {
  let packets = 0;
  for (const page of pages) {
    store.packets.append(recordingId, page);
    packets += page.length;
  }
  return packets;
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
