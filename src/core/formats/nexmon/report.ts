import { Failure } from '../../failure.ts';
import { listed } from '../../words.ts';
import { macAt } from '../mac.ts';
import { CHIP_BY_TAG, CHIPS, type Chip, readValues } from './chips.ts';
import type { CapturedFrame } from './pcap.ts';

/** One UDP packet of the firmware: what one receive core heard of one spatial stream. */
export interface Report {
  timeUs: number;
  transmitter: string;
  sequenceControl: number;
  rssiDbm: number | null;
  core: number;
  stream: number;
  /** [position][real, imaginary], in the order of the FFT. */
  values: Int16Array;
}

/** Ethernet, raw IP, and the two that `tcpdump -i any` writes. */
const LINK_HEADER_BYTES = new Map([
  [1, 14],
  [101, 0],
  [113, 16],
  [276, 20],
]);
const UDP = { protocol: 17, port: 5500, headerBytes: 8 };

const PAYLOAD = { rssi: 2, transmitter: 4, sequence: 10, antennas: 12, channel: 14, chip: 16, values: 18 };
const MAGIC = 0x1111;
const BANDWIDTH_MASK = 0x3800;
const POSITIONS_BY_BANDWIDTH = new Map([
  [0x1000, 64],
  [0x1800, 128],
  [0x2000, 256],
]);

/** Where a frame's CSI payload starts, if it has one. */
export function payloadOf({ view, at, end, linkType }: CapturedFrame): number | undefined {
  const ip = at + (LINK_HEADER_BYTES.get(linkType) ?? Number.POSITIVE_INFINITY);
  if (ip + 20 > end || view.getUint8(ip) >> 4 !== 4 || view.getUint8(ip + 9) !== UDP.protocol)
    return undefined;
  const udp = ip + (view.getUint8(ip) & 0x0f) * 4;
  const payload = udp + UDP.headerBytes;
  if (payload + PAYLOAD.values > end) return undefined;
  return view.getUint16(udp + 2) === UDP.port && view.getUint16(payload) === MAGIC ? payload : undefined;
}

/** Undefined where the payload is shorter than its bandwidth needs. */
export function reportAt({ view, end, timeUs }: CapturedFrame, at: number, chip: Chip): Report | undefined {
  const positions = POSITIONS_BY_BANDWIDTH.get(view.getUint16(at + PAYLOAD.channel, true) & BANDWIDTH_MASK);
  if (!positions || at + PAYLOAD.values + 4 * positions > end) return undefined;
  // Some builds write this field in the other byte order.
  const antennas = view.getUint8(at + PAYLOAD.antennas) | view.getUint8(at + PAYLOAD.antennas + 1);
  const oldFirmware = view.getUint16(at + PAYLOAD.rssi) === MAGIC;
  return {
    timeUs,
    transmitter: macAt(view, at + PAYLOAD.transmitter),
    sequenceControl: view.getUint16(at + PAYLOAD.sequence, true),
    rssiDbm: oldFirmware ? null : view.getInt8(at + PAYLOAD.rssi),
    core: antennas & 7,
    stream: (antennas >> 3) & 7,
    values: readValues(view, at + PAYLOAD.values, positions, chip),
  };
}

export function chipAt({ view }: CapturedFrame, at: number): Chip {
  const tag = view.getUint16(at + PAYLOAD.chip, true);
  const chip = CHIP_BY_TAG.get(tag);
  if (chip) return chip;
  throw new Failure(
    'bad-input',
    `Its chip tag, 0x${tag.toString(16).padStart(4, '0')}, is unknown, and chips pack their values differently.`,
    `Name the chip (--chip). The known ones are ${listed(CHIPS)}.`,
  );
}
