import { resolve } from 'node:path';
import { app, dialog } from 'electron';
import { fileLog } from '../backend/file-log.ts';
import { createHost, logPath } from '../backend/host.ts';
import { Workspace } from '../backend/workspace/workspace.ts';
import { problemOf } from '../contract/errors.ts';
import { STUDY_EXTENSION } from '../contract/features/workspace.ts';
import { guardCapture } from './capture-guard.ts';
import { showProblem } from './dialogs.ts';
import { connectIpc } from './ipc.ts';
import { installMenu } from './menu.ts';
import { registerScheme, servePages } from './pages.ts';
import { restrictPages } from './security.ts';
import { systemVault } from './vault.ts';
import { createWindow } from './window.ts';

const studyArgument = process.argv.find((argument) => argument.toLowerCase().endsWith(`.${STUDY_EXTENSION}`));
let studyToOpen = studyArgument && resolve(studyArgument);
let openStudy = (path: string | undefined): void => {
  studyToOpen = path ?? studyToOpen;
};

async function start(): Promise<void> {
  const log = fileLog(logPath());
  // Electron's own handler shows a dialog that would block this thread, and capture with it.
  process.on('uncaughtException', (error) => log.error(error, 'Uncaught error'));
  const workspace = new Workspace({ ...createHost(log), vault: systemVault });
  await workspace.resume(studyToOpen);

  servePages();
  restrictPages();
  const window = createWindow(log);
  connectIpc(window, workspace);
  guardCapture(window, workspace, log);
  openStudy = (path) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    if (path) workspace.open(path).catch((error: unknown) => showProblem(window, error));
  };
  await installMenu(window, workspace, openStudy);
}

// The instance lock is per data folder, so separate homes can run side by side.
if (process.env.WALKWAVE_HOME) app.setPath('userData', resolve(process.env.WALKWAVE_HOME, 'window'));

if (app.requestSingleInstanceLock({ study: studyToOpen })) {
  registerScheme();
  app.on('second-instance', (_event, _argv, _folder, data) => openStudy((data as { study?: string }).study));
  // macOS sends this before the app is ready when a study is double-clicked.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openStudy(path);
  });
  app.on('window-all-closed', () => app.quit());
  // Not awaited: Electron only becomes ready once this module has finished loading.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox('Walkwave could not start', problemOf(error).message);
      app.exit(1);
    });
} else {
  app.quit();
}
