import { crossValidate, outcomesOf } from '../../../core/evaluation/cross-validate.ts';
import { type Fold, foldWhere } from '../../../core/evaluation/folds.ts';
import { roomsOf } from '../../../core/evaluation/groups.ts';
import { keepFolds } from '../../../core/evaluation/kept-folds.ts';
import { type CurvePoint, learningCurve } from '../../../core/evaluation/learning-curve.ts';
import { type Accuracy, accuracyOf } from '../../../core/evaluation/metrics.ts';
import { firstPacketsOnly } from '../../../core/evaluation/no-motion.ts';
import { SCORES, type ScoreKind, scoreKindOf } from '../../../core/evaluation/score-names.ts';
import { selectWalks } from '../../../core/evaluation/selection.ts';
import { type SplitKind, splitSpec, splitWalks } from '../../../core/evaluation/splits.ts';
import { Failure } from '../../../core/failure.ts';
import { seededRandom } from '../../../core/math/random.ts';
import { jobWithin } from '../../../core/models/job-within.ts';
import type { Job, Prepared } from '../../../core/models/pipeline.ts';
import { prepare } from '../../../core/models/prepare.ts';
import type { ModelSpec } from '../../../core/models/spec.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import { counted } from '../../../core/words.ts';
import type { Call } from '../../commands.ts';
import { walkSource } from '../../walk-source.ts';
import { getLearningRun, type LearningListing, walksOfRun } from './runs.ts';

/** One of the figures that put a run's headline score in context. */
export interface Check {
  name: CheckName;
  kind: ScoreKind;
  /** Null where it cannot be had; `note` then says why. */
  score: Accuracy | null;
  curve?: CurvePoint[];
  note: string | null;
}

export const CHECK_RUN_KIND = 'check';

const CHECK_NAMES = ['volunteer', 'shuffled', 'room', 'noMotion', 'curve'] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

/** Checks need dozens of fits, so those of a larger study use a sample of this size. */
const MOST_WALKS = 1000;

interface Subject {
  call: Call;
  run: LearningListing;
  walks: Walk[];
  prepared(job: Job): Promise<Prepared>;
}

interface Measured extends Pick<Check, 'kind' | 'score' | 'curve'> {
  walks: Walk[];
  folds: Fold[];
}

/** All but the one that would repeat the run's own score. */
export function checksFor({ request, summary }: LearningListing): CheckName[] {
  if (!request.split || !summary.score) return [];
  const own = scoreKindOf(request.split.kind, request.split.kind === 'room' ? 'room' : 'volunteer');
  return CHECK_NAMES.filter((name) => name !== own);
}

/** Whether they take seconds, and so are made unasked. */
export function areChecksQuick({ kind, settings }: ModelSpec): boolean {
  return kind !== 'cnn' && kind !== 'rf' && !('tune' in settings && settings.tune);
}

/** Makes whichever of a run's checks are missing, and keeps each as soon as it is known. */
export async function checks(call: Call, { runId }: { runId: number }, job: Job): Promise<Check[]> {
  const run = await getLearningRun(call, runId);
  const kept = await call('runs.list', { parentId: runId, kinds: [CHECK_RUN_KIND] });
  const done = kept.map(({ summary }) => summary as Check);
  const walks = sampled((await walksOfRun(call, runId)).walks, run.seed);
  let prepared: Promise<Prepared> | undefined;
  const subject: Subject = {
    call,
    run,
    walks,
    prepared: (stepJob) => (prepared ??= prepare(run.request.spec, walkSource(call, walks), stepJob)),
  };
  const names = checksFor(run);
  const results: Check[] = [];
  for (const [index, name] of names.entries()) {
    const stage = name === 'curve' ? 'Learning curve' : SCORES[name].name;
    const stepJob = jobWithin(job, index / names.length, (index + 1) / names.length, stage);
    results.push(done.find((check) => check.name === name) ?? (await makeAndKeep(name, subject, stepJob)));
  }
  return results;
}

