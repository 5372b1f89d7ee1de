import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mirroredSubcarriers, PAPER_LAYOUT, valuesPerPacket } from '../../../src/core/csi/layout.ts';
import { unpackCsi } from '../../../src/core/formats/atheros/csi-block.ts';
import { encodeRecord, type RecordFields } from '../../../src/core/formats/atheros/encoder.ts';
import { AtherosFramer, detectWire, type Wire } from '../../../src/core/formats/atheros/framer.ts';
import { AtherosPackets, SKIPPED } from '../../../src/core/formats/atheros/packets.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { chunkSizes, chunksOf } from '../../support/chunks.ts';
import { dataFile, describeWith, referenceData } from '../../support/requirements.ts';

const LOG: Wire = { framing: 'log', byteOrder: 'big' };

function fields(seed: number, overrides: Partial<RecordFields> = {}): RecordFields {
  const random = seededRandom(seed);
  const layout = overrides.layout ?? PAPER_LAYOUT;
  return {
    layout,
    iq: Int16Array.from({ length: valuesPerPacket(layout) }, () => random.below(1024) - 512),
    deviceUs: random.below(2 ** 32),
    rssiDbm: -30 - random.below(50),
    channelMhz: 2437,
    transmitter: '02:00:00:00:00:0a',
    sequence: random.below(4096),
    ...overrides,
  };
}

function decode(chunks: Iterable<Uint8Array>, wire: Wire, filter = {}) {
  const skipped: string[] = [];
  const framer = new AtherosFramer(wire);
  const decoder = new AtherosPackets((reason) => skipped.push(reason), filter);
  const packets = [...chunks].flatMap((chunk) => decoder.decode(framer.push(chunk)));
  return { packets, skipped, junkBytes: framer.junkBytes, cutOffBytes: framer.end() };
}

const wires = fc.record({
  framing: fc.constantFrom('log', 'device', 'tcp'),
  byteOrder: fc.constantFrom('big', 'little'),
});
const chains = fc.integer({ min: 1, max: 3 });
const subcarriers = fc.constantFrom(mirroredSubcarriers(1, 28), mirroredSubcarriers(2, 58));
const records = fc
  .tuple(fc.nat(), fc.record({ tx: chains, rx: chains, subcarriers }), fc.constantFrom(40, 56, 1040))
  .map(([seed, layout, payloadLength]) => fields(seed, { layout, payloadLength }));

describe('framing', () => {
  it('gives back what was encoded, however it is chunked and whatever lies between records', async () => {
    const stream = fc.array(fc.tuple(fc.uint8Array({ maxLength: 60 }), records), {
      maxLength: 30,
      size: 'max',
    });
    await fc.assert(
      fc.property(wires, stream, chunkSizes, (wire, parts, sizes) => {
        const bytes = Buffer.concat(parts.flatMap(([junk, record]) => [junk, encodeRecord(record, wire)]));
        const { packets, junkBytes } = decode(chunksOf(bytes, sizes), wire);
        const essence = ({ iq, deviceUs, sequence, rssiDbm, transmitter, layout }) =>
          [iq.join(), deviceUs, sequence, rssiDbm, transmitter, layout.tx, layout.rx].join();
        expect(packets.map(essence)).toEqual(parts.map(([, record]) => essence(record)));
        expect(junkBytes).toBe(parts.reduce((total, [junk]) => total + junk.length, 0));
      }),
      { numRuns: 40 },
    );
  });

  it('is recognised from a few records, even cut off', async () => {
    await fc.assert(
      fc.property(wires, records, fc.nat(100), (wire, record, cut) => {
        const bytes = Buffer.concat(Array(3).fill(encodeRecord(record, wire)));
        expect(detectWire(bytes.subarray(0, bytes.length - cut))).toEqual(wire);
      }),
    );
  });

  it('lets no cut datagram spoil the next', () => {
    const wire: Wire = { ...LOG, framing: 'datagram' };
    const { packets } = decode(
      [encodeRecord(fields(1), wire).slice(0, 300), encodeRecord(fields(2), wire)],
      wire,
    );
    expect(packets.map(({ iq }) => iq)).toEqual([fields(2).iq]);
  });
});

it('says why each unfit record was left out', () => {
  const encode = (overrides: Partial<RecordFields>) => encodeRecord(fields(1, overrides), LOG);
  const copied = encode({ payloadLength: 560 }).copyWithin(27 + 560, 27, 27 + 560);
  const { packets, skipped } = decode(
    [
      encode({ sequence: 1, retry: true }),
      encode({ sequence: 1, retry: true }),
      encode({ iq: null }),
      encode({ phyError: 1 }),
      copied,
      encode({}).fill(3, 19, 20),
      encode({ transmitter: '02:00:00:00:00:0b' }),
      encode({ payloadLength: 99 }),
      encode({ sequence: 2 }),
    ],
    LOG,
    { transmitter: '02:00:00:00:00:0A', payloadLengths: [40] },
  );
  expect(packets.map(({ sequence }) => sequence)).toEqual([1, 2]);
  const { repeated, noCsi, phyError, failedChecksum, badShape, otherTransmitter, otherTraffic } = SKIPPED;
  expect(skipped).toEqual([
    repeated,
    noCsi,
    phyError,
    failedChecksum,
    badShape,
    otherTransmitter,
    otherTraffic,
  ]);
});

describeWith([referenceData], 'real logs', () => {
  it.each(['order-byte', 'pc-little-endian', 'router-clean', 'router-messy'])(
    '%s matches its reference',
    (name) => {
      const expected = JSON.parse(readFileSync(dataFile('captures/expected.json'), 'utf8'))[
        `atheros/${name}.dat`
      ];
      const bytes = readFileSync(dataFile(`captures/atheros/${name}.dat`));
      const wire = detectWire(bytes)!;
      const framer = new AtherosFramer(wire);
      const all = framer.push(bytes);
      const withCsi = all.filter(({ csiLength }) => csiLength > 0);
      const [{ tx, rx, tones }] = withCsi;
      const pairs = new Int32Array(withCsi.length * tx * rx * tones);
      for (const [index, record] of withCsi.entries()) unpackCsi(record, pairs, index * tx * rx * tones);
      const iq = new Int16Array(pairs.buffer);
      expect({
        byteOrder: wire.byteOrder,
        records: all.length,
        recordsWithCsi: withCsi.length,
        cutOffBytes: framer.end(),
        txRxTones: { [`${tx}x${rx}x${tones}`]: withCsi.length },
        firstTimestampUs: all[0].deviceUs,
        firstToneByTxThenRx: Array.from({ length: tx * rx }, (_, s) => [
          iq[s * tones * 2],
          iq[s * tones * 2 + 1],
        ]),
        sumOverRecordsWithCsi: [0, 1].map((part) =>
          iq.reduce((sum, v, i) => (i % 2 === part ? sum + v : sum), 0),
        ),
      }).toEqual(expected);
    },
  );
});
