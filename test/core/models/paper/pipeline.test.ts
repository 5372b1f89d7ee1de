import { describe, expect, it } from 'vitest';
import { mirroredSubcarriers } from '../../../../src/core/csi/layout.ts';
import { stratifiedFolds } from '../../../../src/core/evaluation/folds.ts';
import { seededRandom } from '../../../../src/core/math/random.ts';
import { range } from '../../../../src/core/math/statistics.ts';
import { modelSpec, pipelineFor } from '../../../../src/core/models/spec.ts';
import { memorySource, quietJob } from '../../../support/memory-source.ts';
import { realTakes } from '../../../support/real-walks.ts';
import { describeWith, referenceData } from '../../../support/requirements.ts';
import { simulatedTakes } from '../../../support/simulated-takes.ts';

const SMALL = { rf: { trees: 30 }, cnn: { epochs: 12, filters: [4, 4], units: [48] } };
const takes = simulatedTakes({ volunteers: ['1'], labels: ['left', 'right', 'empty'], repeats: 8 });
const rows = range(takes.length);
const [tested, trained] = [rows.filter((row) => row % 4 === 0), rows.filter((row) => row % 4 !== 0)];

async function prepare(kind, changes = {}, chosen = takes, job = quietJob(), source = memorySource(chosen)) {
  const { settings } = modelSpec.parse({ kind, settings: { ...SMALL[kind], ...changes } });
  const pipeline = await pipelineFor(kind);
  const prepared = await pipeline.prepare(source, settings, job);
  return {
    fit: (rows, seed = 1) =>
      prepared.fit(
        rows.map((row) => ({ row, label: chosen[row].label, group: '' })),
        seed,
        job,
      ),
    load: (saved) => pipeline.load(structuredClone(saved), settings, job),
  };
}

const countRight = (predictions, rows, chosen = takes) =>
  predictions.filter(({ label }, at) => label === chosen[rows[at]].label).length;

describe.each(['svm', 'rf', 'knn', 'cnn'])('the %s pipeline', (kind) => {
  it('learns, and predicts the same once saved and loaded', async () => {
    const { fit, load } = await prepare(kind);
    const fitted = await fit(trained);
    expect(countRight(await fitted.predict(tested), tested)).toBeGreaterThanOrEqual(5);
    const saved = await fitted.save();
    expect(saved.input).toMatchObject({ rateHz: 20, durationS: 5 });
    const predictor = await load(saved);
    expect(await predictor.predict(takes.map(({ series }) => series))).toEqual(await fitted.predict(rows));
    expect(await predictor.predict([])).toEqual([]);
  });

  it('gives the same weights from the same seed, whatever the other walks hold', async () => {
    const others = simulatedTakes({ rooms: ['hall'], volunteers: ['2'], repeats: 6 });
    const swapped = takes.map((take, row) => (tested.includes(row) ? others[row] : take));
    const weightsOf = async (chosen) =>
      (await (await (await prepare(kind, {}, chosen)).fit(trained, 7)).save()).weights;
    expect(await weightsOf(swapped)).toEqual(await weightsOf(takes));
  });

  it('takes another radio, rate and length, with amplitude and phase, from one walk a label', async () => {
    const layout = { tx: 1, rx: 3, subcarriers: mirroredSubcarriers(1, 15) };
    const odd = simulatedTakes({ volunteers: ['1'], repeats: 1, layout, rateHz: 33, durationS: 3 });
    const fitted = await (await prepare(kind, { input: 'both' }, odd)).fit(range(4));
    expect((await fitted.save()).input).toEqual({ layout, rateHz: 33, durationS: 3 });
    expect(countRight(await fitted.predict(range(4)), range(4), odd)).toBeGreaterThanOrEqual(3);
  });

  it('says that it will not fit in memory before it starts', async () => {
    const reports = [];
    const job = { ...quietJob(), memoryBudgetBytes: 1e5, report: (progress) => reports.push(progress) };
    await expect(prepare(kind, {}, takes, job)).rejects.toMatchObject({
      code: 'limit',
      message: expect.stringContaining('24 walks of 1,600 features'),
    });
    expect(reports).toEqual([]);
  });
});

