import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keepFolds, restoreFolds } from '../../../src/core/evaluation/kept-folds.ts';
import { splitSpec, splitWalks, whyUntestable } from '../../../src/core/evaluation/splits.ts';
import { range } from '../../../src/core/math/statistics.ts';
import { DIRECTIONS } from '../../../src/core/walks/labels.ts';
import { bareWalks } from '../../support/bare-walks.ts';

const split = (walks, spec, seed = 1) => splitWalks(walks, splitSpec.parse(spec), seed);

/** Each volunteer has a recording of their own. */
const session = (volunteers: number, repeats: number) =>
  range(volunteers).flatMap((index) =>
    range(repeats).flatMap(() =>
      DIRECTIONS.map((label) => ({ volunteer: String(index + 1), recordingId: index + 1, label })),
    ),
  );

const anyStudy = fc
  .array(
    fc.record({
      volunteer: fc.constantFrom('1', '2', '3', null),
      room: fc.constantFrom('lab', 'hall'),
      label: fc.constantFrom('left', 'right', 'empty'),
      recordingId: fc.integer({ min: 1, max: 6 }),
    }),
    { minLength: 4, maxLength: 60 },
  )
  .map(bareWalks)
  .filter((walks) => !whyUntestable(walks) && new Set(walks.map((walk) => walk.room)).size > 1);

const anySplit = fc.oneof(
  fc.record({ kind: fc.constantFrom('volunteer', 'room') }),
  fc.record({ kind: fc.constant('kfold'), folds: fc.integer({ min: 2, max: 12 }), repeats: fc.constant(1) }),
  fc.record({ kind: fc.constant('random'), trainShare: fc.double({ min: 0.01, max: 0.99, noNaN: true }) }),
);

describe('any split of any study', () => {
  it('puts each walk on exactly one side of each fold, and leaves neither side empty', () =>
    fc.assert(
      fc.property(anyStudy, anySplit, fc.nat(), (walks, spec, seed) => {
        const { folds } = split(walks, spec, seed);
        for (const { train, test } of folds) {
          expect([...train, ...test].sort((a, b) => a - b)).toEqual(range(walks.length));
          expect(Math.min(train.length, test.length)).toBeGreaterThan(0);
        }
        const tested = folds.flatMap(({ test }) => test).sort((a, b) => a - b);
        if (spec.kind !== 'random') expect(tested).toEqual(range(walks.length));
        expect(restoreFolds(walks, keepFolds(walks, folds))).toEqual(folds);
      }),
      { numRuns: 300 },
    ));

  it('keeps whatever it calls unseen out of training', () =>
    fc.assert(
      fc.property(anyStudy, anySplit, (walks, spec) => {
        const { unseen, folds } = split(walks, spec);
        const field = { volunteer: 'volunteer', room: 'room', recording: 'recordingId', walk: 'id' }[unseen];
        for (const { train, test } of folds) {
          const seen = new Set(train.map((row) => walks[row][field]));
          expect(test.filter((row) => walks[row][field] !== null && seen.has(walks[row][field]))).toEqual([]);
        }
      }),
      { numRuns: 300 },
    ));
});

describe('shuffled splits', () => {
  const walks = bareWalks(session(5, 5));
  const countsByLabel = (rows) =>
    DIRECTIONS.map((label) => rows.filter((row) => walks[row].label === label).length);

  it('makes five different repeats of five stratified folds', () => {
    const { folds } = split(walks, { kind: 'kfold' });
    expect(new Set(folds.map(({ test }) => test.join())).size).toBe(25);
    for (const { test } of folds) expect(countsByLabel(test)).toEqual([5, 5, 5, 5]);
  });

  it.each([
    [undefined, 5],
    [0.6, 10],
  ])('holds out the rest of a training share of %s from each label', (trainShare, each) => {
    const [{ test }] = split(walks, { kind: 'random', trainShare }).folds;
    expect(countsByLabel(test)).toEqual([each, each, each, each]);
  });

  it('depends on the seed and nothing else', () => {
    expect(split(walks, { kind: 'random' }, 7)).toEqual(split(walks, { kind: 'random' }, 7));
    expect(split(walks, { kind: 'random' }, 7)).not.toEqual(split(walks, { kind: 'random' }, 8));
  });
});

describe('the split by volunteer', () => {
  const byVolunteer = (walks) => split(bareWalks(walks), { kind: 'volunteer' });

  it('holds out each of a few volunteers, and deals hundreds into five folds', () => {
    expect(byVolunteer(session(3, 1)).folds.map(({ name }) => name)).toEqual([
      'Volunteer 1',
      'Volunteer 2',
      'Volunteer 3',
    ]);
    expect(byVolunteer(session(300, 1)).folds.map(({ test }) => test.length)).toEqual([
      240, 240, 240, 240, 240,
    ]);
  });

  it('holds out an empty take with the session that it was recorded in', () => {
    const { folds } = byVolunteer([
      ...session(3, 1),
      { label: 'empty', recordingId: 2 },
      { label: 'empty', recordingId: 3 },
    ]);
    expect(folds.map(({ test }) => test.slice(4))).toEqual([[], [12], [13]]);
  });

  it('shares a recording of empty takes among the folds, in unbroken stretches', () => {
    const { folds, notes } = byVolunteer([
      ...session(3, 1),
      ...range(6).map(() => ({ label: 'empty', recordingId: 9 })),
    ]);
    expect(folds.map(({ test }) => test.slice(4).join())).toEqual(['12,13', '14,15', '16,17']);
    expect(notes).toEqual([]);
  });

  it('never splits the walks of somebody unnamed between training and test', () => {
    const { folds } = byVolunteer([
      ...session(3, 1),
      ...range(6).map(() => ({ label: 'left', recordingId: 9 })),
    ]);
    expect(folds.map(({ test }) => test.filter((row) => row >= 12).length)).toEqual([6, 0, 0, 0]);
  });

  it('falls back to recordings for one volunteer, and says so', () => {
    const { unseen, notes } = byVolunteer(session(3, 2).map((walk) => ({ ...walk, volunteer: 'A' })));
    expect(unseen).toBe('recording');
    expect(notes[0]).toMatch(/only one volunteer.*unseen recordings/);
  });

  it('falls back to walks where each direction of a room has one recording', () => {
    const walks = ['lab', 'hall'].flatMap((room, index) =>
      session(1, 2).map((walk) => ({
        ...walk,
        room,
        recordingId: index * 4 + DIRECTIONS.indexOf(walk.label),
      })),
    );
    expect(byVolunteer(walks).unseen).toBe('walk');
  });

  it('trains on one walk of each direction when there are two', () => {
    expect(byVolunteer(session(1, 2)).folds.map(({ train }) => train.map((row) => row % 4).sort())).toEqual([
      range(4),
      range(4),
    ]);
  });

  it('says that a class of one walk cannot be learnt', () => {
    expect(byVolunteer([...session(2, 2), { volunteer: '1', label: 'jump' }]).notes).toEqual([
      expect.stringContaining('1 walk labelled jump'),
    ]);
  });
});

it('refuses too few walks, and a split by room of one room', () => {
  expect(() => split(bareWalks(session(1, 1)), { kind: 'kfold' })).toThrow(/too few walks/);
  expect(() => split(bareWalks(session(2, 1)), { kind: 'room' })).toThrow(/needs two rooms.*“lab”/);
});
