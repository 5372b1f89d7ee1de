import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { learningTasks } from '../../../src/contract/tasks/learning.ts';
import { decodeModel } from '../../../src/core/models/model-file.ts';
import { quietJob } from '../../support/memory-source.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

const lab = simulatedTakes({ repeats: 2 });
const hall = simulatedTakes({ rooms: ['hall'], volunteers: ['4', '5'], repeats: 2 });

function study(takes) {
  const { call, path } = openStudio(writeStudy(newStudyPath(), takes));
  const job = quietJob();
  return { call, path, run: (task, input = {}) => learningTasks[task](call, input, job) };
}

describe('training', () => {
  it('scores on unseen volunteers, and keeps the model with the walks of each fold', async () => {
    const { call, run } = study([...lab, ...hall]);
    const { evaluation, model, runId, simulated } = await run('train', { room: 'LAB', seed: 5 });
    expect(evaluation).toMatchObject({ unseen: 'volunteer', tested: 24 });
    expect(evaluation.accuracy).toBeGreaterThan(0.8);
    expect([simulated, model.simulated, model.rooms, model.trained]).toEqual([true, true, ['lab'], 24]);
    expect(await call('runs.get', { id: runId })).toMatchObject({
      seed: 5,
      appVersion: expect.stringMatching(/^\d/),
    });
    const second = await call('walks.list', { volunteer: '2' });
    expect((await call('runs.walks', { id: runId })).folds[1].test).toEqual(
      second.map((walk) => walk.revision),
    );
  });

  it('makes a model from one walk a direction, and says why it has no score', async () => {
    const { run } = study(lab.slice(0, 4));
    expect(await run('train')).toMatchObject({
      score: null,
      notes: [expect.stringMatching(/too few walks/)],
      model: { trained: 4 },
    });
    await expect(run('evaluate')).rejects.toThrow(/too few walks/);
  });

  it('never lets simulated walks into a real figure', async () => {
    const { run } = study([...lab.map((take) => ({ ...take, origin: 'captured' })), ...hall]);
    const { runId, ...learnt } = await run('evaluate');
    expect(learnt).toMatchObject({ simulated: false, walks: 24, rooms: ['lab'] });
    const checks = await run('checks', { runId });
    expect(checks.find(({ name }) => name === 'room')).toMatchObject({
      score: null,
      note: expect.stringMatching(/No other room/),
    });
  });

  it('names the rooms that there are', async () => {
    const failure = await study([...lab, ...hall])
      .run('train', { room: 'attic' })
      .catch((error) => error);
    expect(`${failure.message} ${failure.hint}`).toMatch(/“attic”.*“(lab|hall)” and “(lab|hall)”/);
  });

  it('reruns on the walks as they were', async () => {
    const { call, run } = study(lab);
    const first = await run('evaluate', { spec: { kind: 'svm' }, split: { kind: 'kfold', repeats: 2 } });
    await call('walks.change', {
      description: 'Relabel',
      changes: [{ ids: [1, 2, 3], change: { label: 'jump' } }],
    });
    await call('walks.remove', { ids: [4] });
    const again = await run('rerun', { runId: first.runId });
    expect(again).toEqual({ ...first, runId: first.runId + 1 });
  });
});

describe('checks', () => {
  it('are made once, beside the headline', async () => {
    const { call, run } = study([...lab, ...hall]);
    const { runId } = await run('train', { room: 'lab' });
    const [shuffled, room, noMotion, { curve }] = await run('checks', { runId });
    expect([shuffled, room, noMotion].map(({ kind, score }) => [kind, score.tested])).toEqual([
      ['shuffled', 120],
      ['room', 16],
      ['noMotion', 24],
    ]);
    expect(noMotion.score.accuracy).toBeLessThan(shuffled.score.accuracy);
    expect(curve.map(({ trained }) => trained)).toEqual([4, 8, 12, 16]);
    await run('checks', { runId });
    expect(await call('runs.list', { parentId: runId })).toHaveLength(4);
  });

  it('leave the next training as it would have been', async () => {
    const { run } = study(lab);
    const before = await run('evaluate');
    await run('checks', before);
    expect((await run('evaluate')).evaluation).toEqual(before.evaluation);
  });

  it('go with a volunteer of another room, while the model stays', async () => {
    const { call, run } = study([...lab, ...hall]);
    const { runId } = await run('train', { room: 'lab' });
    await run('checks', { runId });
    expect(await call('erasure.apply', { volunteer: '4' })).toMatchObject({ runs: 1, models: 0 });
    await call('erasure.apply', { volunteer: '1' });
    expect([await call('runs.list'), await call('models.list')]).toEqual([[], []]);
  });
});

