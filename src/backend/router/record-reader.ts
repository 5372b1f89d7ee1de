import type { Packet } from '../../core/csi/packet.ts';
import { AtherosFramer } from '../../core/formats/atheros/framer.ts';
import { AtherosPackets } from '../../core/formats/atheros/packets.ts';
import {
  type AtherosRecord,
  type ByteOrder,
  HEADER,
  NOISE_FLOOR_DBM,
} from '../../core/formats/atheros/record.ts';

export interface PacketListener {
  packets(packets: Packet[]): void;
  skipped(reason: string): void;
}

/** What has come through a reader, from which a fault can be named. */
export interface Tally {
  bytes: number;
  junkBytes: number;
  byteOrder: ByteOrder | null;
  records: number;
  packets: number;
  /** By reason. */
  skipped: Map<string, number>;
  /** Of the latest record with CSI, for each receive chain. */
  chainRssiDbm: number[];
}

/** Turns a receiver's live bytes into the packets of one transmitter. */
export class RecordReader {
  readonly tally: Tally = {
    bytes: 0,
    junkBytes: 0,
    byteOrder: null,
    records: 0,
    packets: 0,
    skipped: new Map(),
    chainRssiDbm: [],
  };
  readonly #listener: PacketListener;
  /** Both byte orders are tried, until one of them frames a record. */
  #framers: { byteOrder: ByteOrder; framer: AtherosFramer }[];
  #transmitter: string | undefined;
  #decoder: AtherosPackets | undefined;

  /** With no transmitter's MAC, the first whose frames carry CSI is taken. */
  constructor(framing: 'device' | 'datagram', transmitter: string | undefined, listener: PacketListener) {
    this.#framers = (['big', 'little'] as const).map((byteOrder) => ({
      byteOrder,
      framer: new AtherosFramer({ framing, byteOrder }),
    }));
    this.#transmitter = transmitter;
    this.#listener = listener;
  }

  /** Keeps its place in the stream, and nothing else. */
  discard(chunk: Uint8Array): void {
    this.#frame(chunk);
  }

  push(chunk: Uint8Array): void {
    const { tally } = this;
    const records = this.#frame(chunk);
    const { junkBytes } = this.#framers[0]!.framer;
    if (junkBytes > tally.junkBytes) this.#listener.skipped('that could not be framed');
    tally.junkBytes = junkBytes;
    tally.bytes += chunk.length;
    tally.records += records.length;

    const sound = records.findLast((record) => record.csiLength > 0 && record.phyError === 0);
    if (sound) tally.chainRssiDbm = chainRssiOf(sound);
    const packets = this.#currentDecoder().decode(records);
    if (packets.length === 0) return;
    tally.packets += packets.length;
    this.#transmitter ??= packets.at(-1)!.transmitter ?? undefined;
    this.#listener.packets(packets);
  }

  #frame(chunk: Uint8Array): AtherosRecord[] {
    for (const candidate of this.#framers) {
      const records = candidate.framer.push(chunk);
      if (records.length === 0) continue;
      this.#framers = [candidate];
      this.tally.byteOrder = candidate.byteOrder;
      return records;
    }
    return [];
  }

  #currentDecoder(): AtherosPackets {
    if (this.#decoder) return this.#decoder;
    const onSkip = (reason: string): void => {
      this.tally.skipped.set(reason, (this.tally.skipped.get(reason) ?? 0) + 1);
      this.#listener.skipped(reason);
    };
    const decoder = new AtherosPackets(onSkip, { transmitter: this.#transmitter });
    if (this.#transmitter) this.#decoder = decoder;
    return decoder;
  }
}

function chainRssiOf({ view, csiAt, rx }: AtherosRecord): number[] {
  const at = csiAt - HEADER.bytes + HEADER.chainRssi;
  return Array.from({ length: Math.min(rx, 3) }, (_, chain) => view.getUint8(at + chain) + NOISE_FLOOR_DBM);
}
