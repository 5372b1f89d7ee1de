import { existsSync, readFileSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runTask } from '../../src/contract/tasks.ts';
import { decodeModel } from '../../src/core/models/model-file.ts';
import { cliJson } from '../support/cli.ts';
import { quietJob } from '../support/memory-source.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

const takes = simulatedTakes({ volunteers: ['stays-1', 'withdrawn-code', 'stays-2'], repeats: 2 });
const volunteer = 'withdrawn-code';

/** How many of a volunteer's packets can be found among the bytes of a study and its journal. */
function packetsOnDisk(path: string, code: string) {
  const bytes = Buffer.concat([path, `${path}-wal`].filter(existsSync).map((file) => readFileSync(file)));
  const starts = takes
    .filter((take) => take.volunteer === code)
    .flatMap(({ series }) => [0, 33, 99].map((packet) => series.iq.slice(packet * 448, packet * 448 + 24)));
  return starts.filter((start) => bytes.includes(Buffer.from(start.buffer))).length;
}

it('erases a volunteer from the bytes of the study and of its backups, and nobody else', async () => {
  const { call, path } = openStudio(writeStudy(newStudyPath(), takes));
  await call('walks.change', {
    description: 'Note',
    changes: [{ ids: await call('walks.ids', { volunteer }), change: { note: 'limps-a-little' } }],
  });
  await runTask('train', { room: 'lab' }, call, quietJob());
  // A motion model keeps the channels of some of its training walks.
  const [{ id }] = await call('models.list');
  const { exemplarValues } = decodeModel(await call('models.file', { id })).fit.weights;
  const exemplars = [0, 5000, 10_000].map((at) => Buffer.from(exemplarValues.slice(at, at + 32).buffer));
  const backup = await call('study.backup');
  const holdsExemplars = (file: string) => exemplars.some((bytes) => readFileSync(file).includes(bytes));
  expect(holdsExemplars(backup)).toBe(true);
  const lost = await call('study.backup', { path: newStudyPath() });
  rmSync(lost);
  expect(packetsOnDisk(backup, volunteer)).toBe(24);

  const preview = await call('erasure.preview', { volunteer });
  expect(preview).toMatchObject({
    recordings: 1,
    walks: 8,
    packets: 800,
    models: 1,
    backups: [backup],
    unreachableBackups: [lost],
  });
  expect(packetsOnDisk(path, volunteer)).toBe(24);
  expect(await call('erasure.apply', { volunteer })).toEqual(preview);

  for (const file of [path, backup]) {
    expect([packetsOnDisk(file, volunteer), packetsOnDisk(file, 'stays-2')]).toEqual([0, 24]);
    expect(readFileSync(file, 'latin1')).not.toMatch(/withdrawn-code|limps-a-little/);
    expect(holdsExemplars(file)).toBe(false);
  }
  expect(await call('models.list')).toEqual([]);
  expect(await call('history.undo')).toBeNull();
  expect(await call('walks.ids')).toHaveLength(16);
  expect(await call('study.check')).toEqual([]);
});

it('follows a change of code into a backup, and spares whoever had that code then', async () => {
  const { call } = openStudio(writeStudy(newStudyPath(), takes));
  const backup = await call('study.backup');
  const rename = (code: string, to: string) => call('volunteers.update', { code, volunteer: { code: to } });
  await rename('stays-2', 'P2');
  await rename(volunteer, 'stays-2');
  await call('erasure.apply', { volunteer: 'stays-2' });
  expect([packetsOnDisk(backup, volunteer), packetsOnDisk(backup, 'stays-2')]).toEqual([0, 24]);
  expect(readFileSync(backup, 'latin1')).not.toContain(volunteer);

  await call('volunteers.add', { code: 'stays-2' });
  expect(await call('erasure.apply', { volunteer: 'stays-2' })).toMatchObject({ backups: [] });
  expect(packetsOnDisk(backup, 'stays-2')).toBe(24);
});

it("takes the code out of an edit that also touched other people's walks, which can still be undone", async () => {
  const { call, path } = openStudio(writeStudy(newStudyPath(), takes));
  await call('walks.change', {
    description: `Exclude the walks of stays-1, stays-2 and ${volunteer}`,
    changes: [{ ids: await call('walks.ids'), change: { excluded: 'Reversed' } }],
  });
  await call('erasure.apply', { volunteer });
  expect(readFileSync(path, 'latin1')).not.toContain(volunteer);
  await call('history.undo');
  expect(await call('walks.ids', { status: 'included' })).toHaveLength(16);
});

it("counts other people's walks in a recording that has to go", async () => {
  const { call } = openStudio(writeStudy(newStudyPath(), takes));
  await call('walks.change', { description: 'Reassign', changes: [{ ids: [1], change: { volunteer } }] });
  expect(await call('erasure.preview', { volunteer })).toMatchObject({
    recordings: 2,
    walks: 16,
    walksOfOthers: 7,
  });
});

it('erases a run that used a walk while it was filed under the volunteer', async () => {
  const { call, path } = openStudio(
    writeStudy(
      newStudyPath(),
      takes.filter((take) => take.volunteer !== volunteer),
    ),
  );
  await call('walks.change', { description: 'Reassign', changes: [{ ids: [1], change: { volunteer } }] });
  await runTask('train', { room: 'lab' }, call, quietJob());
  await call('history.undo');
  expect(await call('erasure.apply', { volunteer })).toMatchObject({ walks: 0, models: 1 });
  expect(readFileSync(path, 'latin1')).not.toContain(volunteer);
});

it('reaches a walk that was reassigned to the volunteer and then removed', async () => {
  const { call } = openStudio(writeStudy(newStudyPath(), takes));
  await call('walks.change', { description: 'Reassign', changes: [{ ids: [1], change: { volunteer } }] });
  await call('walks.remove', { ids: [1] });
  expect(await call('erasure.preview', { volunteer })).toMatchObject({ recordings: 2 });
});

it('finds a volunteer with no recordings in a backup, under an earlier code', async () => {
  const { call } = openStudio();
  await call('volunteers.add', { code: volunteer });
  const backup = await call('study.backup');
  await call('volunteers.update', { code: volunteer, volunteer: { code: 'P9' } });
  await call('erasure.apply', { volunteer: 'P9' });
  expect(readFileSync(backup, 'latin1')).not.toContain(volunteer);
});

it('refuses while the volunteer is being recorded', async () => {
  const { call } = openStudio();
  await call('capture.start', { room: 'lab', volunteer });
  await expect(call('erasure.apply', { volunteer })).rejects.toThrow('still being captured');
});

it('erases from the command line only with --yes', async () => {
  const study = writeStudy(newStudyPath(), takes);
  expect(await cliJson('withdraw', volunteer, '--study', study)).toMatchObject({ erased: false, walks: 8 });
  expect(await cliJson('walks', '--study', study)).toHaveLength(24);
  const { path: backup } = await cliJson('backup', '--study', study);
  await cliJson('withdraw', volunteer, '--study', study, '--yes');
  expect(await cliJson('walks', '--study', backup)).toHaveLength(16);
  expect(await cliJson('check', '--study', study)).toEqual({ faults: [] });
});
