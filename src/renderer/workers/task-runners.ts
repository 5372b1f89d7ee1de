import { proxy, type Remote, wrap } from 'comlink';
import { unwrap } from '../../contract/errors.ts';
import type { TaskName } from '../../contract/tasks.ts';
import { Failure } from '../../core/failure.ts';
import type { Job } from '../../core/models/pipeline.ts';
import { call, endpoint, on } from '../client.ts';
import type { TaskWorker } from './task-worker.ts';

/** Rejects with a `cancelled` Failure once the signal is aborted. */
export type TaskRunner = (
  name: TaskName,
  input: unknown,
  report: Job['report'],
  signal: AbortSignal,
) => Promise<unknown>;

/** Comlink makes a worker deaf once its proxy is garbage, so the two are kept together. */
type StartedWorker = Worker & { run: Remote<TaskWorker> };

function startWorker(): StartedWorker {
  const worker = new Worker(new URL('./task-worker.ts', import.meta.url), { type: 'module' });
  return Object.assign(worker, { run: wrap<TaskWorker>(worker) });
}

/** Checks start unasked and the next training ends them, which must not cost it the features that it has kept. */
type Lane = 'main' | 'checks';

/** Started ahead of need and kept between tasks, because they hold the features of walks already seen. */
const idleWorkers = new Map<Lane, StartedWorker>();

/** By then the first screen is up, and has not had to share the processor. */
const START_AFTER_MS = 700;
const earlyStart = setTimeout(() => idleWorkers.set('main', startWorker()), START_AFTER_MS);

export const runInWorker: TaskRunner = async (name, input, report, signal) => {
  clearTimeout(earlyStart);
  const lane = name === 'checks' ? 'checks' : 'main';
  const worker = idleWorkers.get(lane) ?? startWorker();
  idleWorkers.delete(lane);
  const stopped = new Promise<never>((_, reject) => {
    signal.onabort = () => reject(new Failure('cancelled', 'Cancelled.'));
    worker.onerror = (event) => reject(new Error(event.message ?? 'The worker could not be started.'));
  });
  const { run } = worker;
  const work = run(name, input, proxy(endpoint.request.bind(null)), proxy(report));
  const reply = await Promise.race([work, stopped]).catch((error: unknown) => {
    worker.terminate();
    throw error;
  });
  // After an unforeseen error, such as running out of memory, its state cannot be trusted.
  if (idleWorkers.has(lane) || (!reply.ok && reply.problem.code === 'internal')) worker.terminate();
  else idleWorkers.set(lane, worker);
  return unwrap(reply);
};

/** In the backend's child process, where tfjs-node can be used. */
export const runNatively: TaskRunner = async (task, input, report, signal) => {
  const jobId = crypto.randomUUID();
  const unsubscribe = on('job.progress', (progress) => progress.jobId === jobId && report(progress));
  signal.onabort = () => void call('native.cancel', { jobId });
  try {
    return await call('native.run', { task, input, jobId });
  } finally {
    unsubscribe();
  }
};
