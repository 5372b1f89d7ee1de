import { FrameCarrier, viewOf } from '../bytes.ts';

/** One captured frame. It points into the bytes that it was read from. */
export interface CapturedFrame {
  view: DataView;
  at: number;
  end: number;
  linkType: number;
  timeUs: number;
}

interface Link {
  linkType: number;
  ticksPerUs: number;
}

/** Classic pcap's first word, and the ticks in a microsecond that it stands for. */
const CLASSIC_MAGIC = new Map([
  [0xa1b2c3d4, 1],
  [0xa1b23c4d, 1000],
]);
const CLASSIC = { fileHeaderBytes: 24, linkType: 20, frameHeaderBytes: 16 };

const BLOCK = { section: 0x0a0d0d0a, interface: 1, packet: 6 };
const BYTE_ORDER_MAGIC = 0x1a2b3c4d;
const RESOLUTION_OPTION = 9;
const MAX_LINKS = 1024;

/** Above the largest snap length of tcpdump. */
const MAX_BLOCK_BYTES = 300_000;

const INCOMPLETE = 0;
const DAMAGED = -1;

export function isPcap(head: Uint8Array): boolean {
  if (head.length < CLASSIC.fileHeaderBytes) return false;
  const view = viewOf(head);
  return [true, false].some(
    (little) =>
      CLASSIC_MAGIC.has(view.getUint32(0, little)) ||
      (view.getUint32(0) === BLOCK.section && view.getUint32(8, little) === BYTE_ORDER_MAGIC),
  );
}

/** Streams the frames of a pcap or pcapng file. */
export class PcapReader {
  readonly #carrier = new FrameCarrier();
  #read = this.#readFileHeader;
  #little = true;
  #links: Link[] = [];
  #frames: CapturedFrame[] = [];
  /** Nothing marks where a frame starts, so all that follows a wrong length is lost. */
  #lostBytes = 0;

  push(chunk: Uint8Array): CapturedFrame[] {
    this.#frames = [];
    this.#carrier.push(chunk, (view, at) => {
      while (this.#lostBytes === 0) {
        const length = this.#read(view, at);
        if (length === INCOMPLETE) return at;
        if (length === DAMAGED) break;
        at += length;
      }
      this.#lostBytes += view.byteLength - at;
      return view.byteLength;
    });
    return this.#frames;
  }

  /** Answers with the number of bytes after the last whole frame. */
  end(): number {
    return this.#lostBytes + this.#carrier.takeTail().length;
  }

  #readFileHeader(view: DataView, at: number): number {
    if (at + CLASSIC.fileHeaderBytes > view.byteLength) return INCOMPLETE;
    if (view.getUint32(at) === BLOCK.section) {
      this.#read = this.#readBlock;
      return this.#read(view, at);
    }
    this.#little = CLASSIC_MAGIC.has(view.getUint32(at, true));
    const ticksPerUs = CLASSIC_MAGIC.get(view.getUint32(at, this.#little))!;
    this.#links = [{ linkType: view.getUint32(at + CLASSIC.linkType, this.#little) & 0xffff, ticksPerUs }];
    this.#read = this.#readClassicFrame;
    return CLASSIC.fileHeaderBytes;
  }

  #readClassicFrame(view: DataView, at: number): number {
    if (at + CLASSIC.frameHeaderBytes > view.byteLength) return INCOMPLETE;
    const word = (index: number): number => view.getUint32(at + 4 * index, this.#little);
    const length = CLASSIC.frameHeaderBytes + word(2);
    if (length > MAX_BLOCK_BYTES) return DAMAGED;
    if (at + length > view.byteLength) return INCOMPLETE;
    const { linkType, ticksPerUs } = this.#links[0]!;
    const timeUs = word(0) * 1e6 + Math.floor(word(1) / ticksPerUs);
    this.#frames.push({ view, at: at + CLASSIC.frameHeaderBytes, end: at + length, linkType, timeUs });
    return length;
  }

  #readBlock(view: DataView, at: number): number {
    if (at + 12 > view.byteLength) return INCOMPLETE;
    const word = (index: number): number => view.getUint32(at + 4 * index, this.#little);
    if (word(0) === BLOCK.section) {
      this.#little = view.getUint32(at + 8, true) === BYTE_ORDER_MAGIC;
      this.#links = [];
    }
    const length = word(1);
    if (length < 12 || length > MAX_BLOCK_BYTES || this.#links.length > MAX_LINKS) return DAMAGED;
    if (at + length > view.byteLength) return INCOMPLETE;
    if (word(0) === BLOCK.interface) this.#links.push(this.#linkAt(view, at, at + length));
    if (word(0) !== BLOCK.packet) return length;
    const link = this.#links[word(2)];
    if (length < 32 || !link || 32 + word(5) > length) return DAMAGED;
    const timeUs = Math.round((word(3) * 2 ** 32 + word(4)) / link.ticksPerUs) % Number.MAX_SAFE_INTEGER;
    this.#frames.push({ view, at: at + 28, end: at + 28 + word(5), linkType: link.linkType, timeUs });
    return length;
  }

  #linkAt(view: DataView, at: number, end: number): Link {
    const link = { linkType: view.getUint16(at + 8, this.#little), ticksPerUs: 1 };
    for (let option = at + 16; option + 8 < end; ) {
      if (view.getUint16(option, this.#little) === RESOLUTION_OPTION) {
        const power = view.getUint8(option + 4);
        link.ticksPerUs = (power & 0x80 ? 2 : 10) ** (power & 0x7f) / 1e6;
      }
      option += 4 + Math.ceil(view.getUint16(option + 2, this.#little) / 4) * 4;
    }
    return link;
  }
}
