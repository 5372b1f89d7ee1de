import { z } from 'zod';
import type { Evaluation } from '../../../core/evaluation/evaluation.ts';
import type { Fold } from '../../../core/evaluation/folds.ts';
import { restoreFolds } from '../../../core/evaluation/kept-folds.ts';
import type { Accuracy } from '../../../core/evaluation/metrics.ts';
import { type ScoreKind, scoreKindOf } from '../../../core/evaluation/score-names.ts';
import { splitSpec } from '../../../core/evaluation/splits.ts';
import { Failure } from '../../../core/failure.ts';
import type { Fitted, TrainingProgress } from '../../../core/models/pipeline.ts';
import { modelSpec } from '../../../core/models/spec.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import { walkChoice } from '../../choose-walks.ts';
import type { Call } from '../../commands.ts';
import type { Run, RunListing } from '../../features/learning.ts';

export const LEARNING_RUN_KINDS = ['train', 'evaluate'];

export const learningRequest = walkChoice.extend({
  spec: modelSpec.prefault({ kind: 'motion' }),
  /** Null trains without scoring. */
  split: splitSpec.nullable().prefault({ kind: 'volunteer' }),
  seed: z.int().min(0).max(0xffff_ffff).default(1),
});
export type LearningRequest = z.output<typeof learningRequest>;
export type LearningInput = z.input<typeof learningRequest>;

export type Epoch = NonNullable<TrainingProgress['epoch']>;

export interface LearningSummary {
  rooms: string[];
  /** The walks were simulated or replayed. */
  simulated: boolean;
  score: Pick<Evaluation, keyof Accuracy | 'unseen'> | null;
}

export interface LearningResult {
  /** Null where none was asked for, or there were too few walks; `notes` then says so. */
  evaluation: Evaluation | null;
  notes: string[];
  /** Of the last fit, which in training is the saved model's. */
  details: Fitted['details'];
  epochs: Epoch[];
}

export type LearningListing = RunListing<LearningRequest, LearningSummary>;
export type LearningRun = Run<LearningRequest, LearningSummary, LearningResult>;

export async function listLearningRuns(call: Call, limit?: number): Promise<LearningListing[]> {
  return (await call('runs.list', { kinds: LEARNING_RUN_KINDS, limit })) as LearningListing[];
}

export async function getLearningRun(call: Call, id: number): Promise<LearningRun> {
  const run = await call('runs.get', { id });
  if (LEARNING_RUN_KINDS.includes(run.kind)) return run as LearningRun;
  throw new Failure('bad-input', `Run ${id} is not a training or an evaluation.`);
}

/** A run's walks as they were then, with its folds over their rows. */
export async function walksOfRun(call: Call, id: number): Promise<{ walks: Walk[]; folds: Fold[] }> {
  const { revisions, folds } = await call('runs.walks', { id });
  const walks = await call('walks.revisions', { revisions });
  return { walks, folds: restoreFolds(walks, folds) };
}

export function headlineOf({ request, summary }: LearningListing): (Accuracy & { kind: ScoreKind }) | null {
  return (
    summary.score &&
    request.split && { ...summary.score, kind: scoreKindOf(request.split.kind, summary.score.unseen) }
  );
}

/** The curve of the latest fit: an epoch that does not follow on starts a new one. */
export function withEpoch(epochs: readonly Epoch[], epoch: Epoch): Epoch[] {
  return [...epochs.filter(({ index }) => index < epoch.index), epoch];
}
