import { CR, LF, textOf } from '../lines.ts';

const [QUOTE, SPACE, COMMA, MINUS, DOT, ZERO] = [0x22, 0x20, 0x2c, 0x2d, 0x2e, 0x30];
const MAX_CELLS = 32_768;

/**
 * Reads a row of delimited numbers straight from bytes. The dataset has 20 million of them, and making a
 * string of each, as CSV libraries do, takes longer than all the rest of an import.
 */
export class RowScanner {
  /** Of the last row read; NaN where a cell holds no number. */
  readonly cells = new Float64Array(MAX_CELLS);
  count = 0;
  readonly #delimiter: number;

  constructor(delimiter: string) {
    this.#delimiter = delimiter.charCodeAt(0);
  }

  /** Reads the line at `at`, which must be whole, and answers with where the next starts. */
  scan(bytes: Uint8Array, view: DataView, at: number): number {
    const { cells } = this;
    const delimiter = this.#delimiter;
    const otherMark = delimiter === COMMA ? DOT : COMMA;
    for (let count = 0; ; at++) {
      const start = at;
      // Worked out, not branched on, since the processor cannot predict a sign.
      const negative = ((bytes[at]! ^ MINUS) - 1) >>> 31;
      at += negative;
      const firstDigit = at;
      let value = 0;
      let scale = 1 - 2 * negative;
      let byte = bytes[at]!;
      for (; (byte - ZERO) >>> 0 < 10; byte = bytes[++at]!) value = value * 10 + (byte - ZERO);
      const hasDigits = at > firstDigit;
      if (byte === DOT || byte === otherMark) {
        for (let word = view.getInt32(++at, true); areDigits(word); word = view.getInt32(at, true)) {
          value = value * 10_000 + valueOfDigits(word);
          scale *= 10_000;
          at += 4;
        }
        for (byte = bytes[at]!; (byte - ZERO) >>> 0 < 10; byte = bytes[++at]!) {
          value = value * 10 + (byte - ZERO);
          scale *= 10;
        }
      }
      if (byte === delimiter && hasDigits) {
        cells[count++] = value / scale;
        continue;
      }
      at = this.#endOfCell(bytes, start);
      cells[count++] = at === start ? Number.NaN : numberOf(textOf(bytes.subarray(start, at)));
      if (bytes[at] === delimiter) continue;
      this.count = Math.min(count, MAX_CELLS);
      return at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
    }
  }

  /** The text of one cell of the line at `at`. */
  cellText(bytes: Uint8Array, at: number, column: number): string {
    for (let skipped = 0; skipped < column; skipped++) at = this.#endOfCell(bytes, at) + 1;
    return textOf(bytes.subarray(at, this.#endOfCell(bytes, at))).trim();
  }

  #endOfCell(bytes: Uint8Array, at: number): number {
    while (bytes[at] === SPACE) at++;
    for (let quoted = false; bytes[at] !== LF && bytes[at] !== CR; at++) {
      if (bytes[at] === QUOTE) quoted = !quoted;
      else if (bytes[at] === this.#delimiter && !quoted) break;
    }
    return at;
  }
}

function areDigits(word: number): boolean {
  return (((word + 0x46464646) | (word - 0x30303030)) & 0x80808080) === 0;
}

/** Four ASCII digits, the first in the lowest byte. */
function valueOfDigits(word: number): number {
  const digits = word & 0x0f0f0f0f;
  const pairs = Math.imul(digits, 10) + (digits >>> 8);
  return (pairs & 0xff) * 100 + ((pairs >>> 16) & 0xff);
}

/** A cell with quotes, spaces, an exponent or a typographer's minus. */
function numberOf(cell: string): number {
  const text = cell.replaceAll('"', '').trim().replace(',', '.').replace('−', '-');
  return text === '' ? Number.NaN : Number(text);
}
