import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { csvTable } from '../../../src/backend/export/csv-table.ts';

const cellsOf = (text: string) => Papa.parse(text, { skipEmptyLines: true }).data;

it('keeps commas, quotes and line breaks inside their cell', () => {
  expect(cellsOf(csvTable(['room', 'walks'], [['a, "b"\nç', 3]]))).toEqual([
    ['room', 'walks'],
    ['a, "b"\nç', '3'],
  ]);
});

it('disarms formulas, in the header too, and leaves negative numbers alone', () => {
  expect(cellsOf(csvTable(['=1+1', 'b', 'c'], [['@SUM(A1)\nx', -2.5, null]]))).toEqual([
    ["'=1+1", 'b', 'c'],
    ["'@SUM(A1)\nx", '-2.5', ''],
  ]);
});
