import { z } from 'zod';
import type { WalkEvent } from '../../core/detection/walk-event.ts';
import { command } from '../command.ts';
import type { Problem } from '../errors.ts';
import { id, label, name, path, timeUs } from '../fields.ts';
import type { Recording } from './walks.ts';

export const FASTEST_REPLAY = 8;

/** A walk that a model found, on its recording's clock. */
export interface Detection extends Omit<WalkEvent, 'toldUs'> {
  id: number;
  recordingId: number;
  /** Null once the model has been removed. */
  modelId: number | null;
  /** The study's walk at that moment, once the event has been confirmed or corrected. */
  walk: { id: number; label: string } | null;
}

/** The direction as it now stands: its walk's, or else the model's if that was sure. */
export function settledLabel({ walk, sure, label }: Detection): string | null {
  return walk?.label ?? (sure ? label : null);
}

/** A corrected event counts under its correction. A null label is an unsure event that nobody has settled. */
export interface DetectionCount {
  label: string | null;
  events: number;
}

export interface WanderState {
  wandering: boolean;
  /** The way that the simulated volunteer last set off. */
  lastWalked: string | null;
}

const log = z.object({ recordingIds: z.array(id) });

export const liveCommands = {
  /** Captures from a file in place of the rig, marked as replayed, and stops at its end. */
  'live.replay': command(
    z.object({
      path,
      room: name,
      volunteer: name.nullable().default(null),
      speed: z.number().min(1).max(FASTEST_REPLAY).default(1),
    }),
  ).returns<void>(),
  /** The simulated volunteer walks by uncued, in these directions, until the capture stops or none are given. */
  'live.wander': command(z.object({ labels: z.array(label) })).returns<void>(),
  'live.wanderer': command().returns<WanderState>(),
  /** A walk that is in the log already, as when two windows are detecting, is not added again. */
  'detections.add': command(
    z
      .object({
        recordingId: id,
        modelId: id,
        startUs: timeUs,
        endUs: timeUs,
        label,
        confidence: z.number().min(0).max(1),
        sure: z.boolean(),
      })
      .refine(({ startUs, endUs }) => endUs > startUs, 'A walk must end after it starts.'),
  ).returns<void>(),
  /** Those that have events, newest first. */
  'detections.recordings': command().returns<Recording[]>(),
  /** Newest first. */
  'detections.list': command(log.extend({ limit: z.int().positive().optional() })).returns<Detection[]>(),
  'detections.counts': command(log).returns<DetectionCount[]>(),
  /** Makes the event a training walk, or relabels the one that it is, as one step to undo. */
  'detections.confirm': command(z.object({ id, label })).returns<void>(),
  /** As CSV: every event, or the counts. Answers with the path written. */
  'detections.export': command(
    log.extend({ table: z.enum(['events', 'counts']), path, replace: z.boolean().default(false) }),
  ).returns<string>(),
};

export interface LiveEvents {
  'live.wanderer': WanderState;
  /** The file could not be read to its end. What was played stays in the study. */
  'live.replayFailed': Problem;
}
