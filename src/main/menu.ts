import { type BrowserWindow, type MenuItemConstructorOptions as Item, Menu, shell } from 'electron';
import { logPath } from '../backend/host.ts';
import { IPC, type MenuAction } from '../contract/bridge.ts';
import type { Client } from '../contract/client.ts';
import { SCREEN_NAMES } from '../contract/screens.ts';
import { capitalised } from '../core/words.ts';
import { sendToPage } from './ipc.ts';

/** Built again whenever another study is opened, to keep the recent ones current. */
export async function installMenu(
  window: BrowserWindow,
  workspace: Client,
  openStudy: (path: string) => void,
): Promise<void> {
  const send = (action: MenuAction): void => sendToPage(window, IPC.menu, action);
  const install = async (): Promise<void> => {
    const { recent } = await workspace.call('workspace.state');
    // A lone & would be taken for a mnemonic.
    const recentItems = recent.map((path) => ({
      label: path.replaceAll('&', '&&'),
      click: () => openStudy(path),
    }));
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(send, recentItems)));
  };
  workspace.on('workspace.opened', install);
  await install();
}

function template(send: (action: MenuAction) => void, recentItems: Item[]): Item[] {
  const onMac = process.platform === 'darwin';
  const separator: Item = { type: 'separator' };
  // A key that the page handles itself never reaches the menu, so nothing is done twice.
  const item = (label: string, action: MenuAction, accelerator: string): Item => ({
    label,
    accelerator,
    click: () => send(action),
  });
  return [
    ...(onMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('New Study…', 'new-study', 'CmdOrCtrl+N'),
        item('Open Study…', 'open-study', 'CmdOrCtrl+O'),
        { label: 'Open Recent', submenu: recentItems, enabled: recentItems.length > 0 },
        separator,
        item('Import…', 'go:import', 'CmdOrCtrl+I'),
        item('Export…', 'go:export', 'CmdOrCtrl+E'),
        item('Back Up Now', 'back-up', 'CmdOrCtrl+B'),
        separator,
        { role: onMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('Undo', 'undo', 'CmdOrCtrl+Z'),
        item('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        ...SCREEN_NAMES.map((name, index) =>
          item(capitalised(name), `go:${name}`, `CmdOrCtrl+${(index + 1) % 10}`),
        ),
        separator,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom', accelerator: 'CmdOrCtrl+Shift+0' },
        { role: 'togglefullscreen' },
        separator,
        { role: 'reload' },
        { role: 'toggleDevTools' },
      ],
    },
    ...(onMac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [
        item('Keys', 'keys', 'F1'),
        { label: 'Show the Log', click: () => shell.showItemInFolder(logPath()) },
        { role: 'about' },
      ],
    },
  ];
}
