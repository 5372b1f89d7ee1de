import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../../core/failure.ts';
import type { InputFile } from './input-file.ts';

const CHUNK_BYTES = 1 << 20;

/** Private copies of files that cannot be read as a stream: studies, and archives within archives. */
export class Scratch {
  #folder: string | undefined;
  #copies = 0;

  /** Answers with where the copy is. `tick` is called as it grows, and may throw to stop it. */
  async copy(file: InputFile, tick: () => void, to = this.#newPath()): Promise<string> {
    async function* chunks(): AsyncGenerator<Uint8Array> {
      for await (const chunk of file.chunks(CHUNK_BYTES)) {
        tick();
        yield chunk;
      }
    }
    try {
      await writeFile(to, chunks());
      return to;
    } catch (error) {
      if (error instanceof Failure) throw error;
      const cause = (error as Error).message;
      throw new Failure(
        'bad-input',
        `No working copy could be made (${cause}).`,
        `Free space in ${tmpdir()}.`,
      );
    }
  }

  clear(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }

  #newPath(): string {
    this.#folder ??= mkdtempSync(join(tmpdir(), 'walkwave-import-'));
    return join(this.#folder, String(++this.#copies));
  }
}
