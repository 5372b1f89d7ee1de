import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

const takes = simulatedTakes({ repeats: 1 });
const openStudy = (given = takes) => openStudio(writeStudy(newStudyPath(), given));

it('reads back the packets that were stored', async () => {
  const { call } = openStudy();
  const walks = await call('walks.list');
  const series = await call('walks.read', { revisions: walks.map((walk) => walk.revision) });
  expect(series.map(({ iq }) => iq.join())).toEqual(takes.map((take) => take.series.iq.join()));
});

it('undoes and redoes any run of edits exactly', async () => {
  const { call } = openStudy();
  const change = fc.constantFrom(
    { label: 'up' },
    { label: 'hop' },
    { note: 'n' },
    { excluded: 'x' },
    { excluded: null },
    { volunteer: null },
  );
  const step = fc.array(fc.record({ ids: fc.array(fc.integer({ min: 1, max: 12 })), change }), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
    const states = [await call('walks.list')];
    for (const changes of steps) {
      await call('walks.change', { description: 'Edit', changes });
      states.push(await call('walks.list'));
    }
    for (const state of states.toReversed().slice(1)) {
      await call('history.undo');
      expect(await call('walks.list')).toEqual(state);
    }
    for (const state of states.slice(1)) {
      await call('history.redo');
      expect(await call('walks.list')).toEqual(state);
    }
  });
  await fc.assert(property, { numRuns: 25 });
});

it('keeps the revision that a run used, and forgets redo after a new edit', async () => {
  const { call } = openStudy();
  const [original] = await call('walks.list');
  await call('walks.remove', { ids: [original.id] });
  expect(await call('walks.revisions', { revisions: [original.revision] })).toEqual([original]);
  await call('history.undo');
  await call('walks.change', {
    description: 'Note',
    changes: [{ ids: [2], change: { note: 'Late start' } }],
  });
  expect(await call('history.state')).toEqual({ undo: 'Note', redo: null });
  expect(await call('walks.ids', { text: 'LATE' })).toEqual([2]);
});

it.each([
  [{ startUs: 6e6 }, 'must end after it starts'],
  [{ endUs: 99e6 }, 'The recording ends at 20.00 s'],
  [{ startUs: 1, endUs: 2 }, 'No packets'],
  [{ excluded: ' ' }, 'needs a reason'],
])('changes nothing when part of an edit is bad: %o', async (change, message) => {
  const { call } = openStudy();
  const before = await call('walks.list');
  const changes = [
    { ids: [2], change: { label: 'hop' } },
    { ids: [1], change },
  ];
  await expect(call('walks.change', { description: 'Edit', changes })).rejects.toThrow(message);
  expect(await call('walks.list')).toEqual(before);
  expect(await call('history.state')).toEqual({ undo: null, redo: null });
});

it('drops the flags that a new label answers', async () => {
  const flags = ['loss', 'model', 'still'].map((kind) => ({ kind, message: kind }));
  const { call } = openStudy([{ ...takes[0], flags }]);
  const kindsUnder = async (label: string) => {
    await call('walks.change', { description: 'Relabel', changes: [{ ids: [1], change: { label } }] });
    return (await call('walks.list'))[0].flags.map((flag) => flag.kind);
  };
  expect(await kindsUnder('right')).toEqual(['loss', 'still']);
  expect(await kindsUnder('Empty')).toEqual(['loss']);
});

it('tells each of two windows on one study what the other did', async () => {
  const first = openStudy();
  const second = openStudio(first.path);
  const told = new Promise((resolve) => second.on('study.changed', resolve));
  await first.call('walks.remove', { ids: [1] });
  await told;
  await expect(second.call('walks.remove', { ids: [1] })).rejects.toThrow('no walk 1');
  expect(await second.call('walks.ids')).toHaveLength(11);
});

it('gives an empty take to nobody, and a walk back to whoever was in the room', async () => {
  const { call } = openStudy();
  const [{ id, volunteer, recordingId, startUs, endUs }] = await call('walks.list');
  const walkerAfter = async (change: object) => {
    await call('walks.change', { description: 'Edit', changes: [{ ids: [id], change }] });
    return (await call('walks.list', { ids: [id] }))[0].volunteer;
  };
  expect(volunteer).not.toBeNull();
  expect(await walkerAfter({ label: 'empty' })).toBeNull();
  expect(await walkerAfter({ label: 'up' })).toBe(volunteer);
  await walkerAfter({ volunteer: 'another' });
  expect(await walkerAfter({ label: 'down' })).toBe('another');
  expect(await call('walks.add', { recordingId, startUs, endUs, label: 'up' })).toMatchObject({ volunteer });
  expect(await call('walks.add', { recordingId, startUs, endUs, label: 'empty' })).toMatchObject({
    volunteer: null,
  });
});
