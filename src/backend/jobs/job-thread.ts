import { parentPort, workerData } from 'node:worker_threads';
import { replyOf } from '../../contract/errors.ts';
import { Failure } from '../../core/failure.ts';
import type { Progress } from '../../core/progress.ts';
import { thinned } from '../../core/thinned-reports.ts';
import { Store } from '../store/store.ts';
import type { JobMessage, JobOrder } from './job-runner.ts';
import { type JobContext, jobs } from './jobs.ts';

const order: JobOrder = workerData;
const send = (message: JobMessage): void => parentPort!.postMessage(message);
const sendProgress = thinned(
  (progress: Progress) => send({ progress }),
  () => performance.now(),
);

function report(progress: Progress): void {
  if (Atomics.load(order.cancelled, 0)) throw new Failure('cancelled', 'Cancelled.');
  sendProgress(progress);
}

async function runJob(): Promise<unknown> {
  const job = (await jobs[order.name]()) as (context: JobContext, input: unknown) => unknown;
  const store = new Store(order.studyPath);
  try {
    return await job({ store, report }, order.input);
  } finally {
    store.close();
  }
}

void replyOf(runJob).then((reply) => send({ reply }));
