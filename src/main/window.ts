import { BrowserWindow, nativeTheme } from 'electron';
import type { Log } from '../backend/context.ts';
import { ICON_PATH, PRELOAD_PATH } from '../backend/shipped-files.ts';
import { PAGE_ROOT } from './pages.ts';

/** Keeps a page that crashes as it loads from taking a whole core. */
const RELOAD_DELAY_MS = 500;

export function createWindow(log: Log): BrowserWindow {
  const window = new BrowserWindow({
    name: 'studio',
    windowStatePersistence: true,
    width: 1360,
    height: 820,
    minWidth: 1024,
    minHeight: 640,
    icon: ICON_PATH,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0e1117' : '#f4f6f9',
    webPreferences: {
      preload: PRELOAD_PATH,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // Beeps must keep time behind other windows.
      backgroundThrottling: false,
      // It would download dictionaries, and nothing may connect unasked.
      spellcheck: false,
    },
  });
  const load = (): void => {
    if (window.isDestroyed()) return;
    window
      .loadURL(`${PAGE_ROOT}index.html`)
      .catch((error: unknown) => log.error(error, 'The page did not load'));
  };
  // Capture runs in this process, so it goes on while the page comes back.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    log.error(reason, 'The page crashed');
    setTimeout(load, RELOAD_DELAY_MS);
  });
  load();
  return window;
}
