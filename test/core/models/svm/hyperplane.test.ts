import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stackRows } from '../../../../src/core/math/matrix.ts';
import { dotProducts } from '../../../../src/core/math/products.ts';
import { range, sum } from '../../../../src/core/math/statistics.ts';
import { separate } from '../../../../src/core/models/svm/hyperplane.ts';

async function planeThrough(points, signs, cost) {
  const features = stackRows(points);
  return separate({ features, gram: await dotProducts(features) }, range(points.length), signs, cost);
}

describe('a linear SVM', () => {
  it.each([1e-3, 1, 1e4])('finds the widest margin whatever the unit, here %d', async (unit) => {
    const points = [
      [3, 0],
      [5, 1],
      [1, 0],
      [-2, 4],
    ].map((point) => point.map((value) => value * unit));
    const { weights, bias } = await planeThrough(points, [1, 1, -1, -1], 1e6 / unit);
    expect(weights[0] * unit).toBeCloseTo(1, 2);
    expect(weights[1] * unit).toBeCloseTo(0, 2);
    expect(bias).toBeCloseTo(-2, 2);
  });

  it('cannot be bettered by a nudge, with overlaps, duplicates and zeros', async () => {
    const points = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 2, maxLength: 25 });
    await fc.assert(
      fc.asyncProperty(points, fc.constantFrom(0.01, 1, 10), async (points, cost) => {
        const signs = points.map((_, at) => (at % 3 ? -1 : 1));
        const objective = ([u, v, bias]) =>
          (u * u + v * v) / 2 +
          cost * sum(points.map(([x, y], at) => Math.max(0, 1 - signs[at] * (u * x + v * y + bias))));
        const { weights, bias, converged } = await planeThrough(points, signs, cost);
        const plane = [...weights, bias];
        expect(converged).toBe(true);
        for (const axis of range(3)) {
          for (const nudge of [-0.1, 0.1]) {
            expect(objective(plane.with(axis, plane[axis] + nudge))).toBeGreaterThan(
              objective(plane) - 0.01 * cost,
            );
          }
        }
      }),
    );
  });
});
