// What the built main and preload bundles load in place of `electron`. Its parts take Electron's own types.
import { EventEmitter } from 'node:events';
import type * as Electron from 'electron';

type Handler = Parameters<Electron.IpcMain['handle']>[1];

/** What the app has asked of Electron, and how the stand-in is to answer. */
export const observed = {
  schemes: [] as Electron.CustomScheme[],
  serve: undefined as Parameters<Electron.Protocol['handle']>[1] | undefined,
  permits: undefined as Parameters<Electron.Session['setPermissionCheckHandler']>[0] | undefined,
  menu: [] as Electron.MenuItemConstructorOptions[],
  windows: [] as BrowserWindow[],
  messages: [] as string[],
  openedOutside: [] as string[],
  exposed: new Map<string, unknown>(),
  awake: false,
  quit: false,
  senderUrl: undefined as string | undefined,
  buttonPressed: 0,
};

let ready = false;
const handlers = new Map<string, Handler>();

function requireReady(expected: boolean, call: string): void {
  if (ready !== expected)
    throw new Error(`${call} must be called ${expected ? 'after' : 'before'} the app is ready`);
}

export const app = Object.assign(new EventEmitter(), {
  setPath() {},
  requestSingleInstanceLock: () => true,
  async whenReady() {
    await new Promise(setImmediate);
    ready = true;
  },
  quit() {
    observed.quit = true;
  },
  exit() {},
} satisfies Partial<Electron.App>);

export const protocol: Partial<Electron.Protocol> = {
  registerSchemesAsPrivileged(schemes) {
    requireReady(false, 'registerSchemesAsPrivileged');
    observed.schemes = schemes;
  },
  handle(_scheme, handler) {
    requireReady(true, 'protocol.handle');
    observed.serve = handler;
  },
};

export const session = {
  defaultSession: {
    setPermissionCheckHandler(handler) {
      observed.permits = handler;
    },
    setPermissionRequestHandler() {},
  } satisfies Partial<Electron.Session>,
};

class WebContents extends EventEmitter {
  openWindow: Parameters<Electron.WebContents['setWindowOpenHandler']>[0] | undefined;
  isCrashed: Electron.WebContents['isCrashed'] = () => false;
  send: Electron.WebContents['send'] = (channel, ...values) =>
    ipcRenderer.emit(channel, {}, ...structuredClone(values));
  setWindowOpenHandler: Electron.WebContents['setWindowOpenHandler'] = (handler) => {
    this.openWindow = handler;
  };
}

export class BrowserWindow extends EventEmitter {
  readonly options: Electron.BrowserWindowConstructorOptions;
  readonly webContents = new WebContents();
  readonly loaded: string[] = [];
  #destroyed = false;

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super();
    requireReady(true, 'new BrowserWindow');
    this.options = options;
    observed.windows.push(this);
    app.emit('web-contents-created', {}, this.webContents);
  }

  loadURL: Electron.BrowserWindow['loadURL'] = async (url) => void this.loaded.push(url);
  isDestroyed: Electron.BrowserWindow['isDestroyed'] = () => this.#destroyed;
  isMinimized: Electron.BrowserWindow['isMinimized'] = () => false;
  focus: Electron.BrowserWindow['focus'] = () => {};
  destroy: Electron.BrowserWindow['destroy'] = () => {
    this.#destroyed = true;
    app.emit('window-all-closed');
  };
  close: Electron.BrowserWindow['close'] = () => {
    const event = new Event('close', { cancelable: true });
    this.emit('close', event);
    if (!event.defaultPrevented) this.destroy();
  };
}

export const ipcMain: Partial<Electron.IpcMain> = {
  handle: (channel, handler) => void handlers.set(channel, handler),
};

export const ipcRenderer = Object.assign(new EventEmitter(), {
  async invoke(channel, ...values) {
    const event = {
      senderFrame: { url: observed.senderUrl ?? observed.windows[0]?.loaded[0] },
    } as Electron.IpcMainInvokeEvent;
    return structuredClone(await handlers.get(channel)!(event, ...structuredClone(values)));
  },
} satisfies Partial<Electron.IpcRenderer>);

export const contextBridge: Partial<Electron.ContextBridge> = {
  exposeInMainWorld: (key, api) => void observed.exposed.set(key, api),
};

export const dialog = {
  async showMessageBox(
    _window: Electron.BaseWindow,
    { message }: Electron.MessageBoxOptions,
  ): Promise<Electron.MessageBoxReturnValue> {
    observed.messages.push(message);
    return { response: observed.buttonPressed, checkboxChecked: false };
  },
  showSaveDialog: async (): Promise<Electron.SaveDialogReturnValue> => ({ canceled: true, filePath: '' }),
  showErrorBox: ((title, content) =>
    void observed.messages.push(`${title}: ${content}`)) satisfies Electron.Dialog['showErrorBox'],
};

export const Menu: Partial<typeof Electron.Menu> = {
  buildFromTemplate(template) {
    observed.menu = template as Electron.MenuItemConstructorOptions[];
    return {} as Electron.Menu;
  },
  setApplicationMenu() {},
};

export const powerSaveBlocker: Partial<Electron.PowerSaveBlocker> = {
  start() {
    observed.awake = true;
    return 0;
  },
  stop() {
    observed.awake = false;
    return true;
  },
};

export const shell: Partial<Electron.Shell> = {
  openExternal: async (url) => void observed.openedOutside.push(url),
};
export const nativeTheme: Partial<Electron.NativeTheme> = { shouldUseDarkColors: false };
export const webUtils: Partial<Electron.WebUtils> = { getPathForFile: (file) => `/dropped/${file.name}` };
export const safeStorage: Partial<Electron.SafeStorage> = { isAsyncEncryptionAvailable: async () => false };
