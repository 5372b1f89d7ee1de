import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/math/statistics.ts';
import { csvCells, csvText, decodeFile, hex, randomIq } from '../../support/captures.ts';
import { chunkSizes } from '../../support/chunks.ts';

const PACKETS = randomIq(1, 4);
const ROWS = csvCells(PACKETS);

type Rows = string[][];
const eachCell = (change: (cell: string, column: number) => string) => (rows: Rows) =>
  rows.map((row) => row.map(change));
const withCell = (row: number, column: number, text: string) => ROWS.with(row, ROWS[row].with(column, text));
const names = range(504).map((column) => `Column ${column}`);

const spellings = fc.constantFrom<(rows: Rows) => Rows>(
  (rows) => rows,
  eachCell((cell) => `"${cell}"`),
  eachCell((cell) => `"${cell.replace('.', ',')}"`),
  eachCell((cell) => ` ${cell} `),
  eachCell((cell) => Number(cell).toExponential(12).toUpperCase()),
  eachCell((cell) => Number(cell).toFixed(6).replace('-', '−')),
);
const arrangements = fc.constantFrom<(rows: Rows) => Rows>(
  (rows) => rows,
  (rows) => [['Walks of 3 May'], [], names, ...rows],
  (rows) => [['', ...range(504).map(String)], ...rows.map((row, index) => [String(index), ...row])],
  (rows) => [range(504).map(String), ...rows],
  (rows) => rows.map((row, index) => [String(index + 1), ...row, 'left', '']),
  (rows) => rows.flatMap((row) => [row, [], row.map(() => '')]),
  (rows) => rows.flatMap((row) => [names, row, ['# again']]),
);

it('gives the same packets however the file was saved and chunked', async () => {
  const [delimiters, endings] = [fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n', '\r')];
  await fc.assert(
    fc.property(
      spellings,
      arrangements,
      delimiters,
      endings,
      fc.boolean(),
      chunkSizes,
      (spell, arrange, delimiter, ending, marked, sizes) => {
        const text = csvText(arrange(spell(ROWS)), delimiter, ending);
        const { iq, notes } = decodeFile(
          marked ? `\ufeff${text.trimEnd()}` : text,
          sizes.map((size) => size + 200),
        );
        expect(hex(iq)).toEqual(hex(PACKETS));
        expect(notes).toEqual([]);
      },
    ),
  );
});

it('reads decimal commas between semicolons, and columns between spaces', () => {
  expect(hex(decodeFile(csvText(ROWS, ';').replaceAll('.', ',')).iq)).toEqual(hex(PACKETS));
  expect(hex(decodeFile(csvText(ROWS, '   ')).iq)).toEqual(hex(PACKETS));
});

it('reads any layout that it is told of, to the limits of 16 bits', () => {
  const packets = [Int16Array.of(32767, -32768, 0, 0, -1, 0), Int16Array.of(-32768, -32768, 1, 0, 2, 0)];
  const layout = { tx: 3, rx: 1, subcarriers: [5] };
  expect(decodeFile(csvText(csvCells(packets, 1)), [7], { layout }).iq).toEqual(packets);
});

it('keeps the whole rows of a file that is cut off, and says so', () => {
  const { iq, notes } = decodeFile(csvText(ROWS).slice(0, -2000));
  expect(hex(iq)).toEqual(hex(PACKETS.slice(0, 3)));
  expect(notes).toEqual([expect.stringMatching(/^Row 4 has \d+ numbers.*cut off/)]);
});

it('says when too few decimals were saved', () => {
  const { notes } = decodeFile(csvText(eachCell((cell) => Number(cell).toFixed(2))(ROWS)));
  expect(notes).toEqual([expect.stringMatching(/^Rounded \d+ values, from row 1 on/)]);
});

describe('names the row and the cause', () => {
  const scaled = (from: number, to: number, factor: number) =>
    eachCell((cell, column) => (column >= from && column < to ? String(Number(cell) * factor) : cell))(ROWS);
  it.each([
    [withCell(1, 60, '#VALUE!'), 'Row 2, column 61 holds “#VALUE!”, which is not an amplitude'],
    [withCell(2, 300, ''), 'Row 3, column 301 is empty, where a phase belongs'],
    [withCell(0, 56, '95.482.983'), 'Row 1, column 57 holds “95.482.983”'],
    [withCell(0, 56, '9548298278'), 'Row 1, column 57 holds “9548298278”'],
    [withCell(0, 56, '-3'), 'Row 1, column 57 holds “-3”'],
    [withCell(0, 0, 'x'), 'Row 1 does not begin with the tone indices'],
    [ROWS.with(1, ROWS[1].slice(0, 400)), 'Row 2 has 400 numbers, where a packet has 504'],
    [ROWS.with(2, ['break for lunch']), 'Row 3 does not begin with the tone indices'],
    [eachCell((cell) => cell.replace('.', ','))(ROWS), /Row 1 has 9\d\d numbers/],
    [scaled(280, 504, 180 / Math.PI), 'not in radians'],
    [scaled(56, 280, 1 / 700), 'scaled or filtered'],
  ])('case %#', (rows, message) => {
    expect(() => decodeFile(csvText(rows), [999])).toThrow(message);
  });
});

it('refuses a line without end, and lines without content', () => {
  expect(() => decodeFile(csvText(ROWS) + '\n'.repeat(3e6))).toThrow('rows that hold no packet');
  expect(() => decodeFile(csvText(ROWS) + '1'.repeat(2e6))).toThrow('longer than the limit');
});
