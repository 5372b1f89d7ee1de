import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cliJson, runCli } from '../support/cli.ts';
import { realStudy } from '../support/real-walks.ts';
import { describeWith, referenceData } from '../support/requirements.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

describe('on simulated walks', () => {
  const study = [
    '--study',
    writeStudy(newStudyPath(), simulatedTakes({ rooms: ['lab', 'hall'], repeats: 2 })),
  ];

  it('evaluates the motion model on unseen volunteers, pooled, unless told otherwise', async () => {
    const result = await cliJson('evaluate', ...study);
    expect(result).toMatchObject({
      model: 'motion',
      unseen: 'volunteer',
      tested: 48,
      simulated: true,
      rooms: ['hall', 'lab'],
    });
    expect(result.accuracy).toBe(result.confusion.reduce((right, row, index) => right + row[index], 0) / 48);
  });

  it('takes settings as flags', async () => {
    const flags =
      '--model knn --neighbours 1 --input both --tones 3,9 --no-calibrate-phase --split kfold --folds 3 --repeats 2';
    expect(await cliJson('evaluate', ...study, ...flags.split(' '))).toMatchObject({
      settings: { neighbours: 1, input: 'both', tones: [3, 9], calibratePhase: false },
      folds: { length: 6 },
      tested: 96,
    });
  });

  it('sets the other scores beside the headline in its text', async () => {
    const { stdout } = await runCli(['evaluate', ...study, '--room', 'lab']);
    expect(stdout).toMatch(
      /SIMULATED.*Unseen volunteers: \d.*95% interval.*Precision.*Shuffled walks: \d.*Unseen room: \d.*No-motion control: \d.*Learning curve/s,
    );
  });

  it('trains to a file, predicts with it, and manages it in the study', async () => {
    const [out, copy] = ['model', 'copy'].map((name) => join(scratchFolder(), name));
    const { trained, modelId, runId } = await cliJson('train', ...study, '--room', 'lab', '--out', out);
    expect(trained).toBe(24);
    const predicted = await cliJson('predict', out, ...study, '--room', 'lab');
    expect(predicted).toMatchObject({ accuracy: 1, tested: 24, predictions: { length: 24 } });
    expect(predicted.notes[0]).toMatch(/trained on all of these walks/);

    await cliJson('models', 'export', String(modelId), ...study, '--out', copy);
    await cliJson('models', 'remove', String(modelId), ...study);
    const imported = await cliJson('models', 'import', copy, ...study);
    expect(await cliJson('models', ...study)).toEqual([imported]);
    const rerun = await cliJson('models', 'rerun', String(runId), ...study);
    expect((await cliJson('models', 'runs', ...study))[0]).toMatchObject({
      id: rerun.runId,
      kind: 'train',
      walks: 24,
    });
  });

  it.each([
    ['evaluate --room attic', /“attic”.*“lab”/s],
    ['evaluate --trees 5', /--trees is not a setting of the motion model.*--model rf/s],
    ['evaluate --repeats 2', /--repeats goes with --split kfold or random/],
    ['evaluate --split kfold --folds 1', /folds/],
    ['evaluate --room lab --split room', /needs two rooms/],
    ['predict package.json', /package.json is not a Walkwave model/],
    ['predict nowhere.wwmodel', /no model at nowhere.wwmodel/],
  ])('refuses %s', async (words, message) => {
    const { status, stdout, stderr } = await runCli([...words.split(' '), ...study, '--json']);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(message);
  });
});

it('writes no model from walks of one label', async () => {
  const study = writeStudy(newStudyPath(), simulatedTakes({ labels: ['left'], repeats: 1 }));
  const out = join(scratchFolder(), 'model');
  const { status, stderr } = await runCli(['train', '--study', study, '--out', out]);
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toMatch(/too few walks to train on.*two labels/s);
});

describeWith([referenceData], 'on the real walks', () => {
  it("gives at least 85% with the paper's SVM on shuffled folds in each room", async () => {
    const flags = ['--study', await realStudy(), '--model', 'svm', '--split', 'kfold'];
    for (const room of ['classroom', 'meeting room']) {
      const { accuracy, simulated } = await cliJson('evaluate', ...flags, '--room', room);
      expect(simulated).toBe(false);
      expect(accuracy).toBeGreaterThanOrEqual(0.85);
    }
  });
});
