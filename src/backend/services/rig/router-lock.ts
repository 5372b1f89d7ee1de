import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../../../core/failure.ts';
import { addressOf } from '../../router/host-keys.ts';

/**
 * Keeps a second Walkwave on this computer off a router. Each clears leftovers when it starts, and would
 * take the other's running capture for one. Returns the function that lets go.
 */
export function lockRouter(settingsFolder: string, router: { host: string; port: number }): () => void {
  const folder = join(settingsFolder, 'in-use');
  const file = join(folder, encodeURIComponent(addressOf(router)));
  mkdirSync(folder, { recursive: true });
  const holder = holderOf(file);
  if (holder) {
    throw new Failure(
      'conflict',
      `Another Walkwave (process ${holder}) is using these routers.`,
      `Stop its capture first. If there is none, delete ${file}.`,
    );
  }
  writeFileSync(file, `${process.pid} ${uptime()}`);
  return () => rmSync(file, { force: true });
}

/** A lock outlives a crash, so it only counts while its process is alive. */
function holderOf(file: string): number | null {
  try {
    const [pid, takenAtS] = readFileSync(file, 'utf8').split(' ').map(Number);
    return pid && takenAtS! <= uptime() && process.kill(pid, 0) ? pid : null;
  } catch {
    return null;
  }
}
