import { createWriteStream, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Failure } from '../../core/failure.ts';

/** A browser hides where dropped files are, so the page sends copies. They last until the host stops. */
export class Uploads {
  #folder: string | undefined;

  /** Answers with where the copy is. */
  async receive(relativePath: string, body: Readable): Promise<string> {
    this.#folder ??= mkdtempSync(join(tmpdir(), 'walkwave-dropped-'));
    const path = resolve(this.#folder, relativePath);
    if (!path.startsWith(this.#folder + sep))
      throw new Failure('bad-input', `“${relativePath}” is no name for a file.`);
    mkdirSync(dirname(path), { recursive: true });
    await pipeline(body, createWriteStream(path));
    return path;
  }

  clear(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }
}
