import { callThrough } from '../../contract/client.ts';
import { type Reply, replyOf } from '../../contract/errors.ts';
import { runTask, type TaskInput, type TaskName, tasks } from '../../contract/tasks.ts';
import { Failure } from '../../core/failure.ts';
import type { TrainingProgress } from '../../core/models/pipeline.ts';
import { thinned } from '../../core/thinned-reports.ts';
import { nodeJob } from '../node-job.ts';
import type { FromChild, Order, ToChild } from './messages.ts';
import { loadTensorflow } from './tensorflow-backend.ts';

const parentId = process.ppid;
const waiting = new Map<number, (reply: Reply) => void>();
let requestCount = 0;

function send(message: FromChild): void {
  process.send!(message);
}

function request(name: string, input: unknown): Promise<Reply> {
  return new Promise((resolve) => {
    waiting.set(++requestCount, resolve);
    send({ kind: 'request', id: requestCount, name, input });
  });
}

const sendProgress = thinned<TrainingProgress>(
  (progress) => send({ kind: 'progress', progress }),
  () => performance.now(),
);

function report(progress: TrainingProgress): void {
  // Training never returns to the event loop, so it would not hear that the studio has gone.
  if (process.ppid !== parentId) process.exit();
  sendProgress(progress);
}

function carryOut(order: Order): unknown {
  if (order.kind === 'probe') return loadTensorflow();
  if (!Object.hasOwn(tasks, order.task))
    throw new Failure('not-found', `There is no task called “${order.task}”.`);
  return runTask(
    order.task as TaskName,
    order.input as TaskInput<TaskName>,
    callThrough(request),
    nodeJob(report),
  );
}

process.on('disconnect', () => process.exit());
process.on('message', async (message: ToChild) => {
  if (message.kind === 'answer') {
    waiting.get(message.id)?.(message.reply);
    waiting.delete(message.id);
  } else {
    send({ kind: 'done', reply: await replyOf(() => carryOut(message)) });
  }
});
