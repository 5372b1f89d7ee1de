import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { constants, crc32, createInflateRaw } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { Failure } from '../../core/failure.ts';
import type { InputFile } from './input-file.ts';

const [STORED, DEFLATED] = [0, 8];

export interface ZipEntry {
  segments: string[];
  file: InputFile;
}

/** The archive stays open, for its entries to be read, until it is closed. */
export async function openZip(path: string): Promise<{ entries: AsyncGenerator<ZipEntry>; close(): void }> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(damaged);
  return { entries: entriesOf(zip, path), close: () => zip.close() };
}

async function* entriesOf(zip: ZipFile, path: string): AsyncGenerator<ZipEntry> {
  try {
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith('/')) continue;
      const chunks = (chunkBytes: number): AsyncGenerator<Uint8Array> => unpack(zip, path, entry, chunkBytes);
      const segments = entry.fileName.split('/').filter((segment) => segment !== '' && segment !== '.');
      if (segments.length > 0)
        yield { segments, file: { bytes: entry.uncompressedSize, diskPath: null, chunks } };
    }
  } catch (error) {
    damaged(error);
  }
}

async function* unpack(
  zip: ZipFile,
  path: string,
  entry: Entry,
  chunkBytes: number,
): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
    const cause = entry.isEncrypted() ? 'has a password' : 'is compressed by an unusual method';
    throw new Failure('bad-input', `It ${cause}.`, 'Unpack the archive, and import the folder.');
  }
  if (entry.compressedSize === 0) return;
  const partBytes = Math.min(chunkBytes, entry.uncompressedSize + constants.Z_MIN_CHUNK);
  let [parts, waiting, total, checksum] = [[] as Buffer[], 0, 0, 0];
  try {
    for await (const part of await openEntry(zip, path, entry, partBytes)) {
      total += part.length;
      if (total > entry.uncompressedSize) throw new Error('a file is larger than its index says');
      checksum = crc32(part, checksum);
      parts.push(part);
      waiting += part.length;
      if (waiting < chunkBytes) continue;
      yield parts.length === 1 ? part : Buffer.concat(parts);
      [parts, waiting] = [[], 0];
    }
    if (checksum !== entry.crc32) throw new Error('a file fails its checksum');
  } catch (error) {
    damaged(error);
  }
  if (waiting > 0) yield Buffer.concat(parts);
}

/** yauzl's own streams go 16 KB at a time, and each step waits for this thread. Ours inflate while it decodes. */
async function openEntry(zip: ZipFile, path: string, entry: Entry, chunkSize: number): Promise<Readable> {
  const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = createReadStream(path, {
    start,
    end: start + entry.compressedSize - 1,
    highWaterMark: chunkSize,
  });
  if (entry.compressionMethod === STORED) return packed;
  // The reader of the last stream hears of any error.
  return pipeline(packed, createInflateRaw({ chunkSize }), () => {});
}

function damaged(error: unknown): never {
  const cause = (error as Error).message.replace(/\.$/, '');
  throw new Failure('bad-input', `The archive is damaged (${cause}).`, 'Download or pack it again.');
}
