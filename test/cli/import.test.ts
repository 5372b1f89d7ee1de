import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { Store } from '../../src/backend/store/store.ts';
import { atherosLog, folderOf } from '../support/captures.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { dataFile, describeWith, referenceData } from '../support/requirements.ts';
import { newStudyPath } from '../support/studio.ts';

it('previews and imports by a pattern', async () => {
  const folder = folderOf({ 'hall/p1-Sit.dat': atherosLog(1, 80) });
  const study = ['--study', newStudyPath()];
  const command = ['import', folder, '--pattern', '{room}/{volunteer}-{label}', '--walk-seconds', '2'];
  const labels = { room: 'hall', volunteer: 'p1', label: 'sit' };
  expect((await cliJson(...command, '--preview')).files).toMatchObject([{ format: 'atheros', ...labels }]);
  expect(await runCli(command)).toMatchObject({ status: 1, stderr: expect.stringContaining('--study') });
  expect(await cliJson(...command, ...study)).toMatchObject({ walks: 2, packets: 80, notes: [] });
  expect(await cliJson('walks', ...study)).toMatchObject(Array(2).fill({ ...labels, packets: 40 }));
});

it('fails on a file that is no capture, having imported the others', async () => {
  const folder = folderOf({ 'a.dat': atherosLog(1, 20), 'b.dat': 'hello' });
  const paths = [join(folder, 'a.dat'), join(folder, 'b.dat')];
  const { status, stdout, stderr } = await runCli([
    'import',
    ...paths,
    '--study',
    newStudyPath(),
    '--whole-file',
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain('Imported 1 walk and 20 packets');
  expect(stderr).toContain('b.dat was not imported. It is not a capture');
  expect(await runCli(['inspect', paths[1]])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a capture'),
  });
});

it('leaves no new study behind when nothing was imported, and keeps one that was there', async () => {
  const study = newStudyPath();
  const folder = folderOf({ 'a.dat': 'hello' });
  const filesAfterFailing = async (name: string) => {
    expect((await runCli(['import', join(folder, name), '--study', study])).status).toBe(1);
    return readdirSync(dirname(study));
  };
  expect(await filesAfterFailing('mistyped.dat')).toEqual([]);
  expect(await filesAfterFailing('a.dat')).toEqual([]);
  new Store(study, { create: true }).close();
  expect(await filesAfterFailing('mistyped.dat')).toEqual(['test.walkwave']);
});

describeWith([referenceData], 'real data', () => {
  it('gives the 287 walks of the public dataset, once', async () => {
    const study = ['--study', newStudyPath()];
    const first = await cliJson('import', dataFile('walks.zip'), ...study);
    expect(first).toMatchObject({
      walks: 287,
      packets: 28_700,
      notes: [expect.stringContaining('5 surplus rows')],
    });
    expect(await cliJson('import', dataFile('walks.zip'), ...study)).toMatchObject({ walks: 0, packets: 0 });
    const walks = await cliJson('walks', ...study);
    const counts = (key: string) =>
      Object.fromEntries(
        [...Map.groupBy(walks, (walk) => walk[key])].map(([name, { length }]) => [name, length]),
      );
    expect(counts('room')).toEqual({ classroom: 145, 'meeting room': 142 });
    expect(Object.keys(counts('volunteer')).join('')).toBe('1235679');
    expect(Object.keys(counts('label')).sort()).toEqual(['down', 'left', 'right', 'up']);
  });

  it('inspects a router’s log', async () => {
    expect(await cliJson('inspect', dataFile('captures/atheros/router-messy.dat'))).toMatchObject({
      format: 'atheros',
      records: 1112,
      recordsWithCsi: 1017,
    });
  });
});
