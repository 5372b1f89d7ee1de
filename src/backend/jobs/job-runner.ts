import { MessagePort, Worker } from 'node:worker_threads';
import { type Reply, unwrap } from '../../contract/errors.ts';
import type { Emit } from '../../contract/events.ts';
import type { Progress } from '../../core/progress.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

export interface JobOrder {
  name: JobName;
  input: unknown;
  studyPath: string;
  /** Shared memory, since a busy thread reads no messages. */
  cancelled: Int32Array;
}

export type JobMessage = { progress: Progress } | { reply: Reply };

interface RunningJob {
  jobId: string | undefined;
  cancelled: Int32Array;
  ended: Promise<unknown>;
}

/** Runs each job in a thread of its own, so that capture never waits for one. */
export class JobRunner {
  readonly #thread: URL;
  readonly #studyPath: string;
  readonly #emit: Emit;
  readonly #running = new Set<RunningJob>();

  constructor(thread: URL, studyPath: string, emit: Emit) {
    this.#thread = thread;
    this.#studyPath = studyPath;
    this.#emit = emit;
  }

  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    jobId?: string,
  ): Promise<JobOutput<Name>> {
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const order: JobOrder = { name, input, studyPath: this.#studyPath, cancelled };
    const worker = new Worker(this.#thread, {
      workerData: order,
      transferList: input instanceof MessagePort ? [input] : [],
    });
    const ended = new Promise<Reply>((resolve, reject) => {
      worker.on('message', (message: JobMessage) => {
        if ('reply' in message) resolve(message.reply);
        else this.#emit('job.progress', { ...message.progress, jobId });
      });
      worker.on('error', reject);
      worker.on('exit', () => reject(new Error(`The ${name} thread ended without an answer.`)));
    });
    const job = { jobId, cancelled, ended };
    this.#running.add(job);
    try {
      return unwrap(await ended) as JobOutput<Name>;
    } finally {
      this.#running.delete(job);
      void worker.terminate();
      this.#emit('study.changed', null);
    }
  }

  cancel(jobId: string): void {
    for (const job of this.#running) if (job.jobId === jobId) Atomics.store(job.cancelled, 0, 1);
  }

  /** Cancels every job, and waits for each to clean up. */
  async close(): Promise<void> {
    for (const job of this.#running) Atomics.store(job.cancelled, 0, 1);
    await Promise.allSettled([...this.#running].map((job) => job.ended));
  }
}
