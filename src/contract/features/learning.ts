import { z } from 'zod';
import type { KeptFold } from '../../core/evaluation/kept-folds.ts';
import type { ModelSpec } from '../../core/models/spec.ts';
import { command } from '../command.ts';
import { id, name, path } from '../fields.ts';

const revisions = z.array(id);

/** `request`, `summary` and `result` are any JSON. They may name a volunteer only if `revisions` has their walks. */
const newRun = z.object({
  kind: name,
  seed: z.int(),
  /** A run that only adds to another is removed with it. */
  parentId: id.nullable().default(null),
  request: z.unknown(),
  /** The little that a list of runs shows. */
  summary: z.unknown().default(null),
  result: z.unknown(),
  /** Every walk that it read. Erasing any of them erases the run. */
  revisions,
  folds: z.array(z.object({ name: z.string(), test: revisions, train: revisions.optional() })).default([]),
});
export type NewRun = z.output<typeof newRun>;

export interface RunListing<Request = unknown, Summary = unknown> {
  id: number;
  kind: string;
  createdAt: string;
  appVersion: string;
  seed: number;
  walks: number;
  request: Request;
  summary: Summary;
}

export interface Run<Request = unknown, Summary = unknown, Result = unknown>
  extends RunListing<Request, Summary> {
  result: Result;
}

/** Exactly what a run read. `walks.revisions` gives the walks as they were then. */
export interface RunWalks {
  /** In the order that the walks were made. */
  revisions: number[];
  folds: KeptFold[];
}

export interface ModelInfo {
  id: number;
  runId: number;
  createdAt: string;
  spec: ModelSpec;
  /** More than one means that they were pooled. */
  rooms: string[];
  /** It learnt from simulated or replayed walks. */
  simulated: boolean;
  labels: string[];
  shape: string;
  trained: number;
  bytes: number;
}

const runFilter = z.object({
  kinds: z.array(name).optional(),
  parentId: id.optional(),
  limit: z.int().positive().optional(),
});
export type RunFilter = z.output<typeof runFilter>;

const modelNeed = z.object({ room: name, simulated: z.boolean().optional(), shape: z.string().optional() });
export type ModelNeed = z.output<typeof modelNeed>;

export const learningCommands = {
  /** Answers with the run's id. */
  'runs.save': command(newRun).returns<number>(),
  /** Newest first. */
  'runs.list': command(runFilter.prefault({})).returns<RunListing[]>(),
  'runs.get': command(z.object({ id })).returns<Run>(),
  'runs.walks': command(z.object({ id })).returns<RunWalks>(),
  /** Takes its model with it. */
  'runs.remove': command(z.object({ id })).returns<void>(),
  /** Saves both in one step. To `supersede` drops earlier models of the same request, but not their runs. */
  'models.save': command(
    z.object({ run: newRun, file: z.instanceof<new () => Uint8Array>(Uint8Array), supersede: z.boolean() }),
  ).returns<ModelInfo>(),
  /** The one last saved or preferred comes first. */
  'models.list': command().returns<ModelInfo[]>(),
  /** The bytes for `decodeModel`. */
  'models.file': command(z.object({ id })).returns<Uint8Array>(),
  /** The first listed of the room's own models that meets the need, or else of those that pooled it. */
  'models.current': command(modelNeed).returns<ModelInfo | null>(),
  'models.prefer': command(z.object({ id })).returns<void>(),
  /** Keeps its run. */
  'models.remove': command(z.object({ id })).returns<void>(),
  'models.export': command(z.object({ id, path })).returns<void>(),
  /** Adds the model's rooms to the study if they are new. */
  'models.import': command(z.object({ path })).returns<ModelInfo>(),
  'recordings.uids': command().returns<[id: number, uid: string][]>(),
};
