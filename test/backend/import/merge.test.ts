import { copyFileSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { packetsOf, sliceSeries } from '../../../src/core/csi/series.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { folderOf, hex } from '../../support/captures.ts';
import { importer } from '../../support/importer.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

const TAKES = simulatedTakes({ volunteers: ['1', '2'], repeats: 1 });
const studyOf = (takes = TAKES) => writeStudy(newStudyPath(), takes);

/** Two copies of one study, both open. */
function twoLaptops() {
  const [ours, theirs] = [studyOf(), newStudyPath()];
  copyFileSync(ours, theirs);
  return [importer(ours), importer(theirs)];
}

it('adds another study once, with its packets and origins, and leaves it untouched', async () => {
  const other = studyOf(TAKES.slice(4));
  const before = readFileSync(other);
  const { run, store } = importer(studyOf(TAKES.slice(0, 4)));
  expect(await run(other)).toMatchObject({ walks: 4, packets: 400 });
  expect(await run(other)).toMatchObject({ walks: 0, packets: 0 });
  expect((await run(store.path)).walks).toBe(0);
  const walks = store.walks.list();
  expect(walks).toMatchObject(
    TAKES.map(({ volunteer, label }) => ({ volunteer, label, origin: 'simulated' })),
  );
  expect(hex(walks.map(({ revision }) => store.walks.read(revision).iq))).toEqual(
    hex(TAKES.map(({ series }) => series.iq)),
  );
  expect(readFileSync(other).equals(before)).toBe(true);
  expect(readdirSync(dirname(other))).toEqual(['test.walkwave']);
});

it('takes the other laptop’s edits, keeps ours, and names the walks that both edited', async () => {
  const [ours, theirs] = twoLaptops();
  theirs.store.walks.change(1, { label: 'theirs', startUs: 1e6 });
  ours.store.walks.change(2, { label: 'ours' });
  theirs.store.walks.change(3, { label: 'theirs' });
  ours.store.walks.change(3, { label: 'ours' });
  theirs.store.walks.remove(4);
  ours.store.walks.remove(5);
  theirs.store.walks.add({ recordingId: 1, startUs: 4e6, endUs: 6e6, label: 'new', volunteer: '1' });
  const labels = () => ours.store.walks.list().map(({ label }) => label);

  const { walks, notes } = await ours.run(theirs.store.path);
  expect(walks).toBe(1);
  expect(labels()).toEqual(['theirs', 'ours', 'ours', 'right', 'up', 'down', 'new']);
  expect(notes.join()).toMatch(/Changed 1 walk and removed 1.*disagree on 1 walk \(3\)/);
  expect((await ours.run(theirs.store.path)).files[0].status).toBe('duplicate');

  ours.store.history.undo();
  expect(labels().slice(0, 4)).toEqual(['left', 'ours', 'ours', 'down']);
});

it('completes a recording that was copied while it ran, and fills in details', async () => {
  const [ours, theirs] = twoLaptops();
  theirs.store.packets.append(1, packetsOf(TAKES[0].series, 20e6));
  theirs.store.walks.add({ recordingId: 1, startUs: 20e6, endUs: 25e6, label: 'late', volunteer: '1' });
  const [first, second] = ours.store.volunteers.list();
  theirs.store.volunteers.update('1', { ...first, age: 30 });
  theirs.store.volunteers.update('2', { ...second, age: 30 });
  ours.store.volunteers.update('2', { ...second, age: 50 });
  const report = await ours.run(theirs.store.path);
  expect(report).toMatchObject({
    walks: 1,
    packets: 100,
    notes: [expect.stringContaining('“2” differently')],
  });
  expect(ours.store.volunteers.list().map(({ age }) => age)).toEqual([30, 50]);
});

it('knows its own walks in a study that gives them other recordings and names', async () => {
  const { run, store } = importer(studyOf(TAKES.slice(0, 6)));
  const renamed = studyOf(TAKES.map((take) => ({ ...take, volunteer: `P${take.volunteer}` })));
  expect(await run(renamed)).toMatchObject({ walks: 2, notes: [expect.stringContaining('Skipped 6 walks')] });
  expect(await run(renamed)).toMatchObject({ walks: 0, packets: 0 });
  expect(store.volunteers.list().map(({ code }) => code)).toEqual(['1', '2', 'P2']);
});

it('passes over a study found in a folder, unless it is a bundle’s', async () => {
  const study = readFileSync(studyOf());
  const { run } = importer();
  await expect(run(folderOf({ 'backups/old.walkwave': study }))).rejects.toThrow('no capture');
  const bundle = folderOf({
    'data/study.walkwave': study,
    'DATASHEET.md': '',
    'report/Left_direction.csv': 'a,b',
  });
  expect(await run(bundle)).toMatchObject({ walks: 8, notes: [] });
});

it('meets a mutated study with a result or a clear error', async () => {
  const { series, ...take } = TAKES[0];
  const sample = readFileSync(studyOf([{ ...take, series: sliceSeries(series, 0, 200_000) }]));
  // Most of so small a study is blank, and changing that would test nothing.
  const used = [...sample.keys()].filter((at) => sample[at] !== 0);
  for (let seed = 0; seed < Number(process.env.WALKWAVE_FUZZ_RUNS ?? 30); seed++) {
    const [random, bytes] = [seededRandom(seed), Buffer.from(sample)];
    for (let edit = 0; edit <= seed % 8; edit++) bytes[used[random.below(used.length)]] = random.below(256);
    const { run, store } = importer();
    const { files } = await run(join(folderOf({ 'a.walkwave': bytes }), 'a.walkwave'));
    if (files[0].status === 'failed') expect(store.recordings.list()).toEqual([]);
    expect(store.check()).toEqual([]);
  }
});

it('adds nothing of a file that is no study, or a damaged one', async () => {
  const { run, store } = importer();
  const [cut, altered] = [studyOf(), studyOf()];
  truncateSync(cut, 900_000);
  new Sqlite(altered)
    .exec("DROP TRIGGER packets_never_change; UPDATE packet SET iq = x'0000' WHERE rowid = 800")
    .close();
  const noteOn = async (path: string) => (await run(path)).files[0].notes[0];
  expect(await noteOn(join(folderOf({ 'a.walkwave': 'hello' }), 'a.walkwave'))).toContain(
    'It is not a Walkwave study',
  );
  expect(await noteOn(cut)).toContain('It is damaged');
  expect(await noteOn(altered)).toContain('It is damaged');
  expect([store.rooms.list(), store.sql.column('SELECT count(*) FROM packet')]).toEqual([[], [0]]);
});
