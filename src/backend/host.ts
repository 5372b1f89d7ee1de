import { extname, join } from 'node:path';
import envPaths from 'env-paths';
import { systemClock } from './clock.ts';
import type { Host, Log } from './context.ts';

/** Settings and the log go where the system keeps them, or together under WALKWAVE_HOME. */
function folders(): { config: string; log: string } {
  const home = process.env.WALKWAVE_HOME;
  return home ? { config: home, log: home } : envPaths('walkwave', { suffix: '' });
}

export function logPath(): string {
  return join(folders().log, 'walkwave.log');
}

/** This computer, as every shell sees it. */
export function createHost(log: Log): Host {
  const entry = (path: string): URL => new URL(path + extname(import.meta.url), import.meta.url);
  return {
    settingsFolder: folders().config,
    jobThread: entry('./jobs/job-thread'),
    nativeProcess: entry('./native/native-process'),
    clock: systemClock,
    log,
  };
}
