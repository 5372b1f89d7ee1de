import { fork } from 'node:child_process';
import type { Endpoint } from '../../contract/client.ts';
import { type Reply, unwrap } from '../../contract/errors.ts';
import { Failure } from '../../core/failure.ts';
import type { TrainingProgress } from '../../core/models/pipeline.ts';
import type { FromChild, Order, ToChild } from './messages.ts';

interface ChildLink {
  entry: URL;
  /** How the child's commands reach the study. */
  request: Endpoint['request'];
  report(progress: TrainingProgress): void;
  signal: AbortSignal;
}

/** A process of its own, so that a crash in the native library cannot take capture down with it. */
export async function runInChild(
  order: Order,
  { entry, request, report, signal }: ChildLink,
): Promise<unknown> {
  const child = fork(entry, {
    // Under Electron this is the app's own binary, which would otherwise open a second window.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    signal,
    killSignal: 'SIGKILL',
  });
  // A message fails only when the child has gone, which its exit reports better.
  const send = (message: ToChild): void => void child.send(message, () => {});
  const ended = new Promise<Reply>((resolve, reject) => {
    child.on('message', async (message: FromChild) => {
      if (message.kind === 'done') resolve(message.reply);
      else if (message.kind === 'progress') report(message.progress);
      else send({ kind: 'answer', id: message.id, reply: await request(message.name, message.input) });
    });
    child.on('error', (error) => reject(signal.aborted ? new Failure('cancelled', 'Cancelled.') : error));
    child.on('exit', (status, killedBy) => {
      const cause = killedBy ?? `status ${status}`;
      reject(
        new Failure('internal', `The tfjs-node process stopped (${cause}).`, 'Train in the window instead.'),
      );
    });
  });
  send(order);
  try {
    return unwrap(await ended);
  } finally {
    child.kill('SIGKILL');
  }
}
