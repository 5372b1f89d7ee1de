import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runImport } from '../../../src/backend/import/import-job.ts';
import { Store } from '../../../src/backend/store/store.ts';
import { Failure } from '../../../src/core/failure.ts';
import { atherosLog, csvCells, csvText, folderOf, hex, paperCsv, randomIq } from '../../support/captures.ts';
import { importer } from '../../support/importer.ts';
import { newStudyPath } from '../../support/studio.ts';

const CSV = paperCsv(1, 200);
const LEFT = '1/lab/Left_direction.csv';

describe('the paper’s CSV', () => {
  it('gives a walk for each 100 rows, with the very I/Q, and notes the rest', async () => {
    const { run, walks, store } = importer();
    const report = await run(
      folderOf({ [LEFT]: CSV + paperCsv(2, 5), 'Empty_activty_Lab.csv': paperCsv(3, 100) }),
    );
    expect(report).toMatchObject({
      walks: 3,
      packets: 300,
      notes: [expect.stringContaining('5 surplus rows')],
    });
    expect(walks()).toEqual(['lab/1/left 100', 'lab/1/left 100', 'lab//empty 100']);
    const { iq, tUs, durationUs } = store.walks.read(2);
    expect(hex([iq])[0]).toBe(hex(randomIq(1, 200).slice(100)).join(''));
    expect([tUs[1], durationUs]).toEqual([50_000, 5e6]);
  });

  it('adds nothing when saved another way under another path, and says what it repeats', async () => {
    const { run } = importer();
    await run(folderOf({ [LEFT]: CSV }));
    const report = await run(
      folderOf({ '2/lab/Up_direction.csv': CSV.replaceAll(',', ';').replaceAll('.', ',') }),
    );
    expect(report).toMatchObject({ walks: 0, packets: 0 });
    expect(report.notes[0]).toContain(`the same packets as chosen/${LEFT}`);
  });

  it('adds only the new walks of a file that has grown, and keeps a walk that differs in one value', async () => {
    const { run } = importer();
    await run(folderOf({ [LEFT]: CSV }));
    expect((await run(folderOf({ [LEFT]: CSV + paperCsv(2, 100) }))).walks).toBe(1);
    const packets = randomIq(1, 100);
    packets[99][447]++;
    expect((await run(folderOf({ [LEFT]: csvText(csvCells(packets)) }))).walks).toBe(1);
  });

  it('knows its walks in another file under other names, in one import or a later one', async () => {
    const { run, walks } = importer();
    const grown = CSV + paperCsv(2, 100);
    await run(folderOf({ [LEFT]: CSV, '2/hall/Up_direction.csv': grown }));
    expect(walks()).toEqual(['lab/1/left 100', 'lab/1/left 100', 'hall/2/up 100']);
    const report = await run(folderOf({ '3/lab/Up_direction.csv': paperCsv(2, 100) }));
    expect(report).toMatchObject({ walks: 0, packets: 0 });
    expect(report.notes[0]).toContain('already has, as walk 3 (2, hall, up)');
  });

  it('does not bring back walks that were trimmed or removed', async () => {
    const { run, store } = importer();
    await run(folderOf({ [LEFT]: CSV }));
    store.walks.change(1, { startUs: 1e6 });
    store.walks.remove(2);
    expect((await run(folderOf({ [LEFT]: CSV + paperCsv(2, 100) }))).walks).toBe(1);
  });

  it('labels a continuous recording only with the walks that the study lacks', async () => {
    const { run } = importer();
    const grown = folderOf({ [LEFT]: CSV + paperCsv(2, 100) });
    await run(folderOf({ [LEFT]: CSV }));
    await run(grown, { mode: 'continuous' });
    expect(await run(grown)).toMatchObject({ walks: 1, packets: 0 });
  });

  it('takes labelled walks that the study has only with no label', async () => {
    const { run } = importer();
    await run(folderOf({ 'take.csv': CSV }));
    expect((await run(folderOf({ [LEFT]: CSV + paperCsv(2, 100) }))).walks).toBe(3);
  });

  it('keeps unlabelled walks out of training until an import labels them', async () => {
    const { run, walks, store } = importer();
    const folder = folderOf({ 'take.csv': CSV });
    await run(folder);
    expect(store.walks.tally()).toEqual([]);
    expect(await run(folder, { label: 'up', room: 'hall', volunteer: 'a' })).toMatchObject({
      walks: 2,
      packets: 0,
    });
    expect(walks()).toEqual(['hall/a/up 100', 'hall/a/up 100']);
    expect(store.rooms.list().map(({ name }) => name)).toEqual(['hall']);
  });

  it('refuses a file too short for a walk, unless it is to be one', async () => {
    const { run, walks } = importer();
    const folder = folderOf({ [LEFT]: paperCsv(1, 40) });
    expect((await run(folder)).files[0].notes[0]).toContain('It has 40 rows, and a walk takes 100');
    await run(folder, { mode: 'whole-file' });
    expect(walks()).toEqual(['lab/1/left 40']);
  });
});

