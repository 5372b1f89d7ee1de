import { FrameCarrier } from './bytes.ts';
import { type DecodedPacket, type Decoder, Ledger } from './decoder.ts';
import { sharedLayout } from './layouts.ts';

// A record of the Linux 802.11n CSI Tool is a big-endian length, a code, and a little-endian body.
const BODY = { clock: 0, rx: 8, tx: 9, rssi: 10, gain: 14, antennas: 15, size: 16, rate: 18, matrix: 20 };
const PREFIX_BYTES = 3;
const CSI_CODE = 0xbb;
const WIDE_CHANNEL_FLAG = 0x0800;
const MAX_RECORD_BYTES = 8192;
const RSSI_OFFSET_DB = 44;

const TONES = 30;
const stepped = (first: number, step: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index * step);
const NARROW_SUBCARRIERS = [...stepped(-28, 2, 14), ...stepped(-1, 2, 15), 28];
const WIDE_SUBCARRIERS = stepped(-58, 4, TONES);

/** A log of the Intel 5300. Values are the radio's own, unscaled. */
export function openIntelLog(head: Uint8Array, ledger: Ledger): Decoder | undefined {
  const probe = new IntelLog(new Ledger());
  const fits = probe.push(head).length > 0 && probe.junkBytes < head.length / 2;
  return fits ? new IntelLog(ledger) : undefined;
}

class IntelLog implements Decoder {
  junkBytes = 0;
  readonly #ledger: Ledger;
  readonly #carrier = new FrameCarrier();
  /** Other kinds of record cannot be checked, so after junk only CSI shows where records start. */
  #inStep = true;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  push(chunk: Uint8Array): DecodedPacket[] {
    const packets: DecodedPacket[] = [];
    this.#carrier.push(chunk, (view, at) => this.#scan(view, at, packets));
    return packets;
  }

  end(): DecodedPacket[] {
    this.#ledger.leftOver({ junkBytes: this.junkBytes, cutOffBytes: this.#carrier.takeTail().length });
    return [];
  }

  #scan(view: DataView, at: number, packets: DecodedPacket[]): number {
    while (at + PREFIX_BYTES + BODY.matrix <= view.byteLength) {
      const length = 2 + view.getUint16(at);
      const isCsi = view.getUint8(at + 2) === CSI_CODE;
      this.#inStep = isCsi
        ? holdsMatrix(view, at + PREFIX_BYTES, length - PREFIX_BYTES)
        : this.#inStep && length >= PREFIX_BYTES && length <= MAX_RECORD_BYTES;
      if (!this.#inStep) {
        this.junkBytes++;
        at++;
        continue;
      }
      if (at + length > view.byteLength) break;
      this.#ledger.records++;
      if (isCsi) {
        this.#ledger.recordsWithCsi++;
        packets.push(packetAt(view, at + PREFIX_BYTES));
      } else this.#ledger.skip('with no CSI');
      at += length;
    }
    return at;
  }
}

function holdsMatrix(view: DataView, body: number, bodyBytes: number): boolean {
  const [rx, tx] = [view.getUint8(body + BODY.rx), view.getUint8(body + BODY.tx)];
  const size = Math.ceil((TONES * (3 + 16 * rx * tx)) / 8);
  const padding = bodyBytes - BODY.matrix - size;
  const antennasExist = rx >= 1 && rx <= 3 && tx >= 1 && tx <= 3;
  return antennasExist && view.getUint16(body + BODY.size, true) === size && padding >= 0 && padding < 8;
}

function packetAt(view: DataView, body: number): DecodedPacket {
  const tx = view.getUint8(body + BODY.tx);
  const antennas = antennasOfRows(view.getUint8(body + BODY.antennas), view.getUint8(body + BODY.rx));
  const rx = Math.max(...antennas) + 1;
  const iq = new Int16Array(tx * rx * TONES * 2);
  let bit = (body + BODY.matrix) * 8;
  for (let tone = 0; tone < TONES; tone++) {
    bit += 3;
    for (const antenna of antennas) {
      for (let stream = 0; stream < tx; stream++, bit += 16) {
        const to = ((stream * rx + antenna) * TONES + tone) * 2;
        iq[to] = signedByteAt(view, bit);
        iq[to + 1] = signedByteAt(view, bit + 8);
      }
    }
  }
  const wide = view.getUint16(body + BODY.rate, true) & WIDE_CHANNEL_FLAG;
  return {
    layout: sharedLayout(tx, rx, wide ? WIDE_SUBCARRIERS : NARROW_SUBCARRIERS),
    iq,
    deviceUs: view.getUint32(body + BODY.clock, true),
    // The log's counter counts reports to the host, not frames on the air.
    sequence: null,
    rssiDbm: rssiDbmAt(view, body),
    transmitter: null,
  };
}

/** The radio orders rows by strength, so their antennas change from one record to the next. */
function antennasOfRows(map: number, rows: number): number[] {
  const antennas = stepped(0, 2, rows).map((shift) => (map >> shift) & 3);
  const sound = new Set(antennas).size === rows && !antennas.includes(3);
  return sound && rows > 1 ? antennas : stepped(0, 1, rows);
}

function signedByteAt(view: DataView, bit: number): number {
  return (view.getUint16(bit >> 3, true) << (24 - (bit & 7))) >> 24;
}

function rssiDbmAt(view: DataView, body: number): number | null {
  let power = 0;
  for (let antenna = 0; antenna < 3; antenna++) {
    const rssi = view.getUint8(body + BODY.rssi + antenna);
    if (rssi > 0) power += 10 ** (rssi / 10);
  }
  return power > 0 ? 10 * Math.log10(power) - RSSI_OFFSET_DB - view.getUint8(body + BODY.gain) : null;
}
