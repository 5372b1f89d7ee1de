import Papa from 'papaparse';

export type Cell = string | number | null;

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA_START = /^[=+\-@\t\r]/;

/** A whole CSV file. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvTable(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA_START })}\r\n`;
}
