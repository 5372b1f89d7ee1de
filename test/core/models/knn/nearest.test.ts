import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { stackRows } from '../../../../src/core/math/matrix.ts';
import { range, sum } from '../../../../src/core/math/statistics.ts';
import { nearest, sketched } from '../../../../src/core/models/knn/nearest.ts';

it('finds the neighbours that a full search finds', async () => {
  const tables = fc.integer({ min: 1, max: 35 }).chain((length) => {
    const row = fc.array(fc.nat(3), { minLength: length, maxLength: length });
    return fc.array(row, { minLength: 2, maxLength: 30, size: 'max' });
  });
  await fc.assert(
    fc.property(tables, fc.integer({ min: 1, max: 6 }), ([query, ...rows], count) => {
      const features = stackRows(rows);
      const expected = rows
        .map((row, index) => ({ index, distance: sum(row.map((value, at) => Math.abs(value - query[at]))) }))
        .sort((a, b) => a.distance - b.distance);
      const candidates = { features, sketches: sketched(features), rows: range(rows.length) };
      expect(nearest(candidates, Float32Array.from(query), count)).toEqual(expected.slice(0, count));
    }),
  );
});