describe("the paper's pipelines", () => {
  it.each(['rf', 'cnn'])('draw a different %s from another seed', async (kind) => {
    const { fit } = await prepare(kind);
    expect(await (await fit(trained, 1)).predict(rows)).not.toEqual(
      await (await fit(trained, 2)).predict(rows),
    );
  });

  it('read only new walks on retraining, unless the signal settings change', async () => {
    const job = quietJob();
    const whole = memorySource(takes);
    const read = new Set();
    const upTo = (count) => ({
      walks: whole.walks.slice(0, count),
      read(walks) {
        for (const { id } of walks) read.add(id);
        return whole.read(walks);
      },
    });
    await prepare('svm', {}, takes, job, upTo(23));
    read.clear();
    await prepare('knn', {}, takes, job, upTo(24));
    // The first tells the layout.
    expect([...read]).toEqual([1, 24]);
    await prepare('knn', { wavelet: 'haar' }, takes, job, upTo(24));
    expect(read.size).toBe(24);
  });

  it('name what is wrong with mixed radios, one label, and walks too short for the CNN', async () => {
    const layout = { tx: 1, rx: 1, subcarriers: [-1, 1] };
    const tiny = simulatedTakes({ volunteers: ['1'], repeats: 1, layout, durationS: 0.2 });
    await expect(prepare('svm', {}, [...takes, ...tiny])).rejects.toThrow('2x2x56 and 1x1x2');
    await expect((await prepare('svm')).fit([0])).rejects.toThrow('two labels');
    await expect(prepare('cnn', {}, tiny)).rejects.toThrow('more features than the 8');
  });

  it('refuse walks of one shape on different subcarriers, even if each has been seen before', async () => {
    const layout = { tx: 2, rx: 2, subcarriers: mirroredSubcarriers(31, 58) };
    const mixed = [...takes, ...simulatedTakes({ volunteers: ['1'], repeats: 1, layout })];
    const [job, source] = [quietJob(), memorySource(mixed)];
    await prepare('svm', {}, mixed, job, { ...source, walks: source.walks.slice(24) });
    await expect(prepare('svm', {}, mixed, job, source)).rejects.toThrow(/Walk 25 .* other subcarriers/);
  });

  it.each(['svm', 'rf', 'knn', 'cnn'])('survive identical walks under different labels: %s', async (kind) => {
    const twins = ['left', 'left', 'right'].map((label) => ({ ...takes[0], label }));
    const [{ label, confidence }] = await (await (await prepare(kind, {}, twins)).fit([0, 1, 2])).predict([
      0,
    ]);
    expect(label).toBe('left');
    expect(confidence).not.toBeNaN();
  });
});

describe('tuning', () => {
  it('moves off a bad setting, and saves what it chose', async () => {
    const bad = { neighbours: 18, weighting: 'uniform' };
    const untuned = await (await prepare('knn', bad)).fit(trained);
    const { fit, load } = await prepare('knn', { ...bad, tune: true });
    const tuned = await fit(trained);
    expect(tuned.details.neighbours).toBeLessThan(18);
    expect(countRight(await tuned.predict(tested), tested)).toBeGreaterThan(
      countRight(await untuned.predict(tested), tested),
    );
    const predictor = await load(await tuned.save());
    expect(await predictor.predict(takes.map(({ series }) => series))).toEqual(await tuned.predict(rows));
  });

  it('never sees a walk outside the training rows', async () => {
    const spoilt = takes.map((take, row) => (tested.includes(row) ? { ...takes[1], label: 'up' } : take));
    const outcomeOf = async (chosen) => {
      const fitted = await (await prepare('svm', { tune: true }, chosen)).fit(trained);
      return [fitted.details, (await fitted.save()).weights];
    };
    const outcome = await outcomeOf(takes);
    expect(Object.keys(outcome[0])).toEqual(['cost', 'tuning accuracy']);
    expect(await outcomeOf(spoilt)).toEqual(outcome);
  });

  it('says so when there are too few walks to search', async () => {
    const pair = ['left', 'right'].map((label) => takes.findIndex((take) => take.label === label));
    expect((await (await prepare('rf', { tune: true })).fit(pair)).details).toEqual({
      tuning: 'too few walks',
    });
  });
});

describeWith([referenceData], 'the SVM on the real walks', () => {
  it.each(['classroom', 'meeting room'])('scores 0.85 or more in the %s', async (room) => {
    const here = (await realTakes()).filter((take) => take.room === room);
    const { fit } = await prepare('svm', {}, here);
    const random = seededRandom(1);
    let right = 0;
    for (const { train, test } of range(5).flatMap(() =>
      stratifiedFolds(
        here.map(({ label }) => label),
        5,
        random,
      ),
    )) {
      right += countRight(await (await fit(train)).predict(test), test, here);
    }
    expect(right / (5 * here.length)).toBeGreaterThanOrEqual(0.85);
  });
});
