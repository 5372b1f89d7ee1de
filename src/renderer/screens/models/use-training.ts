import { areChecksQuick } from '../../../contract/tasks/learning/checks.ts';
import type { Learnt } from '../../../contract/tasks/learning/learn.ts';
import {
  type Epoch,
  type LearningListing,
  type LearningRequest,
  learningRequest,
  withEpoch,
} from '../../../contract/tasks/learning/runs.ts';
import type { TrainingProgress } from '../../../core/models/pipeline.ts';
import type { ModelSpec } from '../../../core/models/spec.ts';
import { validated } from '../../../core/validated.ts';
import { Observable, useObservable } from '../../observable.ts';
import { useTask } from '../../workers/use-task.ts';
import { changeModelsState, type ModelsState, openRun, POOLED, useModelsState } from './models-state.ts';

interface Work {
  /** Null unless it is running. */
  progress: TrainingProgress | null;
  error: unknown;
  cancel(): void;
}

interface Training extends Work {
  train(room: string): void;
  rerun(run: LearningListing): void;
}

const PURPOSE = 'models';
const REDRAW_INTERVAL_MS = 500;

/** The curve of the fit in progress. */
export const liveEpochs = new Observable<readonly Epoch[]>([]);
/** Which of the two tasks was last asked for, or why its request could not be made. */
const latest = new Observable<{ task: 'train' | 'rerun'; fault?: unknown }>({ task: 'train' });
const checkedRunId = new Observable<number | null>(null);

export function useTraining(): Training {
  const state = useModelsState();
  const tasks = { train: useTask('train', PURPOSE), rerun: useTask('rerun', PURPOSE) };
  const checks = useTask('checks', PURPOSE);
  const { task, fault } = useObservable(latest);

  /** The headline is shown as soon as it is known, and the checks follow. */
  async function follow(
    spec: ModelSpec,
    start: (options: RunOptions) => Promise<Learnt | undefined>,
  ): Promise<void> {
    checks.cancel();
    changeModelsState({ view: 'result' });
    const learnt = await start({
      native: spec.kind === 'cnn' && state.native,
      onProgress: followEpochs(),
    });
    if (!learnt) return;
    openRun(learnt.runId);
    if (!learnt.score || !areChecksQuick(spec)) return;
    checkedRunId.set(learnt.runId);
    await checks.run({ runId: learnt.runId });
  }

  return {
    progress: tasks[task].progress,
    error: fault ?? tasks[task].error,
    cancel: tasks[task].cancel,
    train(room) {
      try {
        const request = requestOf(state, room);
        latest.set({ task: 'train' });
        void follow(request.spec, (options) => tasks.train.run(request, options));
      } catch (fault) {
        latest.set({ task: 'train', fault });
      }
    },
    rerun({ id, request }) {
      latest.set({ task: 'rerun' });
      void follow(request.spec, (options) => tasks.rerun.run({ runId: id }, options));
    },
  };
}

export function useChecking({ id: runId, request }: LearningListing): Work & { start(): void } {
  const checks = useTask('checks', PURPOSE);
  const isOwn = useObservable(checkedRunId) === runId;
  const { native } = useModelsState();
  return {
    progress: isOwn ? checks.progress : null,
    error: isOwn ? checks.error : undefined,
    cancel: checks.cancel,
    start() {
      checkedRunId.set(runId);
      void checks.run({ runId }, { native: native && request.spec.kind === 'cnn' });
    },
  };
}

/** A small network finishes epochs far faster than a chart can be redrawn. */
function followEpochs(): (progress: TrainingProgress) => void {
  let epochs: Epoch[] = [];
  let drawnAtMs = Number.NEGATIVE_INFINITY;
  liveEpochs.set(epochs);
  return ({ epoch }) => {
    if (epoch) epochs = withEpoch(epochs, epoch);
    if (epochs === liveEpochs.get() || performance.now() - drawnAtMs < REDRAW_INTERVAL_MS) return;
    drawnAtMs = performance.now();
    liveEpochs.set(epochs);
  };
}

type RunOptions = Parameters<ReturnType<typeof useTask>['run']>[1];

function requestOf(state: ModelsState, room: string): LearningRequest {
  const { kind, settings, simulated, split, trainPercent } = state;
  const [folds, repeats, seed] = [
    state.folds ?? undefined,
    state.repeats ?? undefined,
    state.seed ?? undefined,
  ];
  const splits = {
    none: null,
    volunteer: { kind: split },
    room: { kind: split },
    kfold: { kind: split, folds, repeats },
    random: { kind: split, repeats, trainShare: trainPercent === null ? undefined : trainPercent / 100 },
  };
  const choice = { room: room === POOLED ? undefined : room, simulated };
  return validated(learningRequest, { ...choice, spec: { kind, settings }, split: splits[split], seed });
}
