import { describe, expect, it } from 'vitest';
import { mirroredSubcarriers, PAPER_LAYOUT } from '../../../src/core/csi/layout.ts';
import { seriesOf } from '../../../src/core/csi/series.ts';
import { motionChannels } from '../../../src/core/features/motion-channels.ts';
import { featureLength, motionFeatures } from '../../../src/core/features/motion-features.ts';
import { isMoving } from '../../../src/core/features/motion-level.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { range } from '../../../src/core/math/statistics.ts';
import { dot } from '../../../src/core/math/symmetric.ts';
import { simulateWalk, type WalkPlan } from '../../../src/core/simulation/simulate-walk.ts';
import { distorted, reversedInTime } from '../../support/edit-series.ts';

const take = (plan: Partial<WalkPlan> = {}) =>
  simulateWalk({ room: 'lab', volunteer: '1', label: 'left', seed: 1, ...plan });
const cosine = (a: Int8Array, b: Int8Array) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

describe('motion features', () => {
  it('change the sign of the order, and nothing else, when a walk is reversed', () => {
    const [forward, backward] = [take(), reversedInTime(take())].map(motionFeatures);
    expect(cosine(forward.order, backward.order)).toBeCloseTo(-1, 3);
    expect(cosine(forward.place, backward.place)).toBeCloseTo(1, 3);
    expect(backward.level).toBeCloseTo(forward.level, 3);
  });

  it('ignore gain steps and clock offsets', () => {
    const random = seededRandom(1);
    const faults = range(100).map(() => [
      random.between(2, 8),
      random.between(-3, 3),
      random.between(-0.1, 0.1),
    ]);
    const shaken = distorted(take(), (packet, position) => {
      const [gain, offset, tilt] = faults[packet];
      return [gain, offset + tilt * PAPER_LAYOUT.subcarriers[position % 56]];
    });
    expect(cosine(motionFeatures(take()).order, motionFeatures(shaken).order)).toBeGreaterThan(0.98);
  });

  it('take no more room on wide channels', () => {
    const layout = { tx: 4, rx: 4, subcarriers: mirroredSubcarriers(1, 128) };
    expect(motionFeatures(take({ layout, durationS: 1 })).order).toHaveLength(featureLength(layout));
    expect(featureLength(layout)).toBeLessThan(1.1 * featureLength(PAPER_LAYOUT));
  });

  it('refuse a walk that lasts for days', () => {
    expect(() => motionFeatures({ ...take(), durationUs: 48 * 3600e6 })).toThrow('lasts 48.0 hours');
  });

  it.each([
    ['no packets', seriesOf(PAPER_LAYOUT, [], 0, 5e6)],
    ['one packet', take({ durationS: 0.05 })],
    ['a dead radio', distorted(take(), () => [0, 0])],
    ['one tone of one stream', take({ layout: { tx: 1, rx: 1, subcarriers: [1] } })],
  ])('find nothing in %s', (_, series) => {
    expect(motionChannels(series).values.every((value) => value === 0)).toBe(true);
    expect(motionFeatures(series).level).toBe(0);
  });
});

describe('the motion level', () => {
  it.each([{}, { rateHz: 6 }, { rateHz: 300 }, { loss: 0.5 }, { durationS: 2 }])(
    'tells a walk from a still room with %o',
    (radio) => {
      for (const seed of range(3)) {
        expect(isMoving(take({ ...radio, seed, label: 'up' }))).toBe(true);
        expect(isMoving(take({ ...radio, seed, label: 'empty' }))).toBe(false);
      }
    },
  );
});
