import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { angleOf } from '../../../src/core/math/angle.ts';

it('stays within 0.004 rad of the true angle, on the axes and at the origin too', async () => {
  const coordinate = fc.integer({ min: -500, max: 500 });
  await fc.assert(
    fc.property(coordinate, coordinate, (y, x) => {
      expect(Math.abs(angleOf(y, x) - Math.atan2(y, x))).toBeLessThan(0.004);
    }),
    {
      examples: [
        [0, 0],
        [0, 1],
        [0, -1],
        [1, 0],
        [-1, 0],
      ],
    },
  );
});
