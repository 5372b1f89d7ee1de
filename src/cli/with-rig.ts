import { dispatcher } from '../backend/dispatch.ts';
import { createRigService, type RigService } from '../backend/services/rig/service.ts';
import { clientOf } from '../contract/client.ts';
import type { Call } from '../contract/commands.ts';
import { createEventHub } from '../contract/event-hub.ts';
import { rigCommands } from '../contract/features/rig.ts';
import { interruption } from './interrupt.ts';
import { commandLineHost } from './with-studio.ts';

/** The rig's commands with no study open. Even after Ctrl+C, nothing is left running on the routers. */
export async function withRig<Result>(
  work: (call: Call, rig: RigService) => Promise<Result>,
  { stopsItself = false } = {},
): Promise<Result> {
  const host = commandLineHost();
  const { emit, subscribe } = createEventHub();
  const rig = createRigService({ ...host, emit });
  const { call } = clientOf({ request: dispatcher(rigCommands, rig.handlers, host.log), subscribe });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= rig.close());
  // Work that holds a source must stop it while the routers can still be reached.
  if (!stopsItself) interruption().then(close);
  return work(call, rig).finally(close);
}
