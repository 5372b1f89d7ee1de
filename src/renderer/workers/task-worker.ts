import '../no-eval.ts';
import { expose } from 'comlink';
import { callThrough, type Endpoint } from '../../contract/client.ts';
import { type Reply, replyOf } from '../../contract/errors.ts';
import { runTask, type TaskInput, type TaskName } from '../../contract/tasks.ts';
import { loadWasm } from '../../core/math/wasm-backend.ts';
import type { Job } from '../../core/models/pipeline.ts';
import { pipelineFor } from '../../core/models/spec.ts';
import { thinned } from '../../core/thinned-reports.ts';
import { selectFastestBackend } from './tensorflow-backend.ts';

/** wasm cannot address more than 4 GB, and needs room for its own copies. */
const MEMORY_BUDGET_BYTES = 3e9;

const cache: Job['cache'] = new Map();

function run(
  name: TaskName,
  input: unknown,
  request: Endpoint['request'],
  send: Job['report'],
): Promise<Reply> {
  const report = thinned(send, () => performance.now());
  const job: Job = { report, cache, memoryBudgetBytes: MEMORY_BUDGET_BYTES, selectFastestBackend };
  return replyOf(() => runTask(name, input as TaskInput<TaskName>, callThrough(request), job));
}

export type TaskWorker = typeof run;

expose(run);
// Most tasks need these, and a failure to load them is reported by the first that does.
void Promise.allSettled([loadWasm(), pipelineFor('motion')]);
