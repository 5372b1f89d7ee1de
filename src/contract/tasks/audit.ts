import { type Audit, auditWalks } from '../../core/audit/audit.ts';
import type { Job } from '../../core/models/pipeline.ts';
import { chooseWalks } from '../choose-walks.ts';
import type { Call } from '../commands.ts';
import { walkSource } from '../walk-source.ts';

/** Checks the labels of one room, or of each room in turn. A finding's fix is the input of `walks.change`. */
async function audit(call: Call, { room }: { room?: string | undefined }, job: Job): Promise<Audit> {
  const walks = await call('walks.list', { room });
  // It says which rooms there are.
  if (room !== undefined && walks.length === 0) await chooseWalks(call, { room });
  return auditWalks(walkSource(call, walks), job);
}

export const auditTasks = { audit };
