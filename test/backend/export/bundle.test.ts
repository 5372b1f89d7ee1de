import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parquetReadObjects } from 'hyparquet';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { filesUnder } from '../../../src/backend/export/destination.ts';
import { Store } from '../../../src/backend/store/store.ts';
import { beginAgain, beginExperiments } from '../../../src/contract/tasks/experiments.ts';
import { runTask } from '../../../src/contract/tasks.ts';
import { packetsOf } from '../../../src/core/csi/series.ts';
import { keyOf } from '../../../src/core/experiments/trial.ts';
import { asCaptured, awkwardTakes, contentsOf, exported, studioWith } from '../../support/exporting.ts';
import { quietJob } from '../../support/memory-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../../support/studio.ts';

const SECRETS = [
  'Wilhelmina',
  'Archibald',
  'has a limp',
  'was tipsy',
  '02:00:5e:10:00:01',
  'router.example',
  'capture-17.dat',
  'key under the mat',
  'seen by Archibald',
  '2026-03-14',
  'nonbinary',
];

/** Walks with a pause after each, in a study full of what must not be published. */
function privateStudy() {
  const store = new Store(newStudyPath(), { create: true });
  const room = "Wilhelmina's office";
  store.rooms.add({
    name: room,
    widthM: 5.5,
    lengthM: 6,
    routerDistanceM: null,
    routerHeightM: null,
    notes: 'key under the mat',
  });
  for (const volunteer of ['Wilhelmina', 'Archibald']) {
    store.volunteers.add({
      code: volunteer,
      age: 31,
      heightCm: 170,
      gender: 'nonbinary',
      consentDate: '2026-03-14',
    });
    const radio = { channel: 6, transmitter: '02:00:5e:10:00:01', host: 'router.example' };
    const recordingId = store.recordings.begin({
      origin: 'captured',
      room,
      volunteer,
      radio,
      source: 'capture-17.dat',
      startedAt: '2026-03-14T09:00:00.000Z',
    });
    for (const [index, { series, label }] of simulatedTakes({
      volunteers: [volunteer],
      labels: ['left', 'right'],
      durationS: 1.5,
    }).entries()) {
      const startUs = index * 2e6;
      store.packets.append(recordingId, packetsOf(series, startUs));
      const flags = [{ kind: 'loss', message: 'seen by Archibald' }];
      store.walks.add({
        recordingId,
        startUs,
        endUs: startUs + 1e6,
        label,
        volunteer,
        flags,
        note: 'has a limp',
        excluded: index === 0 ? 'was tipsy' : null,
      });
    }
    store.recordings.finish(recordingId);
  }
  store.close();
  return openStudio(store.path);
}

const finish = ({ call }, { id }) => runTask('finishExperiments', { runId: id }, call, quietJob());
const quick = { models: ['knn', 'motion'], repeats: 2 };

it('holds no name, note, address, date or packet from outside the walks', async () => {
  const studio = privateStudy();
  await finish(studio, await beginExperiments(studio.call, { settings: quick }));
  const { path, files, codes, notes } = await exported(studio, 'bundle', 'bundle');
  const parquet = new Uint8Array(readFileSync(join(path, 'data/walks.parquet'))).buffer;
  const rows = await parquetReadObjects({ file: parquet, columns: ['volunteer', 'room', 'label'] });
  const everything = [
    JSON.stringify(rows),
    ...filesUnder(path),
    ...files.map((file) => readFileSync(file, 'latin1')),
  ]
    .join()
    .toLowerCase();
  expect([...SECRETS, studio.path].filter((secret) => everything.includes(secret.toLowerCase()))).toEqual([]);
  expect(codes).toEqual([
    { volunteer: 'Wilhelmina', code: 'P01' },
    { volunteer: 'Archibald', code: 'P02' },
  ]);
  expect(notes).toContainEqual(expect.stringContaining('published as “room 1”'));
  expect(readFileSync(join(path, 'report/tables/volunteers-room-1.csv'), 'utf8')).toMatch(/P01.*P02/s);
  expect(readFileSync(join(path, 'DATASHEET.md'), 'utf8')).toMatch(/\| room 1 \| 5.5 \| 6 \|/);

  const copy = new Store(join(path, 'data/study.walkwave'));
  expect(copy.sql.column('SELECT count(*) FROM packet')).toEqual([10 * 20]);
  expect(copy.recordings.identity(1).radio).toEqual({ channel: 6 });
  copy.close();
});

it('has checksums, splits that match its results, and results that a rerun repeats', async () => {
  const takes = simulatedTakes({
    volunteers: ['z', 'a', 'm'],
    labels: ['left', 'up'],
    repeats: 2,
    durationS: 1,
  });
  const empties = simulatedTakes({ volunteers: ['z'], labels: ['empty'], durationS: 1 }).map((take) => ({
    ...take,
    volunteer: null,
  }));
  const studio = studioWith(asCaptured([...takes, ...empties]));
  await finish(studio, await beginExperiments(studio.call, { settings: quick }));
  const { path } = await exported(studio, 'bundle', 'bundle');

  const sums = filesUnder(path)
    .filter((file) => file !== 'SHA256SUMS')
    .map(
      (file) =>
        `${createHash('sha256')
          .update(readFileSync(join(path, file)))
          .digest('hex')}  ${file.replaceAll('\\', '/')}\n`,
    );
  expect(readFileSync(join(path, 'SHA256SUMS'), 'utf8')).toBe(sums.join(''));
  expect(JSON.parse(readFileSync(join(path, 'settings.json'), 'utf8'))).toMatchObject({ seed: 1, ...quick });

  const copy = openStudio(join(path, 'data/study.walkwave'));
  const published = await copy.call('experiments.get', { id: 1 });
  const again = await beginAgain(copy.call, 1);
  await finish(copy, again);
  const byKey = ({ trials }) =>
    Object.fromEntries(trials.map((trial) => [keyOf(trial.condition), trial.tests]));
  expect(byKey(await copy.call('experiments.get', { id: again.id }))).toEqual(byKey(published));

  const splits = Papa.parse(readFileSync(join(path, 'data/splits.csv'), 'utf8'), { header: true }).data;
  const { test } = splits.find((row) => row.experiment === 'share' && row.at === '0.7' && row.seed === '2');
  const { tests } = published.trials.find(({ condition }) => condition.at === 0.7);
  expect(test).toBe(tests[1].rows.map((row) => published.walks[row].id).join(' '));
});

it.each(['bundle', 'bundle.zip'])(
  'imports again from %s with the same packets and labels, and only once',
  async (name) => {
    const studio = studioWith(awkwardTakes());
    await finish(studio, await beginExperiments(studio.call, { settings: quick }));
    const { path, codes } = await exported(studio, 'bundle', name);
    const copy = openStudio();
    await copy.call('imports.run', { paths: [path] });
    const codeOf = (volunteer) => codes.find((pair) => pair.volunteer === volunteer)?.code ?? null;
    expect(await contentsOf(copy)).toEqual(await contentsOf(studio, codeOf));
    expect(await copy.call('imports.run', { paths: [path] })).toMatchObject({ walks: 0, packets: 0 });
  },
);

it('publishes a single simulated walk, marked, with a report that says what it lacks', async () => {
  const studio = studioWith(simulatedTakes({ volunteers: ['1'], labels: ['left'], repeats: 1 }));
  const { path } = await exported(studio, 'bundle', 'bundle');
  expect(readFileSync(join(path, 'DATASHEET.md'), 'utf8')).toContain(
    'These are not measurements of real walks',
  );
  expect(readFileSync(join(path, 'report/report.html'), 'utf8')).toContain('too few walks to test on');
});
