import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Layout, PAPER_LAYOUT, valuesPerPacket } from '../../src/core/csi/layout.ts';
import { encodeRecord } from '../../src/core/formats/atheros/encoder.ts';
import { Ledger } from '../../src/core/formats/decoder.ts';
import { recognise } from '../../src/core/formats/recognise.ts';
import { seededRandom } from '../../src/core/math/random.ts';
import { range } from '../../src/core/math/statistics.ts';
import { chunksOf } from './chunks.ts';
import { scratchFolder } from './scratch.ts';

/** The I/Q of `count` packets, with as many bits as an Atheros radio's. */
export function randomIq(seed: number, count: number, layout: Layout = PAPER_LAYOUT) {
  const random = seededRandom(seed);
  return range(count).map(() =>
    new Int16Array(valuesPerPacket(layout)).map(() => random.next() * 1024 - 512),
  );
}

/** The cells of the paper's CSV, printed as its authors' are. */
export function csvCells(packets: Int16Array[], tones = 56): string[][] {
  return packets.map((iq) => {
    const pairs = range(iq.length / 2).map((pair) => [iq[2 * pair + 1], iq[2 * pair]] as const);
    const polar = [...pairs.map((pair) => Math.hypot(...pair)), ...pairs.map((pair) => Math.atan2(...pair))];
    return [...range(tones).map(String), ...polar.map((value) => String(Math.round(value * 1e8) / 1e8))];
  });
}

export const csvText = (rows: string[][], delimiter = ',', ending = '\r\n') =>
  rows.map((row) => row.join(delimiter) + ending).join('');

export const paperCsv = (seed: number, rows: number) => csvText(csvCells(randomIq(seed, rows)));

/** A router's log at 20 packets a second, whose clock wraps early on. */
export function atherosLog(seed: number, count: number, transmitterOf = (_: number) => '02:00:00:00:00:01') {
  const records = randomIq(seed, count).map((iq, sequence) => {
    const deviceUs = 2 ** 32 - 1e6 + sequence * 50_000;
    const fields = { layout: PAPER_LAYOUT, iq, deviceUs, sequence, rssiDbm: -40, channelMhz: 2437 };
    return encodeRecord(
      { ...fields, transmitter: transmitterOf(sequence) },
      { framing: 'log', byteOrder: 'big' },
    );
  });
  return Buffer.concat(records);
}

/** A new folder that holds these files. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = join(scratchFolder(), 'chosen');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Decodes a file through one buffer that is overwritten after each chunk, as a reader's is. */
export function decodeFile(content: string | Uint8Array, sizes = [1 << 20], hints = {}) {
  const bytes = Buffer.from(content);
  const ledger = new Ledger();
  const recognised = recognise(bytes, ledger, hints);
  const packets = [];
  for (const chunk of recognised ? chunksOf(bytes, sizes) : []) {
    const copy = new Uint8Array(chunk);
    packets.push(...recognised.decoder.push(copy));
    copy.fill(0xee);
  }
  packets.push(...(recognised?.decoder.end() ?? []));
  return {
    format: recognised?.format,
    packets,
    iq: packets.map(({ iq }) => iq),
    ledger,
    notes: ledger.notes(),
  };
}

/** Compares far faster than arrays do. */
export const hex = (packets: Int16Array[]) =>
  packets.map((iq) => Buffer.from(iq.buffer, iq.byteOffset, iq.byteLength).toString('hex'));
