import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

// Found through package.json's "imports", which hold in a checkout, a tarball and an installer.
const pathOf = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));

export const RENDERER_FOLDER: string = dirname(pathOf('#renderer/index.html'));
export const ICON_PATH: string = pathOf('#resources/icon.png');
export const APP_FOLDER: string = dirname(dirname(ICON_PATH));
