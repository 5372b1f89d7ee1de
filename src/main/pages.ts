import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { protocol } from 'electron';
import { lookup } from 'mrmime';
import { PAGE_HEADERS } from '../backend/page-headers.ts';
import { RENDERER_FOLDER } from '../backend/shipped-files.ts';

const SCHEME = 'walkwave';

/** Not file://, where module workers, wasm fetches and response headers do not work as in a browser. */
export const PAGE_ROOT = `${SCHEME}://app/`;

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(RENDERER_FOLDER, new URL(url).pathname);
    const type = lookup(path);
    if (!url.startsWith(PAGE_ROOT) || !path.startsWith(RENDERER_FOLDER + sep) || !type || !existsSync(path)) {
      return new Response(null, { status: 404 });
    }
    return new Response(await readFile(path), { headers: { ...PAGE_HEADERS, 'Content-Type': type } });
  });
}
