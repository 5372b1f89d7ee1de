import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { filesUnder } from '../../../src/backend/export/destination.ts';
import { awkwardTakes, contentsOf, exported, studioWith } from '../../support/exporting.ts';
import { realStudy } from '../../support/real-walks.ts';
import { describeWith, referenceData } from '../../support/requirements.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { openStudio } from '../../support/studio.ts';

async function roundTrip(studio, options = {}) {
  const result = await exported(studio, 'csv', 'tree', options);
  const copy = openStudio();
  const report = await copy.call('imports.run', { paths: [result.path] });
  expect(report.files.filter(({ status }) => status === 'failed')).toEqual([]);
  const tables = result.files
    .map((file) => relative(result.path, file))
    .filter((file) => file.endsWith('.csv'));
  return { ...result, copy, tables };
}

it("lays the walks out as the paper's dataset does, and keeps them marked as simulated", async () => {
  const takes = simulatedTakes({
    rooms: ['meeting room'],
    volunteers: ['7'],
    labels: ['up', 'empty'],
    repeats: 2,
  });
  const { tables, notes, copy } = await roundTrip(studioWith(takes));
  expect(tables).toEqual([
    join('Dataset/7/meeting room/Up_direction.csv'),
    join('Dataset/Empty_activty_meeting_room.csv'),
  ]);
  expect(notes).toEqual([]);
  expect((await copy.call('walks.list')).map(({ origin }) => origin)).toEqual(Array(4).fill('simulated'));
});

it('imports again with the same packets, times and names, whatever their number and layout', async () => {
  const studio = studioWith(awkwardTakes());
  const { copy, notes } = await roundTrip(studio);
  expect(await contentsOf(copy)).toEqual(await contentsOf(studio));
  expect(notes).toEqual([
    expect.stringContaining('10 walks had to be resampled'),
    expect.stringContaining('4 walks of another layout'),
  ]);
});

it('keeps typed names inside the tree and apart from each other', async () => {
  const names = { rooms: ['../..', 'a/b', 'a:b'], volunteers: ['CON', 'É', 'é', '.git'], labels: ['left'] };
  const studio = studioWith(simulatedTakes({ ...names, repeats: 1, durationS: 0.2 }));
  const { copy, folder, files } = await roundTrip(studio);
  expect(filesUnder(folder).map((file) => join(folder, file))).toEqual(files);
  expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(48);
  expect(await contentsOf(copy)).toEqual(await contentsOf(studio));
});

describeWith([referenceData], 'the real walks', () => {
  it('come back identical', async () => {
    const studio = openStudio(await realStudy());
    const { copy, tables } = await roundTrip(studio);
    expect(tables).toHaveLength(56);
    expect(await contentsOf(copy)).toEqual(await contentsOf(studio));
  });
});
