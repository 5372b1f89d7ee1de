import { describe, expect, it } from 'vitest';
import { mirroredSubcarriers, PAPER_LAYOUT, valuesPerPacket } from '../../../src/core/csi/layout.ts';
import { seriesOf } from '../../../src/core/csi/series.ts';
import { counterpartsOf } from '../../../src/core/features/paper-counterparts.ts';
import { featureCount, paperFeatures } from '../../../src/core/features/paper-features.ts';
import { chosenTones } from '../../../src/core/features/paper-signal.ts';
import { range } from '../../../src/core/math/statistics.ts';
import { signalSettings } from '../../../src/core/models/paper/settings.ts';

const unfiltered = signalSettings.parse({ hampelHalfWindow: 0, waveletLevel: 0, calibratePhase: false });

/** Each value is imaginary, and spells out its stream, its tone and the second that it was sent in. */
function spelledSeries(timesS, durationS) {
  const packets = timesS.map((timeS) => {
    const iq = new Int16Array(valuesPerPacket(PAPER_LAYOUT));
    for (let at = 0; at < 224; at++)
      iq[2 * at + 1] = 1000 * Math.floor(at / 56) + 10 * (at % 56) + Math.floor(timeS);
    return { tUs: timeS * 1e6, iq };
  });
  return seriesOf(PAPER_LAYOUT, packets, 0, durationS * 1e6);
}

describe("the paper's features", () => {
  it('are ordered by stream, tone and time, with phase after amplitude', () => {
    const settings = { ...unfiltered, input: 'both' };
    const features = paperFeatures(spelledSeries([0, 1, 2], 3), 3, settings);
    const amplitudes = range(4).flatMap((stream) =>
      [11, 22, 33, 44].flatMap((tone) => range(3).map((second) => 1000 * stream + 10 * tone + second)),
    );
    expect([...features]).toEqual([...amplitudes, ...amplitudes.map(() => Math.fround(Math.PI / 2))]);
    expect(featureCount(PAPER_LAYOUT, 3, settings)).toBe(features.length);
  });

  it('follow the timestamps through bursts and gaps', () => {
    const features = paperFeatures(spelledSeries([0, 0.1, 0.2, 0.3, 1.1, 3, 4], 5), 5, unfiltered);
    expect([...features.subarray(0, 5)]).toEqual([110, 111, 111, 113, 114]);
  });

  it('refuse a walk with no packets', () => {
    expect(() => paperFeatures(spelledSeries([], 5), 5, unfiltered)).toThrow('no packets');
  });

  it('scale the default tones to other radios, and refuse a tone that is not there', () => {
    const withTones = (count) => ({ tx: 1, rx: 1, subcarriers: mirroredSubcarriers(1, count / 2) });
    expect(chosenTones(withTones(30), { tones: null })).toEqual([6, 12, 18, 24]);
    expect(chosenTones(withTones(2), { tones: null })).toEqual([0, 1]);
    expect(chosenTones(withTones(30), { tones: [20, 3, 20] })).toEqual([3, 20]);
    expect(() => chosenTones(withTones(30), { tones: [30] })).toThrow('no tone 30');
  });
});

describe("a walk's counterparts", () => {
  it('are the same take of each other label, or its last, from the same radio', () => {
    const walks = ['up', 'left', 'left', 'left', 'right', 'right', 'right', 'down'].map((label, id) => ({
      id,
      label,
      packets: 100,
      shape: label === 'down' ? '1x1x52' : '2x2x56',
    }));
    expect(counterpartsOf(walks[2], walks).map(({ id }) => id)).toEqual([2, 5, 0]);
  });
});
