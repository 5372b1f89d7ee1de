import type { Layout } from '../../csi/layout.ts';
import { SUBCARRIERS } from '../atheros/csi-block.ts';
import { bytesOf } from '../bytes.ts';
import { sharedLayout } from '../layouts.ts';
import { LineCarrier } from '../lines.ts';
import { RowScanner } from './row-scanner.ts';

/** How one file was saved. */
export interface Dialect {
  scanner: RowScanner;
  layout: Layout;
  /** Columns before the tone indices, such as the index that pandas writes. */
  leadingColumns: number;
}

export const MAX_EXTRA_COLUMNS = 3;

const DELIMITERS = [',', ';', '\t', '|', ' '];
const MAX_ROWS_BEFORE_DATA = 200;
const ATHEROS_LAYOUTS = [...SUBCARRIERS.values()].map((subcarriers) => sharedLayout(2, 2, subcarriers));

/** Looks for a row that counts off the tones: 0, 1, 2 and so on. */
export function findDialect(head: Uint8Array, statedLayout: Layout | undefined): Dialect | undefined {
  const isBinary = head.subarray(0, 64).includes(0);
  if (isBinary) return undefined;
  const layouts = statedLayout ? [statedLayout] : ATHEROS_LAYOUTS;
  for (const delimiter of DELIMITERS) {
    const dialect = firstDataRow(head, new RowScanner(delimiter), layouts);
    if (dialect) return dialect;
  }
  return undefined;
}

function firstDataRow(head: Uint8Array, scanner: RowScanner, layouts: Layout[]): Dialect | undefined {
  const candidates = layouts.flatMap((layout) =>
    Array.from({ length: MAX_EXTRA_COLUMNS + 1 }, (_, leadingColumns) => ({
      scanner,
      layout,
      leadingColumns,
    })),
  );
  let found: Dialect | undefined;
  let rows = 0;
  const read = (view: DataView, from: number, to: number): void => {
    for (let at = from; at < to && !found && rows < MAX_ROWS_BEFORE_DATA; rows++) {
      at = scanner.scan(bytesOf(view), view, at);
      found = candidates.find(countsOffTones);
    }
  };
  const lines = new LineCarrier();
  lines.push(head, read);
  lines.end(read);
  return found;
}

/** A header of column numbers also counts, but does not stop. An amplitude may by chance go on a little. */
export function countsOffTones(dialect: Dialect): boolean {
  const beyondTones = countingLength(dialect) - dialect.layout.subcarriers.length;
  return beyondTones >= 0 && beyondTones <= 3;
}

/** How many cells of the last row read count 0, 1, 2… */
export function countingLength({ scanner, leadingColumns }: Dialect): number {
  const { cells, count } = scanner;
  let length = 0;
  while (leadingColumns + length < count && cells[leadingColumns + length] === length) length++;
  return length;
}
