import { dispatcher } from '../backend/dispatch.ts';
import { createRigService } from '../backend/services/rig/service.ts';
import { clientOf } from '../contract/client.ts';
import type { Call } from '../contract/commands.ts';
import { createEventHub } from '../contract/event-hub.ts';
import { rigCommands } from '../contract/features/rig.ts';
import { interruption } from './interrupt.ts';
import { commandLineHost } from './with-studio.ts';

/** The rig's commands with no study open. Even after Ctrl+C, nothing is left running on the routers. */
export async function withRig<Result>(work: (call: Call) => Promise<Result>): Promise<Result> {
  const host = commandLineHost();
  const { emit, subscribe } = createEventHub();
  const rig = createRigService({ ...host, emit });
  const { call } = clientOf({ request: dispatcher(rigCommands, rig.handlers, host.log), subscribe });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= rig.close());
  interruption().then(close);
  return work(call).finally(close);
}
