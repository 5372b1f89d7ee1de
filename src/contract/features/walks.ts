import { z } from 'zod';
import type { PacketSeries } from '../../core/csi/series.ts';
import type { Origin, Walk } from '../../core/walks/walk.ts';
import { command } from '../command.ts';
import { freeText, id, label, name, timeUs } from '../fields.ts';

export const walkFilter = z.object({
  ids: z.array(id).optional(),
  recordingId: id.optional(),
  /** Those that reach into this stretch of their recording. */
  during: z.object({ startUs: timeUs, endUs: timeUs }).optional(),
  room: name.optional(),
  volunteer: name.optional(),
  label: label.optional(),
  status: z.enum(['included', 'excluded', 'flagged']).optional(),
  /** Looked for in notes and reasons for exclusion. */
  text: freeText.optional(),
});
export type WalkFilter = z.output<typeof walkFilter>;

const walkChange = z.object({
  label: label.optional(),
  volunteer: name.nullable().optional(),
  startUs: timeUs.optional(),
  endUs: timeUs.optional(),
  excluded: freeText.min(1, 'needs a reason').nullable().optional(),
  note: freeText.optional(),
});
export type WalkChange = z.output<typeof walkChange>;

/** How many walks, excluded ones apart, share these values. */
export interface Tally {
  room: string;
  volunteer: string | null;
  label: string;
  origin: Origin;
  walks: number;
}

/** What undo and redo would each do, in words. */
export interface History {
  undo: string | null;
  redo: string | null;
}

export interface Recording {
  id: number;
  origin: Origin;
  room: string;
  volunteer: string | null;
  /** The file or rig that it came from. */
  source: string;
  startedAt: string;
  status: 'open' | 'complete' | 'interrupted';
  durationUs: number;
}

/** A stretch in which nothing was stored. */
export interface Gap {
  startUs: number;
  endUs: number;
  reason: string;
}

const page = { offset: z.int().nonnegative().default(0), limit: z.int().positive().optional() };

export const walkCommands = {
  /** In the order that they were made. */
  'walks.list': command(walkFilter.extend(page).prefault({})).returns<Walk[]>(),
  'walks.ids': command(walkFilter.prefault({})).returns<number[]>(),
  'walks.tally': command().returns<Tally[]>(),
  /** Walks as they were when a run used them. Erased ones are left out. */
  'walks.revisions': command(z.object({ revisions: z.array(id) })).returns<Walk[]>(),
  'walks.read': command(z.object({ revisions: z.array(id).max(5000) })).returns<PacketSeries[]>(),
  'walks.add': command(
    z.object({ recordingId: id, startUs: timeUs, endUs: timeUs, label, volunteer: name.nullish() }),
  ).returns<Walk>(),
  /** All of the changes are one step to undo. */
  'walks.change': command(
    z.object({
      description: name,
      changes: z.array(z.object({ ids: z.array(id), change: walkChange })),
    }),
  ).returns<void>(),
  'walks.remove': command(z.object({ ids: z.array(id).min(1) })).returns<void>(),
  'history.state': command().returns<History>(),
  /** Both answer with what they did, or null if there was nothing to do. */
  'history.undo': command().returns<string | null>(),
  'history.redo': command().returns<string | null>(),
  'recordings.list': command().returns<Recording[]>(),
  'recordings.get': command(z.object({ recordingId: id })).returns<Recording & { gaps: Gap[] }>(),
  /** At most `limit` packets, spread evenly over the stretch; null if it has none. */
  'recordings.read': command(
    z.object({ recordingId: id, startUs: timeUs, endUs: timeUs, limit: z.int().positive().max(20_000) }),
  ).returns<PacketSeries | null>(),
};
