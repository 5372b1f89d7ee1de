import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';

const BIN = join(import.meta.dirname, '../../bin/walkwave.js');

/** Starts the built command with settings of its own. It is ended with the test. */
export function startCli(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { ...process.env, WALKWAVE_HOME: scratchFolder(), ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

export async function runCli(args: string[], env?: Record<string, string>) {
  const child = startCli(args, env);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

/** Runs a command that must succeed, and parses its result. */
export async function cliJson(...args: string[]) {
  const { status, stdout, stderr } = await runCli([...args, '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
