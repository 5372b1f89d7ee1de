import { evaluate } from '../../../core/evaluation/evaluation.ts';
import { examplesOf, roomsOf } from '../../../core/evaluation/groups.ts';
import { keepFolds } from '../../../core/evaluation/kept-folds.ts';
import type { Selection } from '../../../core/evaluation/selection.ts';
import type { Split } from '../../../core/evaluation/splits.ts';
import { footprintOf } from '../../../core/models/footprint.ts';
import { jobWithin } from '../../../core/models/job-within.ts';
import { encodeModel } from '../../../core/models/model-file.ts';
import type { Fitted, Job, Prepared, SavedFit } from '../../../core/models/pipeline.ts';
import { prepare } from '../../../core/models/prepare.ts';
import type { Call } from '../../commands.ts';
import type { ModelInfo, NewRun } from '../../features/learning.ts';
import { walkSource } from '../../walk-source.ts';
import {
  type Epoch,
  type LearningRequest,
  type LearningResult,
  type LearningSummary,
  withEpoch,
} from './runs.ts';

/** Everything about a run that is settled before any packet is read. */
export interface Plan extends Selection {
  request: LearningRequest;
  split: Split | null;
}

export interface Learnt extends LearningSummary, LearningResult {
  runId: number;
  walks: number;
}

/** The share of the progress bar for reading walks. A CNN spends nearly all of its time after that. */
function readingShare({ request }: Plan): number {
  return request.spec.kind === 'cnn' ? 0.02 : 0.5;
}

export async function scoreAndKeep(call: Call, plan: Plan, job: Job): Promise<Learnt> {
  const { result } = await score(call, plan, job, 1);
  return learnt(plan, result, await call('runs.save', runOf('evaluate', plan, result)));
}

/** Scores first, then fits the model that is kept on every walk. */
export async function trainAndKeep(
  call: Call,
  plan: Plan,
  job: Job,
  { supersede }: { supersede: boolean },
): Promise<Learnt & { model: ModelInfo }> {
  const { walks, simulated, request } = plan;
  const scoredAt = 1 - (1 - readingShare(plan)) / ((plan.split?.folds.length ?? 0) + 1);
  const { prepared, result: scored } = await score(call, plan, job, scoredAt);
  const { fit, ...lastFit } = await fitAll(
    prepared,
    plan,
    jobWithin(job, scoredAt, 1, 'Training on all walks'),
  );
  const file = encodeModel({
    spec: request.spec,
    seed: request.seed,
    rooms: roomsOf(walks),
    simulated,
    trained: walks.length,
    trainedOn: footprintOf(walks, new Map(await call('recordings.uids'))),
    fit,
  });
  const result = { ...scored, ...lastFit };
  const model = await call('models.save', { run: runOf('train', plan, result), file, supersede });
  return { ...learnt(plan, result, model.runId), model };
}

async function score(
  call: Call,
  plan: Plan,
  job: Job,
  doneAt: number,
): Promise<{ prepared: Prepared; result: LearningResult }> {
  const { walks, request, split } = plan;
  const readAt = readingShare(plan);
  const prepared = await prepare(request.spec, walkSource(call, walks), jobWithin(job, 0, readAt));
  const { epochs, watched } = watchEpochs(jobWithin(job, readAt, doneAt));
  const evaluation = split && (await evaluate(prepared, walks, split, request.seed, watched));
  const notes = [...plan.notes, ...(split?.notes ?? [])];
  return {
    prepared,
    result: { evaluation, notes, details: evaluation?.folds.at(-1)?.details ?? {}, epochs },
  };
}

async function fitAll(
  prepared: Prepared,
  { walks, request }: Plan,
  job: Job,
): Promise<{ fit: SavedFit; details: Fitted['details']; epochs: Epoch[] }> {
  const { epochs, watched } = watchEpochs(job);
  const fitted = await prepared.fit(examplesOf(walks), request.seed, watched);
  try {
    return { fit: await fitted.save(), details: fitted.details, epochs };
  } finally {
    fitted.dispose();
  }
}

/** `epochs` always holds the curve of the latest fit. */
function watchEpochs(job: Job): { epochs: Epoch[]; watched: Job } {
  const epochs: Epoch[] = [];
  const report: Job['report'] = (progress) => {
    if (progress.epoch) epochs.splice(0, epochs.length, ...withEpoch(epochs, progress.epoch));
    job.report(progress);
  };
  return { epochs, watched: { ...job, report } };
}

function summaryOf({ walks, simulated }: Plan, { evaluation }: LearningResult): LearningSummary {
  if (!evaluation) return { rooms: roomsOf(walks), simulated, score: null };
  const { accuracy, interval, tested, correct, chance, unseen } = evaluation;
  return { rooms: roomsOf(walks), simulated, score: { accuracy, interval, tested, correct, chance, unseen } };
}

function runOf(kind: string, plan: Plan, result: LearningResult): Omit<NewRun, 'parentId'> {
  const { request, walks, split } = plan;
  return {
    kind,
    seed: request.seed,
    request,
    summary: summaryOf(plan, result),
    result,
    revisions: walks.map((walk) => walk.revision),
    folds: keepFolds(walks, split?.folds ?? []),
  };
}

function learnt(plan: Plan, result: LearningResult, runId: number): Learnt {
  return { runId, walks: plan.walks.length, ...summaryOf(plan, result), ...result };
}
