import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { program } from './requirements.ts';

export const python = program(
  'walkwave-python',
  'set WALKWAVE_PYTHON to a Python with NumPy, pandas, pyarrow and scikit-learn',
  'WALKWAVE_PYTHON',
);

/** Runs a script in a folder, and parses the JSON that it prints. */
export async function pythonJson(folder: string, script: string) {
  const { stdout } = await promisify(execFile)(python.path!, ['-c', script], { cwd: folder, maxBuffer: 1e8 });
  return JSON.parse(stdout);
}
