import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { sliceSeries } from '../../../src/core/csi/series.ts';
import { activityOf, STILL_ACTIVITY } from '../../../src/core/detection/activity.ts';
import { GLIMPSE_TICKS, GLIMPSE_US, glimpseOf } from '../../../src/core/detection/glimpse.ts';
import { motionChannels } from '../../../src/core/features/motion-channels.ts';
import type { Matrix } from '../../../src/core/math/matrix.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { median, range } from '../../../src/core/math/statistics.ts';
import { simulateWalk } from '../../../src/core/simulation/simulate-walk.ts';

const channelsOf = (label: string, seed = 1) =>
  motionChannels(
    sliceSeries(simulateWalk({ room: 'lab', volunteer: '1', label, seed }), 2e6, 2e6 + GLIMPSE_US),
  );

function withJump(channels: Matrix, tick: number, size: number, seed: number): Matrix {
  const random = seededRandom(seed);
  const offsets = range(channels.rows).map(() => size * random.normal());
  const values = channels.values.map(
    (value, at) => value + (at % GLIMPSE_TICKS >= tick ? offsets[Math.floor(at / GLIMPSE_TICKS)] : 0),
  );
  return { ...channels, values };
}

const correlation = (a: Matrix, b: Matrix) =>
  a.values.reduce((total, value, at) => total + value * b.values[at], 0) / a.values.length;

it('bounds what a jump of any size does to a glimpse', async () => {
  const walk = channelsOf('left');
  const jump = [fc.integer({ min: 1, max: GLIMPSE_TICKS - 1 }), fc.nat()] as const;
  await fc.assert(
    fc.property(...jump, (tick, seed) => {
      const [large, huge] = [100, 10_000].map((size) => glimpseOf(withJump(walk, tick, size, seed)));
      expect(correlation(large, huge)).toBeGreaterThan(0.999);
      expect(correlation(glimpseOf(walk), huge)).toBeGreaterThan(0.6);
    }),
  );
});

it('tells a walk from a still room', () => {
  const activities = (label: string) =>
    range(10).map((seed) => activityOf(glimpseOf(channelsOf(label, seed))));
  expect(Math.abs(median(activities('empty')))).toBeLessThan(STILL_ACTIVITY / 2);
  expect(Math.min(...activities('left'), ...activities('up'))).toBeGreaterThan(STILL_ACTIVITY);
});
