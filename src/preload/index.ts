import { contextBridge, type IpcRendererEvent, ipcRenderer, webUtils } from 'electron';
import { type Bridge, IPC } from '../contract/bridge.ts';

/** The page gets the message alone: the event would hand it `ipcRenderer`. */
function listen<Message>(channel: string, listener: (message: Message) => void): () => void {
  const forward = (_event: IpcRendererEvent, message: Message): void => listener(message);
  ipcRenderer.on(channel, forward);
  return () => void ipcRenderer.off(channel, forward);
}

const bridge: Bridge<File> = {
  request: (name, input) => ipcRenderer.invoke(IPC.request, name, input),
  subscribe: (listener) => listen(IPC.event, listener),
  choosePaths: (request) => ipcRenderer.invoke(IPC.choosePaths, request),
  pathOf: (file) => webUtils.getPathForFile(file),
  onMenu: (listener) => listen(IPC.menu, listener),
};

contextBridge.exposeInMainWorld('walkwave', bridge);
