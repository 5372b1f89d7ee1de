import type { Host, Log } from '../backend/context.ts';
import { createHost } from '../backend/host.ts';
import { createStudio, type Studio } from '../backend/studio.ts';
import { showProgress } from './output.ts';

/** A command's errors reach the terminal, so it keeps no log. */
const NO_LOG: Log = { info() {}, error() {} };

export function commandLineHost(): Host {
  return createHost(NO_LOG);
}

/** Opens a study for one command, shows the progress of its jobs, and closes it whatever happens. */
export async function withStudio<Result>(
  path: string,
  work: (studio: Studio) => Promise<Result>,
  { create = false, host = commandLineHost() } = {},
): Promise<Result> {
  const studio = createStudio(path, host, { create });
  studio.on('job.progress', showProgress);
  try {
    return await work(studio);
  } finally {
    await studio.close();
  }
}
