import { stat } from 'node:fs/promises';
import type { ReadOptions } from '../../contract/features/imports.ts';
import type { TimedPacket } from '../../core/csi/packet.ts';
import { Failure } from '../../core/failure.ts';
import { SIDECAR_SUFFIX } from '../../core/formats/csv-sidecar.ts';
import { type DecoderHints, Ledger } from '../../core/formats/decoder.ts';
import type { CaptureFormat } from '../../core/formats/names.ts';
import { HEAD_BYTES, recognise } from '../../core/formats/recognise.ts';
import { Timeline, type TimelineOptions } from '../../core/import/timeline.ts';
import { besideOnDisk, notACapture } from './candidates.ts';
import { kindByName } from './file-kinds.ts';
import { diskFile, type InputFile, unreadable } from './input-file.ts';
import { readSidecar } from './sidecar.ts';

const CHUNK_BYTES = 4 * HEAD_BYTES;

/** Reads one file once, in flat memory. Its fields fill in as `batches` is consumed. */
export class CaptureReader {
  /** Stays undefined, and there are no batches, if the file is no capture. */
  format: CaptureFormat | undefined;
  bytesRead = 0;
  readonly ledger = new Ledger();
  readonly timeline: Timeline;
  readonly file: InputFile;
  readonly #hints: DecoderHints;

  constructor(file: InputFile, options: DecoderHints & TimelineOptions) {
    this.file = file;
    this.#hints = options;
    this.timeline = new Timeline(this.ledger, options);
  }

  /** One for each stretch of the file, so some are empty. Throws at the end if no packet could be used. */
  async *batches(): AsyncGenerator<TimedPacket[]> {
    let recognised: ReturnType<typeof recognise>;
    for await (const chunk of this.file.chunks(CHUNK_BYTES)) {
      recognised ??= recognise(chunk, this.ledger, this.#hints);
      if (!recognised) break;
      this.format = recognised.format;
      this.bytesRead += chunk.length;
      yield this.timeline.place(recognised.decoder.push(chunk));
    }
    if (!recognised) return;
    yield this.timeline.place(recognised.decoder.end());
    this.timeline.end();
    if (this.timeline.packets === 0) {
      const message = ['It holds no usable CSI.', ...this.ledger.notes()].join(' ');
      throw new Failure('bad-input', message, 'Check that the sender was on, at an 802.11n rate.');
    }
  }
}

export async function openCapture(path: string, options: ReadOptions = {}): Promise<CaptureReader> {
  const stats = await stat(path).catch(unreadable(path));
  if (!stats.isFile() || kindByName(path) !== 'capture') {
    const hint = 'Choose one capture file. A folder, zip or study can be imported instead.';
    throw new Failure('bad-input', `${path} is not a capture.`, hint);
  }
  const sidecar = await readSidecar(besideOnDisk(path + SIDECAR_SUFFIX));
  const description = sidecar === 'resampled' ? undefined : sidecar;
  return new CaptureReader(diskFile(path, stats.size), { ...options, ...description });
}

/** The packets of a capture in any format, timed from the first, in batches that are never empty. */
export async function* readCapture(path: string, options: ReadOptions = {}): AsyncGenerator<TimedPacket[]> {
  yield* namedBatches(await openCapture(path, options), path);
}

/** For a file that the user named, and so must be a capture. Failures name it. */
export async function* namedBatches(reader: CaptureReader, path: string): AsyncGenerator<TimedPacket[]> {
  try {
    for await (const batch of reader.batches()) if (batch.length > 0) yield batch;
    if (!reader.format) throw notACapture(reader.file);
  } catch (error) {
    throw error instanceof Failure ? new Failure(error.code, `${path}: ${error.message}`, error.hint) : error;
  }
}
