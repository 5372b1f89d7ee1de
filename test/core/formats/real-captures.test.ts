import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { shapeOf, streamCount } from '../../../src/core/csi/layout.ts';
import { range, sum } from '../../../src/core/math/statistics.ts';
import { decodeFile } from '../../support/captures.ts';
import { dataFile, describeWith, referenceData } from '../../support/requirements.ts';

function read(name: string) {
  const expected = JSON.parse(readFileSync(dataFile('captures/expected.json'), 'utf8'))[name];
  return { expected, ...decodeFile(readFileSync(dataFile(`captures/${name}`)), [50_000]) };
}

const pairAt = (iq: Int16Array, position: number) => [iq[2 * position], iq[2 * position + 1]];

describeWith([referenceData], 'real captures match their references', () => {
  it.each(['access-point', 'mixed-streams'])('Intel %s', (name) => {
    const { expected, packets, iq, ledger } = read(`intel/${name}.dat`);
    const shapes = Map.groupBy(packets, ({ layout }) => shapeOf(layout));
    expect({
      recordsWithCsi: ledger.recordsWithCsi,
      txRxTones: Object.fromEntries([...shapes].map(([shape, { length }]) => [shape, length])),
      firstTimestampUs: packets[0].deviceUs,
      firstToneByTxThenRx: range(streamCount(packets[0].layout)).map((stream) => pairAt(iq[0], stream * 30)),
      sumOverRecordsWithCsi: [0, 1].map((part) =>
        sum(iq.map((values) => sum(values.filter((_, i) => i % 2 === part)))),
      ),
    }).toEqual(expected);
  });

  it.each(['bcm43455c0', 'bcm4358', 'bcm4366c0'])('Nexmon %s', (name) => {
    const { expected, packets, ledger } = read(`nexmon/${name}.pcap`);
    const [{ layout, iq }] = packets;
    expect({
      udpPackets: ledger.recordsWithCsi,
      firstPacketPositions10to13: [10, 11, 12, 13].map((k) => pairAt(iq, layout.subcarriers.indexOf(k))),
    }).toEqual(expected);
  });

  it.each(['no-header', 'with-header'])('ESP32 %s', (name) => {
    const { expected, iq, ledger } = read(`esp32/${name}.csv`);
    expect([ledger.records, iq.length]).toEqual([expected.lines, expected.valuesPerLine[128]]);
    // Null tones in the wrong place would show as tones with no signal.
    expect(range(iq[0].length / 2).filter((tone) => Math.hypot(...pairAt(iq[0], tone)) === 0)).toEqual([]);
  });
});
