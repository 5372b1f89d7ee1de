import { fileLog } from '../backend/file-log.ts';
import { createHost, logPath } from '../backend/host.ts';
import { Workspace } from '../backend/workspace/workspace.ts';
import { startBrowserHost } from './browser-host/browser-host.ts';
import { interruption } from './interrupt.ts';

/** Serves the studio to a browser until interrupted. */
export async function serveStudy(
  study: string | undefined,
  port: number,
  announce: (url: string) => void,
): Promise<void> {
  const workspace = new Workspace(createHost(fileLog(logPath())));
  try {
    await (study ? workspace.open(study, { create: true }) : workspace.resume());
    const host = await startBrowserHost(workspace, port);
    const interrupted = interruption();
    announce(host.url);
    await interrupted;
    host.close();
  } finally {
    await workspace.close();
  }
}
