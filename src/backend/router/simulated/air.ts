import { PAPER_LAYOUT } from '../../../core/csi/layout.ts';
import { encodeRecord, type RecordFields } from '../../../core/formats/atheros/encoder.ts';
import { HEADER } from '../../../core/formats/atheros/record.ts';
import { seededRandom } from '../../../core/math/random.ts';
import type { Fault } from '../../../core/simulation/faults.ts';
import type { SimulatedRoom } from './simulated-room.ts';

export interface Frame {
  timeUs: number;
  transmitter: string;
  channelMhz: number;
  payloadLength: number;
}

const LOST_SHARE = 0.005;
const EMPTY_SHARE = 0.02;
const ONE_STREAM = { ...PAPER_LAYOUT, tx: 1 };
/** The first receive buffer of a block that needed two, which the driver reports as a payload. */
const SPLIT_BLOCK_BYTES = 1924;
/** Faults that strike now and then strike once in this many frames. */
const NOW_AND_THEN = 15;

/** What becomes of a frame between the transmitter and the receiver's CSI device, faults and all. */
export class Air {
  lossless = false;
  readonly #room: SimulatedRoom;
  readonly #faults: ReadonlySet<Fault>;
  readonly #random = seededRandom(80_211);
  #frames = 0;
  #counterOffsetUs = 295_000_000;

  constructor(room: SimulatedRoom, faults: ReadonlySet<Fault>) {
    this.#room = room;
    this.#faults = faults;
  }

  /** Sets the radio's 32-bit counter. */
  setCounter(counterUs: number, timeUs: number): void {
    this.#counterOffsetUs = counterUs - timeUs;
  }

  /** The bytes that the device gives for it, or null if it is never heard. */
  carry({ timeUs, transmitter, channelMhz, payloadLength }: Frame): Uint8Array | null {
    const faults = this.#faults;
    const sequence = this.#frames++ % 4096;
    const luck = this.lossless ? 1 : this.#random.next();
    if (luck < LOST_SHARE || faults.has('deaf-chip') || (faults.has('heavy-loss') && sequence % 10 >= 3))
      return null;

    const wide = faults.has('wide-channel');
    const empty =
      luck < LOST_SHARE + EMPTY_SHARE ||
      wide ||
      faults.has('empty-records') ||
      faults.has('unpatched-sender');
    const layout = faults.has('changing-shape') && sequence % 8 < 3 ? ONE_STREAM : PAPER_LAYOUT;
    const fields: RecordFields = {
      layout: wide ? { ...layout, tx: 0 } : layout,
      iq: empty ? null : this.#room.measure(layout, timeUs),
      deviceUs: faults.has('stuck-clock') ? 0 : Math.round(timeUs + this.#counterOffsetUs) % 2 ** 32,
      rssiDbm: -38 + this.#random.between(-1.5, 1.5),
      channelMhz,
      transmitter,
      sequence,
      payloadLength: wide ? SPLIT_BLOCK_BYTES : payloadLength,
    };
    const byteOrder = faults.has('little-endian') ? 'little' : 'big';
    return this.#damage(
      encodeRecord(fields, { framing: 'device', byteOrder }),
      sequence % NOW_AND_THEN === 0,
    );
  }

  #damage(record: Uint8Array, struck: boolean): Uint8Array {
    const faults = this.#faults;
    const noise = (length: number): Uint8Array => Uint8Array.from({ length }, () => this.#random.below(256));
    if (faults.has('unknown-format')) return noise(record.length);
    if (faults.has('loose-antenna')) record[HEADER.chainRssi + 1]! -= 25;
    if (struck && faults.has('odd-record')) record[HEADER.tx] = 3;
    if (struck && faults.has('wrong-lengths')) record[record.length - 1]! += 2;
    return struck && faults.has('junk')
      ? Buffer.concat([noise(1 + this.#random.below(200)), record])
      : record;
  }
}
