import { bytesOf } from '../bytes.ts';
import type { DecodedPacket, Decoder, Ledger } from '../decoder.ts';
import { LineCarrier, type ReadLines, textOf } from '../lines.ts';
import { MARKER, parseLine } from './line.ts';
import { tonesOf } from './tones.ts';

/** Some headers name the column of values after the marker. */
const HEADER = /\brssi\b/i;
const MAC_FIELD = /([0-9a-f]{2}:){5}[0-9a-f]{2}[" ]{0,2}[,;\t]/i;
const LIST_OF_VALUES = /\[(-?\d{1,5}[, ]{1,2}){16}/;

/** Lines of ESP32-CSI-Tool or esp-csi, saved as CSV or as a raw serial log with boot messages among them. */
export function openEsp32Log(head: Uint8Array, ledger: Ledger): Decoder | undefined {
  if (!linesOf(head).some((line) => line.includes('CSI_DATA') && looksLikePacket(line))) return undefined;
  const lines = new LineCarrier();
  const labels = new Set<string | undefined>();

  function readPacket(text: string, delimiter: string): DecodedPacket | string {
    const line = parseLine(text, delimiter);
    if (!line) return 'whose line is cut, or not as the firmware prints it';
    const tones = tonesOf(line);
    if (!tones) return 'whose number of values fits no packet';
    ledger.recordsWithCsi++;
    if (line.receiveError) return 'with a radio error';
    if (labels.size < 2) labels.add(line.label);
    const { deviceUs, rssiDbm, transmitter } = line;
    return { ...tones, deviceUs, sequence: null, rssiDbm, transmitter };
  }

  function collect(feed: (read: ReadLines) => void): DecodedPacket[] {
    const packets: DecodedPacket[] = [];
    feed((view, from, to) => {
      for (const part of linesOf(bytesOf(view).subarray(from, to)).flatMap(partsOf)) {
        const packet = readPacket(...part);
        ledger.records++;
        if (typeof packet === 'string') ledger.skip(packet);
        else packets.push(packet);
      }
    });
    const [label] = labels;
    ledger.label = labels.size === 1 && label && label !== 'unknown' ? label : undefined;
    return packets;
  }

  return {
    push: (chunk) => collect((read) => lines.push(chunk, read)),
    end: () => collect((read) => lines.end(read)),
  };
}

function linesOf(bytes: Uint8Array): string[] {
  return textOf(bytes).split(/[\r\n]+/);
}

/** One for each marker: a serial line that lost its end runs into the next. */
function partsOf(line: string): [text: string, delimiter: string][] {
  const markers = [...line.matchAll(MARKER)];
  if (markers.length === 0) return looksLikePacket(line) ? [[line, ',']] : [];
  if (HEADER.test(line.slice(0, markers[0]!.index))) return [];
  return markers.map(({ index, 1: delimiter }, nth) => [
    line.slice(index, markers[nth + 1]?.index),
    delimiter!,
  ]);
}

/** True of damaged lines too, which must be reported and not taken for boot messages. */
function looksLikePacket(line: string): boolean {
  return MAC_FIELD.test(line) && (line.includes('CSI_DATA') || LIST_OF_VALUES.test(line));
}
