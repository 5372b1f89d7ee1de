import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { FolderListing } from '../../contract/features/workspace.ts';
import { Failure } from '../../core/failure.ts';
import { byName } from '../../core/words.ts';

export function browse(path: string): FolderListing {
  const folder = resolve(path);
  if (!isFolder(folder)) throw new Failure('not-found', `There is no folder at ${folder}.`);
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .map((entry) => ({
      name: entry.name,
      isFolder: entry.isSymbolicLink() ? isFolder(join(folder, entry.name)) : entry.isDirectory(),
    }))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName(a.name, b.name));
  return { folder, parent: dirname(folder), separator: sep, entries };
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
