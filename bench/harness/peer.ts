import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { python } from '../../test/support/python.ts';

/** Runs a script of bench/peers on one JSON value, and parses the one that it prints. */
export async function runPeer<Result>(script: string, input: object): Promise<Result> {
  // Where these are set, they hold NumPy to the kernels of an older processor.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  const args = [join(import.meta.dirname, '../peers', script), JSON.stringify(input)];
  const { stdout } = await (script.endsWith('.py')
    ? promisify(execFile)(python.path!, ['-B', ...args], { env })
    : promisify(execFile)(process.execPath, args));
  return JSON.parse(stdout);
}
