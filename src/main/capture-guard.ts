import { type BrowserWindow, powerSaveBlocker } from 'electron';
import type { Log } from '../backend/context.ts';
import type { Workspace } from '../backend/workspace/workspace.ts';
import { confirmQuitMidWalk } from './dialogs.ts';

/** Keeps the computer awake during capture, and the window open until the study has been closed. */
export function guardCapture(window: BrowserWindow, workspace: Workspace, log: Log): void {
  let blockerId: number | undefined;
  let midWalk = false;
  workspace.on('capture.state', ({ status, walk }) => {
    midWalk = walk !== null;
    if (status !== 'stopped') blockerId ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (blockerId !== undefined) {
      powerSaveBlocker.stop(blockerId);
      blockerId = undefined;
    }
  });

  let closing = false;
  // Every way of quitting closes the window first, so this one guard covers them all.
  window.on('close', async (event) => {
    event.preventDefault();
    if (closing) return;
    closing = true;
    if (midWalk && !(await confirmQuitMidWalk(window))) {
      closing = false;
      return;
    }
    await workspace.close().catch((error: unknown) => log.error(error, 'The study did not close cleanly'));
    window.destroy();
  });
}
