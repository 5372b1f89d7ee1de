import type { Endpoint } from '../../../contract/client.ts';
import type { nativeCommands } from '../../../contract/features/native.ts';
import type { Service, StudioContext } from '../../context.ts';
import type { Order } from '../../native/messages.ts';
import { runInChild } from '../../native/run-in-child.ts';

export function createNativeService(
  { nativeProcess, emit }: StudioContext,
  request: Endpoint['request'],
): Service<typeof nativeCommands> {
  const running = new Map<AbortController, string | undefined>();
  let available: Promise<boolean> | undefined;

  async function run(order: Order, jobId?: string): Promise<unknown> {
    const stopper = new AbortController();
    running.set(stopper, jobId);
    try {
      return await runInChild(order, {
        entry: nativeProcess,
        request,
        report: (progress) => emit('job.progress', { ...progress, jobId }),
        signal: stopper.signal,
      });
    } finally {
      running.delete(stopper);
    }
  }

  return {
    handlers: {
      'native.available'() {
        // A library that crashes as it loads is not available either.
        available ??= run({ kind: 'probe' }).then(Boolean, () => false);
        return available;
      },
      'native.run': ({ task, input, jobId }) => run({ kind: 'task', task, input }, jobId),
      'native.cancel'({ jobId }) {
        for (const [stopper, id] of running) if (id === jobId) stopper.abort();
      },
    },
    close() {
      for (const stopper of running.keys()) stopper.abort();
    },
  };
}
