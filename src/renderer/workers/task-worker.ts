import '../no-eval.ts';
import { expose } from 'comlink';
import { callThrough, type Endpoint } from '../../contract/client.ts';
import { type Reply, replyOf } from '../../contract/errors.ts';
import { runTask, type TaskInput, type TaskName } from '../../contract/tasks.ts';
import type { Job } from '../../core/models/pipeline.ts';
import { selectFastestBackend } from './tensorflow-backend.ts';

/** wasm cannot address more than 4 GB, and needs room for its own copies. */
const MEMORY_BUDGET_BYTES = 3e9;
const PROGRESS_INTERVAL_MS = 60;

const cache: Job['cache'] = new Map();

function run(
  name: TaskName,
  input: unknown,
  request: Endpoint['request'],
  send: Job['report'],
): Promise<Reply> {
  let reportedAtMs = 0;
  const report: Job['report'] = (progress) => {
    const isRoutine = Object.keys(progress).every((key) => key === 'stage' || key === 'fraction');
    if (isRoutine && performance.now() - reportedAtMs < PROGRESS_INTERVAL_MS) return;
    reportedAtMs = performance.now();
    send(progress);
  };
  const job: Job = { report, cache, memoryBudgetBytes: MEMORY_BUDGET_BYTES, selectFastestBackend };
  return replyOf(() => runTask(name, input as TaskInput<TaskName>, callThrough(request), job));
}

export type TaskWorker = typeof run;

expose(run);
