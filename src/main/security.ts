import { app, type IpcMainInvokeEvent, session, shell } from 'electron';
import { PAGE_ROOT } from './pages.ts';

const GRANTED_PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen', 'screen-wake-lock'];

/** The only links in the app go to the paper and its data, and open in the user's browser. */
const OUTSIDE_LINKS = 'https://doi.org/';

/** Must run before a window is made. */
export function restrictPages(): void {
  const granted = (permission: string): boolean => GRANTED_PERMISSIONS.includes(permission);
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => granted(permission));
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(granted(permission)),
  );
  app.on('web-contents-created', (_event, contents) => {
    // The page's own `location.reload()` comes through here too.
    contents.on('will-navigate', (event) => event.url.startsWith(PAGE_ROOT) || event.preventDefault());
    contents.setWindowOpenHandler(({ url }) => {
      if (url.startsWith(OUTSIDE_LINKS)) void shell.openExternal(url);
      return { action: 'deny' };
    });
  });
}

export function refuseForeignSender({ senderFrame }: IpcMainInvokeEvent): void {
  if (!senderFrame?.url.startsWith(PAGE_ROOT)) throw new Error('Refused a message from another page.');
}
