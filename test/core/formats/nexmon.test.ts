import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../../src/core/math/statistics.ts';
import { decodeFile } from '../../support/captures.ts';
import { chunkSizes } from '../../support/chunks.ts';
import { CONTAINERS, type NexmonReport, nexmonCapture } from '../../support/other-radios.ts';

function frame(
  index: number,
  streams: number,
  cores: number,
  changes: Partial<NexmonReport> = {},
): NexmonReport[] {
  return range(cores).flatMap((core) =>
    range(streams).map((stream) => ({
      timeUs: 7e9 + index * 10_000,
      sequence: index,
      core,
      stream,
      positions: 64,
      valueOf: (subcarrier) => [subcarrier, 1000 * stream - core],
      ...changes,
    })),
  );
}

it('joins the reports of a frame and orders its tones, in any container and chunking', async () => {
  const antennas = fc.integer({ min: 1, max: 4 });
  const widths = fc.constantFrom([64, 56], [128, 114], [256, 242]);
  await fc.assert(
    fc.property(
      fc.constantFrom(...CONTAINERS),
      antennas,
      antennas,
      widths,
      fc.boolean(),
      chunkSizes,
      (container, tx, rx, [positions, tones], numbered, sizes) => {
        const reports = range(3).flatMap((index) =>
          frame(index, tx, rx, { positions, sequence: numbered ? index : 0 }),
        );
        const { packets, notes } = decodeFile(nexmonCapture(reports, container), sizes);
        expect(packets.map(({ deviceUs }) => deviceUs - 7e9)).toEqual([0, 10_000, 20_000]);
        expect(notes).toEqual([]);
        const { layout, iq, rssiDbm } = packets[2];
        expect([layout.tx, layout.rx, layout.subcarriers.length, rssiDbm]).toEqual([tx, rx, tones, -60]);
        const expected = range(tx * rx).map((pair) =>
          layout.subcarriers.map((k) => [k, 1000 * Math.floor(pair / rx) - (pair % rx)]),
        );
        expect(iq.join()).toBe(expected.join());
      },
    ),
    { numRuns: 40 },
  );
});

it('drops a frame that lacks a core, and notes a cut-off end', () => {
  const bytes = nexmonCapture([...frame(0, 1, 2), frame(1, 1, 2)[1], ...frame(2, 1, 2), ...frame(3, 1, 1)]);
  const { packets, notes } = decodeFile(bytes.subarray(0, -1));
  expect(packets.map(({ sequence }) => sequence)).toEqual([0, 2]);
  expect(notes).toEqual([
    expect.stringContaining('1 record of a frame that lacks'),
    expect.stringContaining('cut off'),
  ]);
});

it('asks for the chip where its tag is unknown', () => {
  const bytes = nexmonCapture(frame(0, 1, 1, { chipTag: 0x1234 }));
  expect(() => decodeFile(bytes)).toThrow('0x1234, is unknown');
  expect(decodeFile(bytes, undefined, { chip: 'bcm4339' }).iq[0][0]).toBe(-28);
});
