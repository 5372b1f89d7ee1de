import { range } from '../../src/core/math/statistics.ts';

// Writers for the formats that Walkwave only reads, laid out from each tool's own description.

export type Complex = [real: number, imaginary: number];

export interface IntelRecord {
  tx: number;
  /** The physical antenna of each row. */
  antennas: number[];
  clockUs: number;
  wide?: boolean;
  valueOf(tx: number, antenna: number, tone: number): Complex;
}

export function intelRecord({ tx, antennas, clockUs, wide, valueOf: value }: IntelRecord) {
  const bits: number[] = [];
  const push = (byte: number) => bits.push(...range(8).map((bit) => (byte >> bit) & 1));
  for (const tone of range(30)) {
    bits.push(1, 1, 1);
    for (const antenna of antennas)
      for (const stream of range(tx)) value(stream, antenna, tone).forEach(push);
  }
  const size = Math.ceil(bits.length / 8);
  const record = Buffer.alloc(23 + size);
  record.writeUInt16BE(21 + size);
  record[2] = 0xbb;
  record.writeUInt32LE(clockUs, 3);
  record.set([antennas.length, tx, 40, 0, 0, 0x81, 30], 11);
  record[18] = antennas.reduce((map, antenna, row) => map | (antenna << (2 * row)), 0);
  record.writeUInt16LE(size, 19);
  record.writeUInt16LE(wide ? 0x0901 : 0x0101, 21);
  for (const [position, bit] of bits.entries()) record[23 + (position >> 3)] |= bit << (position & 7);
  return record;
}

export interface NexmonReport {
  timeUs: number;
  sequence: number;
  core: number;
  stream: number;
  positions: 64 | 128 | 256;
  chipTag?: number;
  valueOf(subcarrier: number): Complex;
}

function ethernetFrame({ sequence, core, stream, positions, chipTag = 0x65, valueOf: value }: NexmonReport) {
  const frame = Buffer.alloc(60 + 4 * positions);
  frame.set([0x08, 0x00, 0x45], 12);
  frame[23] = 17;
  frame.writeUInt16BE(5500, 36);
  frame.set([0x11, 0x11, 0xc4, 0x88, 2, 0, 0, 0, 0, 1], 42);
  frame.writeUInt16LE(sequence << 4, 52);
  frame.writeUInt16LE(core | (stream << 3), 54);
  frame.writeUInt16LE({ 64: 0x1006, 128: 0x1826, 256: 0xe02a }[positions], 56);
  frame.writeUInt16LE(chipTag, 58);
  for (const position of range(positions)) {
    const [real, imaginary] = value(position < positions / 2 ? position : position - positions);
    frame.writeInt16LE(real, 60 + 4 * position);
    frame.writeInt16LE(imaginary, 62 + 4 * position);
  }
  return frame;
}

export const CONTAINERS = ['pcap', 'big-endian pcap', 'nanosecond pcap', 'pcapng'] as const;

export function nexmonCapture(reports: NexmonReport[], container: (typeof CONTAINERS)[number] = 'pcap') {
  const words = (...values: number[]) => {
    const bytes = Buffer.from(Uint32Array.from(values).buffer);
    return container === 'big-endian pcap' ? bytes.swap32() : bytes;
  };
  const ticksPerUs = container === 'nanosecond pcap' ? 1000 : 1;
  const opening =
    container === 'pcapng'
      ? words(0x0a0d0d0a, 28, 0x1a2b3c4d, 1, -1, -1, 28, 1, 32, 1, 0, 0x0001_0009, 9, 0, 32)
      : words(ticksPerUs === 1 ? 0xa1b2c3d4 : 0xa1b23c4d, 0x0004_0002, 0, 0, 0x40000, 1);
  const records = reports.flatMap((report) => {
    const [frame, { timeUs }] = [ethernetFrame(report), report];
    const { length } = frame;
    if (container !== 'pcapng')
      return [words(timeUs / 1e6, (timeUs % 1e6) * ticksPerUs, length, length), frame];
    const timeNs = timeUs * 1000;
    return [words(6, length + 32, 0, timeNs / 2 ** 32, timeNs, length, length), frame, words(length + 32)];
  });
  return Buffer.concat([opening, ...records]);
}

export const ESP32_VARIANTS = ['tool', 'classic', 'c5', 'console-list', 'console-base64'] as const;

export interface Esp32Packet {
  clockUs: number;
  /** In the order printed. */
  values: Complex[];
  secondary?: number;
  firstWord?: number;
}

export function esp32Line(variant: (typeof ESP32_VARIANTS)[number], packet: Esp32Packet) {
  const { clockUs, secondary = 0, firstWord = 0 } = packet;
  const values = packet.values.flatMap(([real, imaginary]) => [imaginary, real]);
  const mac = '02:00:00:00:00:0A';
  const radio = `${mac},-52,11,1,0,0,1,1,0,0,0,0,-93,0,6,${secondary},${clockUs | 0},0,101,0`;
  const take = `CSI_DATA,7,2025-04-01 10:00:00.123,3,Sit,${radio},20,4,${values.length},${firstWord}`;
  return {
    tool: `CSI_DATA,AP,${radio},0,80.36,384,[${values.join(' ')} ]`,
    classic: `CSI_DATA,7,${radio},${values.length},${firstWord},"[${values}]"`,
    c5: `CSI_DATA,7,${mac},-52,11,-93,4,20,6,${clockUs | 0},47,0,${values.length},${firstWord},"[${values}]"`,
    'console-list': `${take},"[${values.join(', ')}]"`,
    'console-base64': `${take},${Buffer.from(values).toString('base64')}`,
  }[variant];
}
