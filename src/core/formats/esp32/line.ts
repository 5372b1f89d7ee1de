// Every runtime has it, but only the DOM's and Node's types say so.
declare function atob(base64: string): string;

export const MARKER = /CSI_DATA"? *([,;\t])/g;

/** Which firmware printed a line, and so how its values are ordered. */
export type Firmware = 'classic' | 'wifi6' | 'console';

export interface Esp32Line {
  firmware: Firmware;
  transmitter: string;
  rssiDbm: number;
  deviceUs: number;
  hasSecondaryChannel: boolean;
  /** The first two pairs are garbage. */
  firstWordInvalid: boolean;
  receiveError: boolean;
  label: string | undefined;
  /** Imaginary, real, imaginary, real… */
  values: number[];
}

interface Columns {
  firmware: Firmware;
  mac: number;
  clock: number;
  state: number;
  secondary?: number;
  firstWord?: number;
  label?: number;
}

/** By the number of fields before the values. The RSSI always follows the MAC. */
const VARIANTS = new Map<number, Columns>([
  // ESP32-CSI-Tool
  [25, { firmware: 'classic', mac: 2, secondary: 17, clock: 18, state: 21 }],
  // esp-csi
  [24, { firmware: 'classic', mac: 2, secondary: 17, clock: 18, state: 21, firstWord: 23 }],
  [14, { firmware: 'wifi6', mac: 2, clock: 9, state: 11, firstWord: 13 }],
  [29, { firmware: 'console', mac: 5, secondary: 20, clock: 21, state: 24, firstWord: 28, label: 4 }],
]);

const MAC = /^([0-9a-f]{2}:){5}[0-9a-f]{2}$/;
const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;

/** `text` starts at the marker. Undefined if the line is damaged. */
export function parseLine(text: string, delimiter: string): Esp32Line | undefined {
  const [fields, values] = text.includes('[') ? splitAtList(text, delimiter) : splitAtBase64(text, delimiter);
  const columns = VARIANTS.get(fields.length);
  if (!columns || !values?.every((value) => value === (value << 16) >> 16)) return undefined;
  const numberAt = (column: number | undefined): number | undefined =>
    column === undefined ? undefined : Number(fields[column]!.replace(',', '.') || Number.NaN);
  const line: Esp32Line = {
    firmware: columns.firmware,
    transmitter: fields[columns.mac]!.toLowerCase(),
    rssiDbm: numberAt(columns.mac + 1)!,
    deviceUs: numberAt(columns.clock)!,
    hasSecondaryChannel: (numberAt(columns.secondary) ?? 0) !== 0,
    firstWordInvalid: numberAt(columns.firstWord) !== 0,
    receiveError: numberAt(columns.state) !== 0,
    label: columns.label === undefined ? undefined : fields[columns.label],
    values,
  };
  const sound =
    MAC.test(line.transmitter) &&
    (numberAt(columns.firstWord) ?? 0) <= 1 &&
    Number.isSafeInteger(line.deviceUs) &&
    Math.abs(line.rssiDbm) < 256;
  return sound ? line : undefined;
}

type Parts = [fields: string[], values: number[] | undefined];

function splitAtList(text: string, delimiter: string): Parts {
  const [open, close] = [text.indexOf('['), text.indexOf(']')];
  const fields = fieldsOf(text.slice(0, open), delimiter).slice(0, -1);
  const list = text.slice(open + 1, close).match(/[^\s,;"]+/g);
  return [fields, close > open ? list?.map(Number) : undefined];
}

function splitAtBase64(text: string, delimiter: string): Parts {
  const fields = fieldsOf(text, delimiter);
  while (fields.at(-1) === '') fields.pop();
  const data = fields.pop() ?? '';
  if (data.length % 4 !== 0 || !BASE64.test(data)) return [fields, undefined];
  return [fields, Array.from(atob(data), (byte) => (byte.charCodeAt(0) << 24) >> 24)];
}

/** A spreadsheet may have quoted any field, or a decimal comma. */
function fieldsOf(text: string, delimiter: string): string[] {
  const fields = text.replace(/"(\d+),(\d+)"/g, '$1.$2').replaceAll('"', '');
  return fields.split(delimiter).map((field) => field.trim());
}
