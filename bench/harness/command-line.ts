import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { scratchFolder } from './scratch.ts';

export const BIN = join(import.meta.dirname, '../../bin/walkwave.js');
const PEAK_MEMORY = join(import.meta.dirname, 'peak-memory.cjs');

export interface CommandRun {
  /** From the start of the process to its end. */
  seconds: number;
  peakBytes: number;
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs the built command, with settings of its own so that it can never reach a saved rig. */
export async function attemptWalkwave(...args: string[]): Promise<CommandRun> {
  using scratch = scratchFolder();
  const startMs = performance.now();
  const child = spawn(process.execPath, ['--require', PEAK_MEMORY, BIN, ...args, '--json'], {
    env: { ...process.env, WALKWAVE_HOME: scratch.path('home') },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const outputs = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)));
  const [status] = await once(child, 'close');
  const seconds = (performance.now() - startMs) / 1000;
  const [stdout = '', stderr = '', peakKibibytes] = await outputs;
  return { seconds, peakBytes: Number(peakKibibytes) * 1024, status, stdout, stderr };
}

/** A command that must succeed, with the numbers that it printed. */
export async function walkwave(...args: string[]): Promise<CommandRun & { json: Record<string, number> }> {
  const run = await attemptWalkwave(...args);
  if (run.status !== 0) throw new Error(`walkwave ${args.join(' ')} failed:\n${run.stderr}`);
  return { ...run, json: JSON.parse(run.stdout) };
}