async function makeAndKeep(name: CheckName, subject: Subject, job: Job): Promise<Check> {
  const { call, run } = subject;
  const keep = async (check: Check, walks: Walk[] = [], folds: Fold[] = []): Promise<Check> => {
    const read = { revisions: walks.map((walk) => walk.revision), folds: keepFolds(walks, folds) };
    const own = { kind: CHECK_RUN_KIND, parentId: run.id, seed: run.seed, request: { name }, result: null };
    await call('runs.save', { ...own, ...read, summary: check });
    return check;
  };
  try {
    const { walks, folds, ...measured } = await measure(name, subject, job);
    const note = run.walks > MOST_WALKS ? `On a sample of ${counted(walks.length, 'walk')}.` : null;
    return await keep({ name, ...measured, note }, walks, folds);
  } catch (error) {
    if (!(error instanceof Failure) || error.code !== 'bad-input') throw error;
    return keep({ name, kind: name === 'curve' ? 'volunteer' : name, score: null, note: error.message });
  }
}

async function measure(name: CheckName, subject: Subject, job: Job): Promise<Measured> {
  const { call, run, walks } = subject;
  const [readJob, fitJob] = [jobWithin(job, 0, 0.2), jobWithin(job, 0.2, 1)];
  const scoreBy = async (kind: SplitKind): Promise<Measured> => {
    const { unseen, folds } = splitWalks(walks, splitSpec.parse({ kind }), run.seed);
    const score = await scoreFolds(await subject.prepared(readJob), walks, folds, run.seed, fitJob);
    return { kind: scoreKindOf(kind, unseen), score, walks, folds };
  };
  switch (name) {
    case 'volunteer':
      return scoreBy('volunteer');
    case 'shuffled':
      return scoreBy('kfold');
    case 'room':
      return roomsOf(walks).length > 1 ? scoreBy('room') : inOtherRooms(subject, job);
    case 'noMotion': {
      const { folds } = splitWalks(walks, run.request.split!, run.seed);
      const source = firstPacketsOnly(walkSource(call, walks));
      const prepared = await prepare(run.request.spec, source, { ...readJob, cache: new Map() });
      return { kind: name, score: await scoreFolds(prepared, walks, folds, run.seed, fitJob), walks, folds };
    }
    case 'curve': {
      const { unseen, folds } = splitWalks(walks, { kind: 'volunteer' }, run.seed);
      const curve = await learningCurve(await subject.prepared(readJob), walks, folds, run.seed, fitJob);
      return { kind: unseen, score: null, curve, walks, folds };
    }
  }
}

/** Trains on the run's one room, and tests on the like walks of all the others. */
async function inOtherRooms({ call, run, walks: own }: Subject, job: Job): Promise<Measured> {
  const { room, shape } = own[0]!;
  const labels = new Set(own.map((walk) => walk.label));
  const { walks: alike } = selectWalks([...own, ...(await call('walks.list'))], { ...run.summary, shape });
  const others = alike.filter((walk) => walk.room !== room && labels.has(walk.label));
  if (others.length === 0) throw new Failure('bad-input', 'No other room has walks like these to test on.');
  const walks = [...own, ...sampled(others, run.seed)];
  const folds = [foldWhere('Other rooms', walks.length, (row) => row >= own.length)];
  const prepared = await prepare(run.request.spec, walkSource(call, walks), jobWithin(job, 0, 0.8));
  const score = await scoreFolds(prepared, walks, folds, run.seed, jobWithin(job, 0.8, 1));
  return { kind: 'room', score, walks, folds };
}

async function scoreFolds(...validation: Parameters<typeof crossValidate>): Promise<Accuracy> {
  return accuracyOf(outcomesOf(await crossValidate(...validation)));
}

function sampled(walks: Walk[], seed: number): Walk[] {
  if (walks.length <= MOST_WALKS) return walks;
  const sample = seededRandom(seed).shuffled(walks).slice(0, MOST_WALKS);
  return sample.sort((a, b) => a.id - b.id);
}
