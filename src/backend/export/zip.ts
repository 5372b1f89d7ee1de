import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  name: string;
  /** Called when the entry's turn comes. */
  bytes(): Iterable<Buffer> | AsyncIterable<Buffer>;
}

/** Entries of any size, stored as they are: noisy CSI is slow to deflate and barely shrinks. */
export async function writeZip(path: string, entries: readonly ZipEntry[]): Promise<void> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  for (const { name, bytes } of entries) {
    zip.addReadStreamLazy(name, { compress: false }, (open) =>
      open(null, Readable.from(bytes(), { objectMode: false }).on('error', fail)),
    );
  }
  zip.end();
  await pipeline(output, createWriteStream(path, { flush: true }));
}
