import { expect, it } from 'vitest';
import { sliceSeries } from '../../../../src/core/csi/series.ts';
import { crossValidate, outcomesOf } from '../../../../src/core/evaluation/cross-validate.ts';
import { examplesOf } from '../../../../src/core/evaluation/groups.ts';
import type { Outcome } from '../../../../src/core/evaluation/metrics.ts';
import { type SplitKind, splitSpec, splitWalks } from '../../../../src/core/evaluation/splits.ts';
import { isMoving } from '../../../../src/core/features/motion-level.ts';
import { seededRandom } from '../../../../src/core/math/random.ts';
import { mean } from '../../../../src/core/math/statistics.ts';
import { motionPipeline } from '../../../../src/core/models/motion/pipeline.ts';
import { motionSettings } from '../../../../src/core/models/motion/settings.ts';
import { percent } from '../../../../src/core/words.ts';
import { firstStream } from '../../../support/edit-series.ts';
import { memorySource, quietJob } from '../../../support/memory-source.ts';
import { realTakes } from '../../../support/real-walks.ts';
import { describeWith, referenceData } from '../../../support/requirements.ts';

const settings = motionSettings.parse({});
const job = quietJob();
const ROOMS = ['classroom', 'meeting room'];

async function prepared(room: string) {
  const all = memorySource(await realTakes());
  const source = { ...all, walks: all.walks.filter((walk) => room === 'both rooms' || walk.room === room) };
  return { ...source, model: await motionPipeline.prepare(source, settings, job) };
}

async function outcomes(kind: SplitKind, room: string) {
  const { model, walks } = await prepared(room);
  const { folds } = splitWalks(walks, splitSpec.parse({ kind }), 1);
  return outcomesOf(await crossValidate(model, walks, folds, 1, job));
}

const accuracy = (all: Outcome[]) =>
  mean(all.map(({ walk, predicted }) => +(walk.label === predicted.label)));
const confidence = (all: Outcome[]) => mean(all.map(({ predicted }) => predicted.confidence!));
const inWords = (all: Outcome[]) =>
  `${percent(accuracy(all))} of ${all.length} right, at a mean confidence of ${percent(confidence(all))}`;

describeWith([referenceData], 'the motion model on the real walks, labelled as published', () => {
  it.for([
    ['volunteer', 'classroom', 0.97],
    ['volunteer', 'meeting room', 0.85],
    ['volunteer', 'both rooms', 0.91],
    ['kfold', 'classroom', 0.99],
    ['kfold', 'meeting room', 0.975],
    ['kfold', 'both rooms', 0.985],
  ] as const)('split by %s in %s, scores at least %f', async ([kind, room, least], { annotate }) => {
    const all = await outcomes(kind, room);
    await annotate(inWords(all));
    expect(accuracy(all)).toBeGreaterThanOrEqual(least);
    expect(Math.abs(confidence(all) - accuracy(all))).toBeLessThan(0.08);
  });

  it('learns a room from one person’s first walk in each direction', async ({ annotate }) => {
    const people: Outcome[][] = [];
    for (const room of ROOMS) {
      const { model, walks } = await prepared(room);
      for (const [name, own] of Map.groupBy(walks.keys(), (row) => walks[row].volunteer)) {
        const train = [...Map.groupBy(own, (row) => walks[row].label).values()].map(([first]) => first);
        const test = [...walks.keys()].filter((row) => !own.includes(row));
        people.push(outcomesOf(await crossValidate(model, walks, [{ name: name!, train, test }], 1, job)));
      }
    }
    await annotate(`mean ${percent(mean(people.map(accuracy)))}; ${inWords(people.flat())}`);
    expect(people).toHaveLength(14);
    expect(mean(people.map(accuracy))).toBeGreaterThanOrEqual(0.85);
    expect(Math.abs(confidence(people.flat()) - accuracy(people.flat()))).toBeLessThan(0.12);
  });

  it('knows strangers’ walks with up to 1 s cut from each end', async ({ annotate }) => {
    const random = seededRandom(1);
    const all: Outcome[] = [];
    for (const room of ROOMS) {
      const { model, walks, read } = await prepared(room);
      for (const { train, test } of splitWalks(walks, { kind: 'volunteer' }, 1).folds) {
        const fitted = await model.fit(examplesOf(walks, train), 1, job);
        const predictor = await motionPipeline.load(await fitted.save(), settings, job);
        const whole = await read(test.map((row) => walks[row]));
        const cut = whole.map((series) =>
          sliceSeries(series, random.between(0, 1e6), random.between(4e6, 5e6)),
        );
        all.push(
          ...(await predictor.predict(cut)).map((predicted, i) => ({ walk: walks[test[i]], predicted })),
        );
      }
    }
    await annotate(inWords(all));
    expect(accuracy(all)).toBeGreaterThanOrEqual(0.9);
  });

  it('does far better than chance on one stream alone', async ({ annotate }) => {
    const source = memorySource(
      (await realTakes()).map((take) => ({ ...take, series: firstStream(take.series) })),
    );
    const model = await motionPipeline.prepare(source, settings, quietJob());
    const { folds } = splitWalks(source.walks, { kind: 'volunteer' }, 1);
    const all = outcomesOf(await crossValidate(model, source.walks, folds, 1, job));
    await annotate(inWords(all));
    expect(accuracy(all)).toBeGreaterThan(0.55);
    expect(Math.abs(confidence(all) - accuracy(all))).toBeLessThan(0.08);
  });

  it('sees motion in every walk', async () => {
    expect((await realTakes()).filter(({ series }) => !isMoving(series))).toEqual([]);
  });
});
