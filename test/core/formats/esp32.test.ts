import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../../src/core/math/statistics.ts';
import { decodeFile } from '../../support/captures.ts';
import { chunkSizes } from '../../support/chunks.ts';
import { type Complex, esp32Line } from '../../support/other-radios.ts';

/** Each tone holds its own number, so that a wrong order shows. */
function block(pairs: number, highest: number, centred: boolean): Complex[] {
  return range(pairs).map((position) => {
    const k = centred ? position - (pairs >> 1) : position < pairs / 2 ? position : position - pairs;
    return k !== 0 && Math.abs(k) <= highest ? [k, 7] : [0, 0];
  });
}
const more = (pairs: number): Complex[] => range(pairs).map(() => [99, 99]);
const trimmed = block(53, 26, true).toSpliced(26, 1);

const CASES = [
  ['tool', { values: block(64, 26, false) }, 51],
  ['tool', { values: block(64, 26, true), secondary: 1 }, 52],
  ['classic', { values: [...block(64, 26, false), ...more(64)] }, 52],
  ['classic', { values: [...block(64, 26, false), ...more(128)], firstWord: 1 }, 51],
  ['classic', { values: [...block(64, 26, true), ...more(242)], secondary: 2, firstWord: 1 }, 52],
  ['c5', { values: block(53, 26, false) }, 52],
  ['c5', { values: block(57, 28, true) }, 56],
  ['c5', { values: [...block(117, 58, false), ...more(117)] }, 114],
  ['c5', { values: block(245, 122, false) }, 242],
  ['c5', { values: block(64, 28, true) }, 52],
  ['c5', { values: block(256, 122, false) }, 242],
  ['console-list', { values: trimmed }, 52],
  ['console-base64', { values: trimmed }, 52],
] as const;

it('reads every variant out of a serial log, in any chunking', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...CASES),
      fc.constantFrom('\n', '\r\n', '\r'),
      chunkSizes,
      ([variant, packet, tones], ending, sizes) => {
        const [first, second] = [5, 2 ** 32 - 9].map((clockUs) => esp32Line(variant, { ...packet, clockUs }));
        const header = 'type,mac,rssi,CSI_DATA,timestamp';
        const lines = [
          'rst:0x1 (POWERON_RESET) \xff',
          header,
          first,
          'I (312) wifi: up',
          first.slice(0, 150) + second,
        ];
        const { format, packets, notes } = decodeFile(Buffer.from(lines.join(ending), 'latin1'), sizes);
        expect([format, ...packets.map(({ deviceUs }) => deviceUs)]).toEqual(['esp32', 5, -9]);
        expect(notes).toEqual([expect.stringContaining('Skipped 1 record')]);
        for (const { layout, iq, rssiDbm, transmitter } of packets) {
          expect([layout.subcarriers.length, rssiDbm, transmitter]).toEqual([
            tones,
            -52,
            '02:00:00:00:00:0a',
          ]);
          expect(iq.join()).toBe(layout.subcarriers.map((k) => [k, 7]).join());
        }
      },
    ),
    { numRuns: 150 },
  );
});

it('reads a line that went through a spreadsheet or pandas', () => {
  const line = esp32Line('tool', { values: block(64, 26, false), clockUs: 1 });
  const cells = line.split(',');
  const saved = [
    `0,${line},1714000000.5`,
    cells.join(';').replace('.', ','),
    cells.join('\t'),
    cells.map((cell) => `"${cell.replace('.', ',')}"`).join(),
  ];
  for (const text of saved) expect(decodeFile(text).packets).toEqual(decodeFile(line).packets);
});

it('reports a line that lost its marker or a column', () => {
  const line = esp32Line('tool', { values: block(64, 26, false), clockUs: 1 });
  const { packets, notes } = decodeFile([line, line.slice(10), line.replace(',-93', '')].join('\n'));
  expect(packets).toHaveLength(1);
  expect(notes).toEqual([expect.stringContaining('2 records whose line is cut')]);
});

it('takes the label of a console take', () => {
  expect(decodeFile(esp32Line('console-base64', { values: trimmed, clockUs: 1 })).ledger.label).toBe('Sit');
});
