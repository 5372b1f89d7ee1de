import type { Progress } from '../core/progress.ts';
import type { JsonOption } from './options.ts';

/** The result goes to stdout: as JSON if that was asked for, otherwise in words. */
export function printResult<Result>(
  { json }: JsonOption,
  result: Result,
  inWords: (result: Result) => string,
): void {
  clearProgress();
  console.log(json ? JSON.stringify(result) : inWords(result));
}

/** Aligned columns; the first row is the heading. */
export function textTable(rows: readonly (readonly (string | number)[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, String(cell).length);
  }
  const padded = (cell: string | number, column: number): string => String(cell).padEnd(widths[column]!);
  return rows.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}

let shownAtMs = 0;

/** To stderr: one line kept up to date on a terminal, and a line every few seconds elsewhere. */
export function showProgress({ stage, fraction }: Progress): void {
  const { isTTY } = process.stderr;
  if (performance.now() - shownAtMs < (isTTY ? 100 : 2000)) return;
  shownAtMs = performance.now();
  clearProgress();
  process.stderr.write(`${String(Math.floor(fraction * 100)).padStart(3)}% ${stage}${isTTY ? '' : '\n'}`);
}

/** A remark for the person at the terminal, kept out of the result. */
export function remark(text: string): void {
  clearProgress();
  console.error(text);
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}
