import { expect, it } from 'vitest';
import { beginAgain, beginExperiments } from '../../src/contract/tasks/experiments.ts';
import { runTask } from '../../src/contract/tasks.ts';
import { experimentSection } from '../../src/core/report/experiment-sections.ts';
import { valueTable } from '../../src/core/report/tables.ts';
import { studioWith } from '../support/exporting.ts';
import { quietJob } from '../support/memory-source.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';

const takes = simulatedTakes({ durationS: 2, repeats: 2 });
const settings = { experiments: ['classifiers', 'share'], models: ['svm', 'knn'], repeats: 2 };

async function finished({ call }, { id }, job = quietJob()) {
  await runTask('finishExperiments', { runId: id }, call, job);
  return call('experiments.get', { id });
}

it('scores as evaluate does with the same seed', async () => {
  const studio = studioWith(takes);
  const chosen = { experiments: ['classifiers', 'honest'], models: ['rf'], repeats: 1, seed: 4 };
  const run = await finished(studio, await beginExperiments(studio.call, { settings: chosen }));
  for (const [experiment, kind] of [
    ['classifiers', 'random'],
    ['honest', 'volunteer'],
  ] as const) {
    const { score } = await runTask(
      'evaluate',
      { spec: { kind: 'rf' }, split: { kind }, seed: 4 },
      studio.call,
      quietJob(),
    );
    expect(valueTable(experimentSection(run, experiment).exhibits[0]).rows[0][1]).toBe(score.accuracy);
  }
});

it('keeps what was finished when it is stopped, and goes on from there to the same results', async () => {
  const studio = studioWith(takes);
  const begun = await beginExperiments(studio.call, { settings });
  const report = ({ fraction }) => {
    if (fraction > 0.6) throw new Error('Stopped');
  };
  await expect(finished(studio, begun, { ...quietJob(), report })).rejects.toThrow('Stopped');
  const [{ done, planned }] = await studio.call('experiments.list');
  expect(done).toBeGreaterThan(0);
  expect(done).toBeLessThan(planned);

  const resumed = await beginExperiments(studio.call, { settings });
  expect([resumed.id, resumed.trials.length]).toEqual([begun.id, done]);
  const whole = await finished(studio, await beginAgain(studio.call, begun.id));
  expect((await finished(studio, resumed)).trials).toEqual(whole.trials);
  expect(await studio.call('experiments.list')).toMatchObject([{ done: planned }, { done: planned }]);
});

it('takes trials from earlier runs only for the same walks, seeds and settings', async () => {
  const studio = studioWith(takes);
  const { trials } = await finished(studio, await beginExperiments(studio.call, { settings }));
  const reused = async (change) =>
    (await beginExperiments(studio.call, { settings: { ...settings, ...change } })).trials;
  expect(await reused({ models: ['svm', 'knn', 'motion'] })).toEqual(trials);
  expect(await reused({ seed: 2 })).toEqual([]);
  expect(await reused({ signal: { waveletLevel: 1 } })).toEqual([]);
  await studio.call('walks.change', {
    description: 'Relabel',
    changes: [{ ids: [1], change: { label: 'up' } }],
  });
  expect(await reused({})).toEqual([]);
});

it('reruns on the walks as they were, and goes when a volunteer withdraws', async () => {
  const studio = studioWith(takes);
  const first = await finished(studio, await beginExperiments(studio.call, { settings }));
  await studio.call('walks.remove', { ids: [1, 2, 3] });
  const again = await beginAgain(studio.call, first.id);
  expect(again.trials).toEqual([]);
  expect(await finished(studio, again)).toEqual({ ...first, id: again.id });
  await studio.call('erasure.apply', { volunteer: '2' });
  expect(await studio.call('runs.list')).toEqual([]);
});

it("draws the CNN's accuracy per epoch when it is asked for", async () => {
  const studio = studioWith(simulatedTakes({ durationS: 0.5, volunteers: ['1'], labels: ['left', 'up'] }));
  const chosen = {
    experiments: ['classifiers'],
    models: ['knn'],
    cnn: 'classifiers',
    cnnEpochs: 2,
    signal: { tones: [5] },
  };
  const run = await finished(studio, await beginExperiments(studio.call, { settings: chosen }));
  const curves = experimentSection(run, 'classifiers').exhibits.find(({ name }) => name === 'cnn-epochs-lab');
  expect(valueTable(curves)).toEqual({
    header: ['Epoch', 'Amplitude', 'Phase', 'Both'],
    rows: [1, 2].map((epoch) => [epoch, ...Array(3).fill(expect.any(Number))]),
  });
});

it.each([
  [{ labels: ['left'] }, 'the one label “left”'],
  [{ volunteers: ['1'], repeats: 1 }, 'too few walks to test on'],
])('refuses %o with the cause, and keeps no run', async (plan, message) => {
  const { call } = studioWith(simulatedTakes({ ...plan, durationS: 0.5 }));
  await expect(beginExperiments(call, {})).rejects.toThrow(message);
  expect(await call('runs.list')).toEqual([]);
});
