import { expect, it } from 'vitest';
import { requireLearnable, selectWalks } from '../../../src/core/evaluation/selection.ts';
import { bareWalks } from '../../support/bare-walks.ts';

const mixed = bareWalks([
  {},
  { origin: 'imported' },
  { excluded: 'Tripped' },
  { origin: 'simulated' },
  { origin: 'replayed' },
  { shape: '1x1x52' },
]);
const idsOf = ({ walks }) => walks.map((walk) => walk.id);

it('takes the real, included walks of the commonest shape, and says what it left out', () => {
  const selection = selectWalks(mixed);
  expect(idsOf(selection)).toEqual([1, 2]);
  expect(selection.simulated).toBe(false);
  expect(selection.notes.join(' ')).toMatch(
    /1 walk marked as excluded.*2 walks simulated or replayed.*1 walk of another shape/,
  );
});

it('takes simulated walks when asked or when there are no others, and marks them', () => {
  for (const selection of [selectWalks(mixed, { simulated: true }), selectWalks(mixed.slice(2, 5))]) {
    expect([idsOf(selection), selection.simulated]).toEqual([[4, 5], true]);
  }
});

it('takes another shape when asked, and names those that there are', () => {
  expect(idsOf(selectWalks(mixed, { shape: '1x1x52' }))).toEqual([6]);
  expect(() => selectWalks(mixed, { shape: '3x3x30' })).toThrow(/3x3x30.*2x2x56, 1x1x52/);
});

it('says why there is nothing to learn', () => {
  expect(() => selectWalks([])).toThrow(/no walks/);
  expect(() => selectWalks([mixed[2]])).toThrow(/excluded/);
  expect(() => requireLearnable(mixed)).toThrow(/one label “left”/);
});
