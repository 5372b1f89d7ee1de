import { valuesPerPacket } from '../../csi/layout.ts';
import { Failure } from '../../failure.ts';
import { counted } from '../../words.ts';
import { bytesOf } from '../bytes.ts';
import type { DecodedPacket, Decoder, DecoderHints, Ledger } from '../decoder.ts';
import { LineCarrier, type ReadLines, textOf } from '../lines.ts';
import { countingLength, countsOffTones, type Dialect, findDialect, MAX_EXTRA_COLUMNS } from './dialect.ts';
import { PolarValues } from './polar.ts';

const MEND_HINT =
  'Mend that row. Walks are counted off in rows, so skipping one would shift all that follow.';
const BLANK_OR_COMMENT = /^[\s",;|]*(#|$)/;
const MAX_HEADINGS = 200;
/** Twice what a spreadsheet can hold. */
const MAX_IDLE_ROWS = 2_000_000;
const ROWS_PER_BUFFER = 100;

/** A row for each packet: the tones' indices, each stream's amplitudes, then each stream's phases. */
export function openPaperCsv(
  head: Uint8Array,
  ledger: Ledger,
  { layout }: DecoderHints,
): Decoder | undefined {
  const dialect = findDialect(head, layout);
  return dialect && new PaperCsv(dialect, ledger);
}

class PaperCsv implements Decoder {
  readonly #dialect: Dialect;
  readonly #ledger: Ledger;
  readonly #lines = new LineCarrier();
  readonly #polar = new PolarValues();
  /** The lines above the data. Files that were joined together repeat them. */
  readonly #headings = new Set<string>();
  #packets: DecodedPacket[] = [];
  #spareIq = new Int16Array(0);
  #row = 0;
  #extraColumns: number | undefined;
  /** A row that is no packet is a footer or a cut-off ending if it comes last, and a fault if not. */
  #interruption: string | undefined;

  constructor(dialect: Dialect, ledger: Ledger) {
    this.#dialect = dialect;
    this.#ledger = ledger;
  }

  push(chunk: Uint8Array): DecodedPacket[] {
    this.#packets = [];
    this.#lines.push(chunk, this.#read);
    return this.#packets;
  }

  end(): DecodedPacket[] {
    this.#packets = [];
    this.#lines.end(this.#read);
    if (this.#interruption) {
      if (this.#ledger.records === 0) throw new Failure('bad-input', this.#interruption);
      this.#ledger.remark(
        `${this.#interruption} No packet follows, so it was skipped as a footer or cut off.`,
      );
    }
    const rounding = this.#polar.verdict();
    if (rounding) this.#ledger.remark(rounding);
    return this.#packets;
  }

  readonly #read: ReadLines = (view, from, to) => {
    const bytes = bytesOf(view);
    for (let at = from; at < to; ) {
      const next = this.#dialect.scanner.scan(bytes, view, at);
      this.#row++;
      if (countsOffTones(this.#dialect)) this.#readPacket(bytes, at);
      else this.#readOther(bytes.subarray(at, next));
      at = next;
    }
  };

  #readPacket(bytes: Uint8Array, at: number): void {
    if (this.#interruption) throw new Failure('bad-input', this.#interruption, MEND_HINT);
    const { scanner, layout, leadingColumns } = this.#dialect;
    const tones = layout.subcarriers.length;
    const width = tones + valuesPerPacket(layout);
    let filled = scanner.count - leadingColumns;
    while (Number.isNaN(scanner.cells[leadingColumns + filled - 1])) filled--;
    const extra = filled - width;
    if (extra < 0) {
      this.#interruption = wrongWidth(this.#row, filled, width);
      return;
    }
    this.#extraColumns ??= Math.min(extra, MAX_EXTRA_COLUMNS);
    if (extra > this.#extraColumns) {
      const hint = 'If its decimals follow commas, save it with semicolons between the columns.';
      throw new Failure('bad-input', wrongWidth(this.#row, filled, width), hint);
    }
    const iq = this.#newIq(width - tones);
    const column = this.#polar.toIq(scanner.cells, leadingColumns + tones, iq, this.#row);
    if (column !== undefined) {
      const text = scanner.cellText(bytes, at, column).slice(0, 40);
      const expected = column - leadingColumns - tones < iq.length / 2 ? 'an amplitude' : 'a phase';
      const cause = text
        ? `holds “${text}”, which is not ${expected}`
        : `is empty, where ${expected} belongs`;
      throw new Failure('bad-input', `Row ${this.#row}, column ${column + 1} ${cause}.`, MEND_HINT);
    }
    this.#ledger.records++;
    this.#ledger.recordsWithCsi++;
    this.#packets.push({ layout, iq, deviceUs: null, sequence: null, rssiDbm: null, transmitter: null });
  }

  /** A buffer for each row would cost more to allocate than to fill. */
  #newIq(length: number): Int16Array {
    if (this.#spareIq.length === 0) this.#spareIq = new Int16Array(ROWS_PER_BUFFER * length);
    const iq = this.#spareIq.subarray(0, length);
    this.#spareIq = this.#spareIq.subarray(length);
    return iq;
  }

  #readOther(line: Uint8Array): void {
    if (this.#row - 2 * this.#ledger.records > MAX_IDLE_ROWS) {
      throw new Failure(
        'limit',
        `It is over the limit of ${counted(MAX_IDLE_ROWS, 'row')} that hold no packet.`,
      );
    }
    const text = textOf(line).trim();
    if (BLANK_OR_COMMENT.test(text) || this.#headings.has(text)) return;
    if (this.#ledger.records > 0 || this.#isDamagedPacket()) {
      const lastTone = this.#dialect.layout.subcarriers.length - 1;
      this.#interruption ??= `Row ${this.#row} does not begin with the tone indices 0 to ${lastTone}.`;
    } else if (this.#headings.size < MAX_HEADINGS) this.#headings.add(text);
  }

  /** A heading has words or whole numbers, where a packet has fractions or starts to count the tones. */
  #isDamagedPacket(): boolean {
    const { scanner, layout } = this.#dialect;
    const tones = layout.subcarriers.length;
    const fractions = scanner.cells
      .subarray(0, scanner.count)
      .filter((cell) => Math.abs(cell % 1) > 0).length;
    const counting = countingLength(this.#dialect);
    return fractions > tones || (counting > 1 && counting < tones);
  }
}

function wrongWidth(row: number, filled: number, width: number): string {
  return `Row ${row} has ${counted(filled, 'number')}, where a packet has ${width}.`;
}
