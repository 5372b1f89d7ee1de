import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../../src/core/math/statistics.ts';
import { decodeFile } from '../../support/captures.ts';
import { chunkSizes } from '../../support/chunks.ts';
import { type Complex, intelRecord } from '../../support/other-radios.ts';

const valueAt = (tx: number, antenna: number, tone: number): Complex => [
  tone * 8 - 128 + tx,
  127 - 80 * antenna - tone,
];
const FRAME_RECORD = Buffer.from([0, 31, 0xc1, ...range(30)]);

const records = fc.record({
  tx: fc.integer({ min: 1, max: 3 }),
  antennas: fc.shuffledSubarray([0, 1, 2], { minLength: 2 }),
  clockUs: fc.nat(2 ** 32 - 1),
  wide: fc.boolean(),
  valueOf: fc.constant(valueAt),
});

it('puts each row on its own antenna, whatever the shape, chunking or records between', async () => {
  await fc.assert(
    fc.property(fc.array(records, { minLength: 1 }), chunkSizes, (written, sizes) => {
      const bytes = Buffer.concat(written.flatMap((record) => [FRAME_RECORD, intelRecord(record)]));
      const { format, packets, ledger } = decodeFile(bytes, sizes);
      expect([format, ledger.records, packets.length]).toEqual(['intel', 2 * written.length, written.length]);
      for (const [index, { tx, antennas, clockUs, wide }] of written.entries()) {
        const { layout, iq, deviceUs, rssiDbm } = packets[index];
        const expected = range(tx * layout.rx * 30).flatMap((position) => {
          const [stream, tone] = [Math.floor(position / 30), position % 30];
          const antenna = stream % layout.rx;
          return antennas.includes(antenna) ? valueAt(Math.floor(stream / layout.rx), antenna, tone) : [0, 0];
        });
        expect(iq.join()).toBe(expected.join());
        expect([deviceUs, rssiDbm, layout.subcarriers.at(-1)]).toEqual([clockUs, -34, wide ? 58 : 28]);
      }
    }),
    { numRuns: 40 },
  );
});

it('finds its place after junk, and notes a cut-off end', () => {
  const record = intelRecord({ tx: 1, antennas: [0, 1, 2], clockUs: 1, valueOf: valueAt });
  const { packets, notes } = decodeFile(
    Buffer.concat([record, Buffer.from('junk!'), record, record.subarray(0, 99)]),
  );
  expect(packets).toHaveLength(2);
  expect(notes).toEqual(['Skipped 5 bytes between records.', expect.stringContaining('last 99 bytes')]);
});
