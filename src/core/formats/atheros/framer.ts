import { FrameCarrier } from '../bytes.ts';
import { type AtherosRecord, type ByteOrder, HEADER, recordAt } from './record.ts';

/** The bytes that each carrier puts before and after a record, to give its length. */
export const FRAMINGS = {
  /** A file of `recvCSI`. */
  log: { before: 2, after: 0 },
  /** `/dev/CSI_dev`. */
  device: { before: 0, after: 2 },
  /** `client_main`: the device's bytes behind a little-endian count of them. */
  tcp: { before: 4, after: 2 },
  /** The paper's `recvCSI2`: like a log, but nothing carries over from one datagram to the next. */
  datagram: { before: 2, after: 0 },
} as const;

export interface Wire {
  framing: keyof typeof FRAMINGS;
  byteOrder: ByteOrder;
}

/** Above the driver's own buffers. */
const MAX_CSI_BYTES = 4096;
const MAX_RECORD_BYTES = 16_384;

const NOT_A_FRAME = 0;
const INCOMPLETE = -1;

/** Cuts a stream into records, however it is chunked, and finds its place again after junk. */
export class AtherosFramer {
  /** Bytes that belonged to no record. */
  junkBytes = 0;
  readonly #framing: Wire['framing'];
  readonly #before: number;
  readonly #after: number;
  readonly #little: boolean;
  readonly #carrier = new FrameCarrier();

  constructor({ framing, byteOrder }: Wire) {
    this.#framing = framing;
    this.#before = FRAMINGS[framing].before;
    this.#after = FRAMINGS[framing].after;
    this.#little = byteOrder === 'little';
  }

  /** The records point into `chunk`: use them before reusing it. */
  push(chunk: Uint8Array): AtherosRecord[] {
    const records: AtherosRecord[] = [];
    this.#carrier.push(chunk, (view, at) => this.#scan(view, at, records));
    if (this.#framing === 'datagram') this.junkBytes += this.end();
    return records;
  }

  /** Answers with the length of the record that was cut off, if one was. */
  end(): number {
    return this.#carrier.takeTail().length;
  }

  #scan(view: DataView, at: number, records: AtherosRecord[]): number {
    for (;;) {
      const length = this.#frameLength(view, at);
      if (length === INCOMPLETE) return at;
      if (length === NOT_A_FRAME) this.junkBytes++;
      else records.push(recordAt(view, at + this.#before, this.#little));
      at += length || 1;
    }
  }

  #frameLength(view: DataView, at: number): number {
    const start = at + this.#before;
    if (start + HEADER.bytes > view.byteLength) return INCOMPLETE;
    const csiLength = view.getUint16(start + HEADER.csiLength, this.#little);
    const length = HEADER.bytes + csiLength + view.getUint16(start + HEADER.payloadLength, this.#little);
    if (csiLength > MAX_CSI_BYTES || length > MAX_RECORD_BYTES || !this.#opens(view, at, length)) {
      return NOT_A_FRAME;
    }
    if (start + length + this.#after > view.byteLength) return INCOMPLETE;
    if (this.#after > 0 && view.getUint16(start + length, this.#little) !== length) return NOT_A_FRAME;
    return this.#before + length + this.#after;
  }

  #opens(view: DataView, at: number, length: number): boolean {
    if (this.#framing === 'tcp') return view.getUint32(at, true) === length + this.#after;
    if (this.#framing !== 'device') return view.getUint16(at, this.#little) === length;
    // With no length in front, junk must be told from a header at once, or it would hold up a live stream.
    const channelMhz = view.getUint16(at + HEADER.channel, this.#little);
    const inBand = (channelMhz >= 2312 && channelMhz <= 2732) || (channelMhz >= 4900 && channelMhz <= 6100);
    const clockHas32Bits = view.getUint32(at + HEADER.timestamp + (this.#little ? 4 : 0)) === 0;
    const rateIs11n = view.getUint8(at + HEADER.rate) >= 0x80;
    return inBand && view.getUint8(at + HEADER.bandwidth) <= 1 && (clockHas32Bits || rateIs11n);
  }
}

/** The framing and byte order that explain most of `bytes`, if any explains half. A datagram reads as a log. */
export function detectWire(bytes: Uint8Array): Wire | undefined {
  let best: Wire | undefined;
  let leastJunk = bytes.length / 2;
  for (const framing of ['log', 'device', 'tcp'] as const) {
    for (const byteOrder of ['big', 'little'] as const) {
      const framer = new AtherosFramer({ framing, byteOrder });
      if (framer.push(bytes).length === 0 || framer.junkBytes >= leastJunk) continue;
      [best, leastJunk] = [{ framing, byteOrder }, framer.junkBytes];
    }
  }
  return best;
}
