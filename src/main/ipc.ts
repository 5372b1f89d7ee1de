import { type BrowserWindow, ipcMain } from 'electron';
import { IPC, type PathRequest } from '../contract/bridge.ts';
import type { Endpoint } from '../contract/client.ts';
import { choosePaths } from './dialogs.ts';
import { refuseForeignSender } from './security.ts';

export function connectIpc(window: BrowserWindow, endpoint: Endpoint): void {
  ipcMain.handle(IPC.request, (event, name: string, input: unknown) => {
    refuseForeignSender(event);
    return endpoint.request(name, input);
  });
  ipcMain.handle(IPC.choosePaths, (event, request: PathRequest) => {
    refuseForeignSender(event);
    return choosePaths(window, request);
  });
  endpoint.subscribe((event) => sendToPage(window, IPC.event, event));
}

export function sendToPage(window: BrowserWindow, channel: string, message: unknown): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(channel, message);
}
