import { describe, expect, it } from 'vitest';
import { type PacketSeries, packetsOf, seriesOf } from '../../../src/core/csi/series.ts';
import { type Evidence, judgeWalk } from '../../../src/core/quality/judge-walk.ts';
import { simulateWalk } from '../../../src/core/simulation/simulate-walk.ts';
import { realTakes } from '../../support/real-walks.ts';
import { describeWith, referenceData } from '../../support/requirements.ts';

const walk = simulateWalk({ room: 'lab', volunteer: '1', label: 'left', seed: 1 });
const still = simulateWalk({ room: 'lab', volunteer: null, label: 'empty', seed: 1 });

function faults(evidence: Partial<Evidence>) {
  const sound = {
    label: 'left',
    series: walk,
    packetsOfOtherShapes: 0,
    intervalUs: 50_000,
    gapReasons: [],
    prediction: null,
  };
  return judgeWalk({ ...sound, ...evidence }).map(({ kind }) => kind);
}

const keeping = (keep: (index: number) => boolean) =>
  seriesOf(
    walk.layout,
    packetsOf(walk).filter((_, index) => keep(index)),
    0,
    walk.durationUs,
  );
const amplified = (limit: number): PacketSeries => ({
  ...walk,
  iq: walk.iq.map((value) => Math.max(-limit - 1, Math.min(limit, value * 8))),
});

describe('judgeWalk', () => {
  it.each<[string, Partial<Evidence>, string[]]>([
    ['a good walk', {}, []],
    ['a good empty take', { label: 'empty', series: still }, []],
    ['ordinary loss', { series: keeping((index) => index % 10 > 0) }, []],
    ['heavy loss', { series: keeping((index) => index % 3 > 0) }, ['loss']],
    ['a hole in the middle', { series: keeping((index) => index < 40 || index > 54) }, ['gap']],
    ['a missing end', { series: keeping((index) => index < 85) }, ['gap']],
    ['a lost link, however brief', { gapReasons: ['The link dropped.'] }, ['gap']],
    ['other shapes', { series: keeping((index) => index % 4 > 0), packetsOfOtherShapes: 25 }, ['shape']],
    ['clipping', { series: amplified(511) }, ['clipping']],
    ['a radio with a wider range', { series: amplified(32_767) }, []],
    ['nobody walking', { series: still }, ['still']],
    ['somebody in an empty take', { label: 'empty' }, ['motion']],
    ['a model that agrees', { prediction: { label: 'left', confidence: 0.9 } }, []],
    ['a model that is sure of another label', { prediction: { label: 'up', confidence: 0.9 } }, ['model']],
    ['a model that guesses', { prediction: { label: 'up', confidence: 0.3 } }, []],
  ])('judges %s', (_, evidence, expected) => expect(faults(evidence)).toEqual(expected));
});

describeWith([referenceData], 'judgeWalk on the real walks', () => {
  it('passes them', async () => {
    const takes = await realTakes();
    expect(takes).toHaveLength(287);
    expect(
      takes.filter(({ label, series }) => faults({ label, series }).length > 0).length,
    ).toBeLessThanOrEqual(3);
  });
});
