import { nodeJob } from '../backend/node-job.ts';
import { runTask, type TaskInput, type TaskName, type TaskOutput } from '../contract/tasks.ts';
import { showProgress } from './output.ts';
import { withStudio } from './with-studio.ts';

/** Runs on a study the same task that the window runs in its worker. */
export function runTaskOnStudy<Name extends TaskName>(
  studyPath: string,
  name: Name,
  input: TaskInput<Name>,
): Promise<TaskOutput<Name>> {
  return withStudio(studyPath, ({ call }) => runTask(name, input, call, nodeJob(showProgress)));
}
