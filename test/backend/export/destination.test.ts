import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesUnder } from '../../../src/backend/export/destination.ts';
import { runExport } from '../../../src/backend/export/export-job.ts';
import { Store } from '../../../src/backend/store/store.ts';
import { Failure } from '../../../src/core/failure.ts';
import { folderOf } from '../../support/captures.ts';
import { studioWith } from '../../support/exporting.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

const takes = simulatedTakes({ volunteers: ['1'], repeats: 1, durationS: 1 });

it('replaces a file only when asked', async () => {
  const { call } = studioWith(takes);
  const path = join(scratchFolder(), 'walks.npz');
  writeFileSync(path, 'precious');
  await expect(call('export.run', { format: 'npz', path })).rejects.toThrow('already exists');
  expect(readFileSync(path, 'utf8')).toBe('precious');
  await call('export.run', { format: 'npz', path, replace: true });
  expect(readFileSync(path, 'latin1')).toMatch(/^PK/);
  expect(readdirSync(dirname(path))).toEqual(['walks.npz']);
});

it("replaces its own tree whole, and leaves the folder's other files", async () => {
  const { call } = studioWith(takes);
  const path = scratchFolder();
  await call('export.run', { format: 'csv', path });
  for (const name of ['thesis.tex', 'Dataset/stale.csv']) writeFileSync(join(path, name), '');
  await expect(call('export.run', { format: 'csv', path })).rejects.toThrow('already exists');
  const { files } = await call('export.run', { format: 'csv', path, replace: true });
  expect(filesUnder(path).map((file) => join(path, file))).toEqual([...files, join(path, 'thesis.tex')]);
});

it("never replaces a folder of the user's own that has the name of one of ours", async () => {
  const { call } = studioWith(takes);
  const mine = { 'Dataset/1/lab/Up_direction.csv': '', 'data/raw.dat': '', 'figures/room.png': '' };
  const place = { path: folderOf(mine), replace: true };
  await expect(call('export.run', { format: 'csv', ...place })).rejects.toThrow('Dataset holds files');
  await expect(call('export.run', { format: 'bundle', ...place })).rejects.toThrow('data holds files');
  await expect(call('report.check', place)).rejects.toThrow('figures holds files');
  expect(filesUnder(place.path)).toHaveLength(3);
});

it('never writes over the study, its log, a link to it or a folder that holds it', async () => {
  const folder = scratchFolder();
  const study = openStudio(writeStudy(join(folder, 'Dataset', 'mine.db'), takes));
  symlinkSync(study.path, join(folder, 'link.npz'));
  for (const [format, path] of [
    ['npz', study.path],
    ['npz', `${study.path}-wal`],
    ['npz', join(folder, 'link.npz')],
    ['parquet', join(folder, 'other.walkwave')],
    ['csv', folder],
  ] as const) {
    await expect(study.call('export.run', { format, path, replace: true })).rejects.toThrow(
      'could destroy a study',
    );
  }
  expect(await study.call('walks.list')).toHaveLength(4);
});

it('says so where a file and a folder are mixed up', async () => {
  const { call, path: study } = studioWith(takes);
  await expect(call('export.run', { format: 'npz', path: scratchFolder() })).rejects.toThrow('is a folder');
  await expect(call('export.run', { format: 'csv', path: study })).rejects.toThrow('is a file');
  await expect(call('export.run', { format: 'npz', path: join(study, 'a/b.npz') })).rejects.toThrow(
    'Could not write',
  );
});

describe.each(['npz', 'parquet', 'csv', 'bundle'] as const)('a cancelled %s export', (format) => {
  async function cancelMidway(path: string) {
    const store = new Store(writeStudy(newStudyPath(), takes));
    let reports = 0;
    const report = () => {
      if (++reports === 3) throw new Failure('cancelled', 'Cancelled.');
    };
    const request = { format, path, replace: true, seed: 1, simulated: false };
    await expect(runExport({ store, report }, request)).rejects.toThrow('Cancelled');
    store.close();
  }

  it('leaves nothing behind, not even the folders that it made', async () => {
    const folder = scratchFolder();
    await cancelMidway(join(folder, 'new/deep/out'));
    expect(readdirSync(folder)).toEqual([]);
  });

  it('leaves what it was to replace', async () => {
    const folder = scratchFolder();
    const old = { csv: 'Dataset', bundle: 'data' }[format] ?? 'out';
    writeFileSync(join(folder, old), 'precious');
    await cancelMidway(old === 'out' ? join(folder, old) : folder);
    expect(readdirSync(folder)).toEqual([old]);
    expect(readFileSync(join(folder, old), 'utf8')).toBe('precious');
  });
});
