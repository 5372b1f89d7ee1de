import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { footprintOf, walksWithin } from '../../../src/core/models/footprint.ts';
import { bareWalks } from '../../support/bare-walks.ts';

const anyWalks = fc
  .array(fc.tuple(fc.constantFrom(1, 2), fc.nat(60), fc.integer({ min: 1, max: 12 })))
  .map((spans) =>
    bareWalks(
      spans.map(([recordingId, startUs, length]) => ({ recordingId, startUs, endUs: startUs + length })),
    ),
  );

it('finds exactly the walks that share time with a training walk, whatever a study numbers its recordings', () =>
  fc.assert(
    fc.property(anyWalks, anyWalks, (trained, asked) => {
      const footprint = footprintOf(
        trained,
        new Map([
          [1, 'a'],
          [2, 'b'],
        ]),
      );
      const found = walksWithin(
        footprint,
        asked,
        new Map([
          [2, 'a'],
          [1, 'b'],
        ]),
      );
      const expected = asked.filter((walk) =>
        trained.some(
          (other) =>
            other.recordingId !== walk.recordingId &&
            other.startUs < walk.endUs &&
            walk.startUs < other.endUs,
        ),
      );
      expect(new Set(found)).toEqual(new Set(expected));
    }),
  ));
