import { useMutation } from '@tanstack/react-query';
import type { ExperimentRun } from '../../../contract/features/experiments.ts';
import { beginAgain, beginExperiments, type ExperimentRequest } from '../../../contract/tasks/experiments.ts';
import type { Progress } from '../../../core/progress.ts';
import { call } from '../../client.ts';
import { Observable, useObservable } from '../../observable.ts';
import { useTask } from '../../workers/use-task.ts';

/** Outlives the screen, as the task does. */
const chosenRunId = new Observable<number | null>(null);

export interface Experiments {
  /** The run last chosen or begun, if any. */
  chosenId: number | null;
  choose(runId: number): void;
  progress: Progress | null;
  error: unknown;
  start(request: ExperimentRequest): void;
  rerun(runId: number): void;
  resume(runId: number): void;
  cancel(): void;
}

export function useExperiments(): Experiments {
  const task = useTask('finishExperiments');
  const beginning = useMutation({
    async mutationFn(begin: () => Promise<ExperimentRun>) {
      const { id, settings } = await begin();
      chosenRunId.set(id);
      const native = settings.cnn !== 'none' && (await call('native.available'));
      void task.run({ runId: id }, { native });
    },
  });
  return {
    chosenId: useObservable(chosenRunId),
    choose: (runId) => chosenRunId.set(runId),
    progress: beginning.isPending ? { stage: 'Starting', fraction: 0 } : task.progress,
    error: beginning.error ?? task.error,
    start: (request) => beginning.mutate(() => beginExperiments(call, request)),
    rerun: (runId) => beginning.mutate(() => beginAgain(call, runId)),
    resume: (id) => beginning.mutate(() => call('experiments.get', { id })),
    cancel: task.cancel,
  };
}