describe('a timed capture', () => {
  it.each([
    [{}, []],
    [{ label: 'up' }, [100, 100]],
    [{ label: 'up', mode: 'whole-file' }, [250]],
    [{ label: 'up', mode: 'fixed-length', walkS: 4 }, [80, 80, 80]],
    [{ label: 'up', mode: 'continuous' }, []],
  ])('with %o', async (options, sizes) => {
    const { run, store } = importer();
    expect((await run(folderOf({ 'log.bin': atherosLog(1, 250) }), options)).packets).toBe(250);
    expect(store.walks.list().map(({ packets }) => packets)).toEqual(sizes);
  });

  it('keeps its commonest transmitter, even one that starts late, or the one asked for', async () => {
    const [early, late] = ['02:00:00:00:00:01', '02:00:00:00:00:02'];
    const folder = folderOf({ 'log.dat': atherosLog(1, 3000, (index) => (index < 1400 ? early : late)) });
    const { run } = importer();
    const report = await run(folder);
    expect(report.packets).toBe(1600);
    expect(report.notes.join()).toContain('1,400 records from another transmitter');
    expect((await run(folder, { transmitter: early })).packets).toBe(1400);
  });
});

describe('all or nothing', () => {
  const contents = (store: Store) =>
    ['recording', 'packet', 'room', 'volunteer'].map(
      (table) => store.sql.column(`SELECT count(*) FROM ${table}`)[0],
    );

  it('leaves no trace of a long file that fails late, and goes on to the next', async () => {
    const { run, store } = importer();
    const long = `${CSV.repeat(25)}oops\n${CSV}`;
    const { files } = await run(folderOf({ [LEFT]: long, '2/hall/Up_direction.csv': CSV }));
    expect(files.map(({ status }) => status)).toEqual(['failed', 'imported']);
    expect(files[0].notes[0]).toContain('Row 5001');
    expect(contents(store)).toEqual([1, 200, 1, 1]);
  });

  it('shows nothing of a file until it is whole, and keeps only whole files when cancelled', async () => {
    const store = new Store(newStudyPath(), { create: true });
    const folder = folderOf({ [LEFT]: CSV, '2/hall/Up_direction.csv': CSV.repeat(30) });
    const report = () => {
      if (contents(store)[0] < 2) return;
      expect(store.recordings.list()).toHaveLength(1);
      throw new Failure('cancelled', 'Cancelled.');
    };
    const result = await runImport({ store, report }, { paths: [folder], mode: 'automatic' });
    expect(result).toMatchObject({ cancelled: true, walks: 2 });
    expect(contents(store)).toEqual([1, 200, 1, 1]);
    store.close();
  });
});

describe('files that are no captures', () => {
  const folder = () => folderOf({ 'notes.txt': 'hello', 'scores.csv': 'a,b\n1,2\n', 'nothing.dat': '' });

  it('are passed over in a folder, and fail when named', async () => {
    const { run } = importer();
    await expect(run(folder())).rejects.toThrow('There is no capture in');
    expect((await run(join(folder(), 'scores.csv'))).files[0]).toMatchObject({ status: 'failed' });
    expect((await run(join(folder(), 'nothing.dat'))).files[0].notes[0]).toContain('It is empty');
    await expect(run(join(folder(), 'absent.csv'))).rejects.toThrow(
      /absent.csv cannot be read: no such file/,
    );
  });

  it('fail where they are named as the dataset’s files are', async () => {
    expect((await importer().run(folderOf({ [LEFT]: 'a,b\n' }))).files[0].status).toBe('failed');
  });

  it('include a link that leads in a circle', async () => {
    const root = folderOf({ [LEFT]: CSV });
    symlinkSync(root, join(root, 'again'), 'junction');
    expect((await importer().run(root)).files).toHaveLength(1);
  });
});
