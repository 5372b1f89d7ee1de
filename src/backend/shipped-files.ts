import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Found through package.json's "imports", which hold in the source, a build, a tarball and an installer. */
export const APP_FOLDER: string = dirname(fileURLToPath(import.meta.resolve('#manifest')));

export const RENDERER_FOLDER: string = join(APP_FOLDER, 'out', 'renderer');
export const PRELOAD_PATH: string = join(APP_FOLDER, 'out', 'preload', 'index.cjs');
export const ICON_PATH: string = join(APP_FOLDER, 'resources', 'icon.png');
