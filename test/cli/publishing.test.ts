import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { filesUnder } from '../../src/backend/export/destination.ts';
import { cliJson, runCli, startCli } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

const ROOM = '<script>alert(1)</script>';
const takes = simulatedTakes({
  rooms: [ROOM],
  volunteers: ['=1+1', 'b'],
  labels: ['left', 'up'],
  durationS: 1,
});
const newStudy = () => ['--study', writeStudy(newStudyPath(), takes)];
const quick = ['--repeats', '2', '--models', 'svm', 'motion'];

it.each(['npz', 'parquet', 'csv'])('exports %s, and lists the files', async (format) => {
  const folder = scratchFolder();
  const { files, simulated } = await cliJson(
    'export',
    ...newStudy(),
    '--format',
    format,
    '--out',
    join(folder, 'out'),
  );
  expect(files).toEqual(filesUnder(folder).map((file) => join(folder, file)));
  expect([files.length > 0, simulated]).toEqual([true, true]);
});

it('writes a report that stands alone, with every figure and table, and keeps typed text as text', async () => {
  const [study, out] = [newStudy(), scratchFolder()];
  const { files, notes } = await cliJson('report', ...study, '--out', out, ...quick);
  const [page, pngs, tables] = ['.html', '.png', '.csv'].map((type) =>
    files.filter((file) => file.endsWith(type)),
  );
  const stems = pngs.map((file) => basename(file, '.png'));
  expect(tables.map((file) => basename(file, '.csv'))).toEqual(stems);
  expect(new Set(stems.map((stem) => stem.match(/^simulated-([a-z]+)/)[1]))).toEqual(
    new Set(
      'headline walks phase amplitude directions classifiers confusion classes honest unseen volunteers growth share'.split(
        ' ',
      ),
    ),
  );
  expect(notes).toContainEqual(expect.stringMatching(/CNN.*--cnn/));

  const html = readFileSync(page[0], 'utf8');
  expect(html.match(/<img [^>]*src="data:image\/png/g)).toHaveLength(pngs.length);
  expect(html).not.toMatch(/<script|(src|href)="(?!data:|#)/);
  expect(html).toContain('&lt;script&gt;');
  expect(html).toContain('These walks were simulated');
  expect(
    readFileSync(
      tables.find((file) => file.includes('-volunteers-')),
      'utf8',
    ),
  ).toContain(`"'=1+1"`);

  const second = await runCli(['report', ...study, '--out', out]);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('--replace')]);
  expect(await cliJson('experiment', ...study, '--list')).toHaveLength(1);
});

it('draws the same figures on a computer with no fonts', async () => {
  const study = newStudy();
  const { runId } = await cliJson('experiment', 'share', ...study, ...quick);
  const figure = async (env) => {
    const out = scratchFolder();
    await runCli(['report', ...study, '--run', `${runId}`, '--out', out], env);
    return readFileSync(join(out, 'figures/simulated-walks.png'));
  };
  expect((await figure({ DISABLE_SYSTEM_FONTS_LOAD: '1' })).equals(await figure({}))).toBe(true);
});

it('runs one experiment, reruns it and compares the two', async () => {
  const study = newStudy();
  const { runId, sections } = await cliJson('experiment', 'share', ...study, ...quick);
  expect(sections[0].exhibits[0].picture.x).toEqual(['60%', '70%', '80%', '90%']);
  const { stdout } = await runCli(['experiment', ...study, '--rerun', `${runId}`, '--compare', `${runId}`]);
  expect(stdout).toContain(`SVM, simulated run ${runId}`);
  const [, svm, svmBefore] = stdout.match(/^60%.*/m)[0].split(/ {2,}/);
  expect(svm).toBe(svmBefore);
});

it('leaves nothing behind when it is interrupted', async () => {
  const folder = scratchFolder();
  const child = startCli(['export', ...newStudy(), '--format', 'bundle', '--out', join(folder, 'bundle')]);
  const errors = text(child.stderr);
  await expect.poll(() => readdirSync(folder), { interval: 5 }).toEqual(['bundle']);
  child.kill('SIGINT');
  expect(await errors).toContain('Cancelled');
  expect(readdirSync(folder)).toEqual([]);
});
