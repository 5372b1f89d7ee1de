import type { Job } from '../core/models/pipeline.ts';
import type { Call } from './commands.ts';
import { auditTasks } from './tasks/audit.ts';
import { experimentTasks } from './tasks/experiments.ts';
import { learningTasks } from './tasks/learning.ts';

type Task = (call: Call, input: never, job: Job) => Promise<unknown>;

/**
 * Long computations that reach the study only through commands, so that the same code runs in the
 * window's worker, on the command line and in the tfjs-node process. They are cancelled by ending that.
 */
export const tasks = { ...learningTasks, ...experimentTasks, ...auditTasks } satisfies Record<string, Task>;

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  call: Call,
  job: Job,
): Promise<TaskOutput<Name>> {
  return (tasks[name] as Task)(call, input as never, job) as Promise<TaskOutput<Name>>;
}
