import type { TaskInput, TaskName, TaskOutput } from '../../contract/tasks.ts';
import type { TrainingProgress } from '../../core/models/pipeline.ts';
import { Observable, useObservable } from '../observable.ts';
import { runInWorker, runNatively } from './task-runners.ts';

interface TaskState<Result> {
  /** Null unless it is running. */
  progress: TrainingProgress | null;
  /** Of the last run that finished. */
  result: Result | undefined;
  error: unknown;
}

interface RunOptions {
  /** Run it where tfjs-node is, and not in a worker. */
  native?: boolean;
  /** Hears every report, whereas `progress` shows only the latest. */
  onProgress?: (progress: TrainingProgress) => void;
}

export interface Task<Name extends TaskName> extends TaskState<TaskOutput<Name>> {
  /** Replaces a run in progress. Never rejects: it gives undefined after a cancel or with `error` set. */
  run(input: TaskInput<Name>, options?: RunOptions): Promise<TaskOutput<Name> | undefined>;
  cancel(): void;
}

class TaskSlot {
  readonly state = new Observable<TaskState<unknown>>({
    progress: null,
    result: undefined,
    error: undefined,
  });
  readonly #name: TaskName;
  #running: AbortController | undefined;

  constructor(name: TaskName) {
    this.#name = name;
  }

  readonly run = async (input: unknown, { native, onProgress }: RunOptions = {}): Promise<unknown> => {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    const update = (change: Partial<TaskState<unknown>>): void => {
      if (this.#running === running) this.state.set({ ...this.state.get(), ...change });
    };
    const report = (progress: TrainingProgress): void => {
      if (this.#running === running) onProgress?.(progress);
      update({ progress });
    };
    update({ progress: { stage: 'Starting', fraction: 0 }, error: undefined });
    try {
      const result = await (native ? runNatively : runInWorker)(this.#name, input, report, running.signal);
      update({ progress: null, result });
      return result;
    } catch (error) {
      update({ progress: null, error });
      return undefined;
    } finally {
      if (this.#running === running) this.#running = undefined;
    }
  };

  readonly cancel = (): void => {
    this.#running?.abort();
    this.#running = undefined;
    this.state.set({ ...this.state.get(), progress: null });
  };
}

const slots = new Map<string, TaskSlot>();

/** A task whose run and result outlast the screen. Callers that give the same `purpose` share them. */
export function useTask<Name extends TaskName>(name: Name, purpose = ''): Task<Name> {
  const key = `${name}/${purpose}`;
  const slot = slots.get(key) ?? new TaskSlot(name);
  slots.set(key, slot);
  return { ...useObservable(slot.state), run: slot.run, cancel: slot.cancel } as Task<Name>;
}
