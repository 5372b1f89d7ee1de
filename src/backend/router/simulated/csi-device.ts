import type { Writable } from 'node:stream';

const RING_RECORDS = 15;
/** A prime, so that cuts fall in every part of a record. */
const PIECE_BYTES = 97;

/** /dev/CSI_dev, with the loop that reads it. */
export class CsiDevice {
  #reader: Writable | null = null;
  /** Opening does not clear the ring, so a reader is first given the last capture's tail. */
  #ring: Uint8Array[] = [];

  /** Whether the reader is behind. The simulation then waits for it, where a real ring would overflow. */
  get congested(): boolean {
    return this.#reader?.writableNeedDrain ?? false;
  }

  open(reader: Writable): void {
    this.#reader = reader;
    if (this.#ring.length > 0) reader.write(Buffer.concat(this.#ring));
  }

  close(reader: Writable): void {
    if (this.#reader === reader) this.#reader = null;
  }

  receive(records: Uint8Array[], inPieces: boolean): void {
    if (!this.#reader || records.length === 0) return;
    this.#ring = records.slice(-RING_RECORDS);
    const bytes = Buffer.concat(records);
    const step = inPieces ? PIECE_BYTES : bytes.length;
    for (let at = 0; at < bytes.length; at += step) this.#reader.write(bytes.subarray(at, at + step));
  }
}