describe('saved models', () => {
  it('serve a room with its own latest or preferred model, or else one that pooled it', async () => {
    const { call, run } = study([...lab, ...hall]);
    const train = async (input) => (await run('train', { split: null, ...input })).model.id;
    const current = async (room, need = {}) => (await call('models.current', { room, ...need }))?.id;
    const [older, newer, pooled] = [
      await train({ room: 'lab' }),
      await train({ room: 'lab', seed: 2 }),
      await train({}),
    ];
    expect([await current('lab'), await current('hall'), await current('attic')]).toEqual([
      newer,
      pooled,
      undefined,
    ]);
    expect(await current('lab', { simulated: false })).toBeUndefined();
    await call('models.prefer', { id: older });
    await call('rooms.update', { name: 'lab', room: { name: 'studio' } });
    expect(await current('studio')).toBe(older);
  });

  it('give way to a retraining with the same request, though their runs stay', async () => {
    const { call, run } = study(lab);
    const first = await run('train');
    const other = await run('train', { spec: { kind: 'knn' } });
    const second = await run('train');
    const remade = await run('rerun', first);
    expect(await call('models.list')).toEqual([remade.model, second.model, other.model]);
  });

  it('move between studies, and never overwrite a file that is no model', async () => {
    const from = study(lab);
    const { id } = (await from.run('train', { split: null })).model;
    const [path, notes] = ['lab.wwmodel', 'notes.txt'].map((name) => join(scratchFolder(), name));
    writeFileSync(notes, 'Mine');
    for (const _ of ['new', 'replaced']) await from.call('models.export', { id, path });
    for (const taken of [notes, from.path]) {
      await expect(from.call('models.export', { id, path: taken })).rejects.toThrow(/is not a model/);
    }
    expect(readFileSync(notes, 'utf8')).toBe('Mine');

    const { call } = openStudio();
    await expect(call('models.import', { path: notes })).rejects.toThrow(/not a Walkwave model/);
    const imported = await call('models.import', { path });
    expect(await call('models.current', { room: 'lab' })).toEqual(imported);
    expect(Buffer.from(await call('models.file', imported)).equals(readFileSync(path))).toBe(true);
  });

  it('go with a withdrawn volunteer, even after an export and an import', async () => {
    const { call, run } = study(lab);
    const path = join(scratchFolder(), 'lab.wwmodel');
    await call('models.export', { id: (await run('train', { split: null })).model.id, path });
    await call('models.import', { path });
    await call('erasure.apply', { volunteer: '1' });
    expect(await call('models.list')).toEqual([]);
  });

  it('know their own walks, even trimmed, and their own room', async () => {
    const { call, run } = study([...lab, ...hall]);
    const model = decodeModel(
      await call('models.file', (await run('train', { room: 'lab', split: null })).model),
    );
    await call('walks.change', { description: 'Trim', changes: [{ ids: [1], change: { startUs: 5e5 } }] });
    const { predictions, notes } = await run('predict', { model });
    expect(predictions.map(({ trainedOn }) => trainedOn)).toEqual([
      ...lab.map(() => true),
      ...hall.map(() => false),
    ]);
    expect(notes.join(' ')).toMatch(/trained on 24 of these walks.*belongs to lab.*16 walks from hall/);
  });
});
