import { closeSync, copyFileSync, fsyncSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

export interface Scratch extends Disposable {
  /** A new path with this file name, at which there is nothing yet. */
  path(name: string): string;
  /** A copy that may be changed. */
  copyOf(file: string): string;
}

export function scratchFolder(): Scratch {
  const root = mkdtempSync(join(tmpdir(), 'walkwave-bench-'));
  const path = (name: string): string => join(mkdtempSync(join(root, 'case-')), name);
  return {
    path,
    copyOf(file) {
      const copy = path(basename(file));
      copyFileSync(file, copy);
      // Otherwise the first commit to the copy would wait for all of it to reach the disk.
      const descriptor = openSync(copy, 'r+');
      fsyncSync(descriptor);
      closeSync(descriptor);
      return copy;
    },
    [Symbol.dispose]: () => rmSync(root, { recursive: true }),
  };
}
