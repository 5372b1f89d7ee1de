import { open } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { Failure } from '../../core/failure.ts';

/** A file on disk or in an archive. */
export interface InputFile {
  bytes: number;
  /** Null inside an archive. */
  diskPath: string | null;
  /** Every chunk but the last has `chunkBytes` or more. Each is only good until the next is asked for. */
  chunks(chunkBytes: number): AsyncGenerator<Uint8Array>;
}

export function diskFile(path: string, bytes: number): InputFile {
  return { bytes, diskPath: path, chunks: (chunkBytes) => readAhead(path, Math.min(chunkBytes, bytes + 1)) };
}

/** The system fills one buffer while the other is being decoded. */
async function* readAhead(path: string, chunkBytes: number): AsyncGenerator<Uint8Array> {
  const file = await open(path).catch(unreadable('It'));
  const buffers = [new Uint8Array(chunkBytes), new Uint8Array(chunkBytes)];
  const read = (turn: number): Promise<Uint8Array> => {
    const chunk = file
      .read(buffers[turn % 2]!)
      .then(({ buffer, bytesRead }) => buffer.subarray(0, bytesRead), unreadable('It'));
    // A consumer that stops early never awaits the read ahead.
    chunk.catch(() => {});
    return chunk;
  };
  try {
    for (let turn = 0, ahead = read(turn); ; ) {
      const chunk = await ahead;
      if (chunk.length === 0) return;
      ahead = read(++turn);
      yield chunk;
    }
  } finally {
    await file.close();
  }
}

export async function headOf(file: InputFile, bytes: number): Promise<Uint8Array> {
  for await (const chunk of file.chunks(bytes)) return chunk;
  return new Uint8Array(0);
}

/** Rethrows an error of the file system in words. */
export function unreadable(subject: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    const code = error.code === 'ENOENT' ? 'not-found' : 'bad-input';
    throw new Failure(code, `${subject} cannot be read: ${cause}.`, 'Check the path and its permissions.');
  };
}
