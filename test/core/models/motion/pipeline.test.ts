import { describe, expect, it } from 'vitest';
import { mirroredSubcarriers } from '../../../../src/core/csi/layout.ts';
import { examplesOf } from '../../../../src/core/evaluation/groups.ts';
import { isMoving } from '../../../../src/core/features/motion-level.ts';
import { seededRandom } from '../../../../src/core/math/random.ts';
import { mean, range } from '../../../../src/core/math/statistics.ts';
import { motionPipeline } from '../../../../src/core/models/motion/pipeline.ts';
import { motionSettings } from '../../../../src/core/models/motion/settings.ts';
import type { Prediction } from '../../../../src/core/models/pipeline.ts';
import { DEFAULT_LABELS } from '../../../../src/core/walks/labels.ts';
import type { Walk } from '../../../../src/core/walks/walk.ts';
import { distorted } from '../../../support/edit-series.ts';
import { memorySource, quietJob, type Take } from '../../../support/memory-source.ts';
import { simulatedTakes, type TakesPlan } from '../../../support/simulated-takes.ts';

const settings = motionSettings.parse({});
const NARROW = { tx: 1, rx: 2, subcarriers: mirroredSubcarriers(1, 4) };

async function fit(takes: Take[], rows = range(takes.length), job = quietJob()) {
  const source = memorySource(takes);
  return (await motionPipeline.prepare(source, settings, job)).fit(examplesOf(source.walks, rows), 1, job);
}

/** Through a saved model. */
async function predict(training: Take[], tested: Take[]) {
  const predictor = await motionPipeline.load(await (await fit(training)).save(), settings, quietJob());
  return predictor.predict(tested.map(({ series }) => series));
}

const accuracy = (predictions: Prediction[], takes: Take[]) =>
  mean(takes.map(({ label }, i) => +(label === predictions[i].label)));
const confidence = (predictions: Prediction[]) => mean(predictions.map((each) => each.confidence!));
const strangers = (plan: TakesPlan = {}) => simulatedTakes({ volunteers: ['8', '9'], repeats: 2, ...plan });
const alike = (predictions: Prediction[]) =>
  predictions.map(({ label, confidence }) => ({ label, confidence: expect.closeTo(confidence!, 3) }));

describe('on simulated strangers', () => {
  it.each<[string, TakesPlan]>([
    [
      'one stream at 100 Hz',
      { layout: { tx: 1, rx: 1, subcarriers: mirroredSubcarriers(1, 26) }, rateHz: 100 },
    ],
    ['1x3x30 at 8 Hz', { layout: { tx: 1, rx: 3, subcarriers: mirroredSubcarriers(1, 15) }, rateHz: 8 }],
    ['4x4x256', { layout: { tx: 4, rx: 4, subcarriers: mirroredSubcarriers(1, 128) }, durationS: 2 }],
    ['12 s walks that lose 40% of their packets', { durationS: 12, loss: 0.4 }],
    ['labels of the user’s own', { labels: ['door', 'window', 'left', 'empty'] }],
  ])('it learns from %s', async (_, radio) => {
    const plan = { labels: DEFAULT_LABELS, repeats: 2, ...radio };
    const tested = strangers(plan);
    expect(accuracy(await predict(simulatedTakes(plan), tested), tested)).toBeGreaterThanOrEqual(0.95);
  });

  it('carries over to another packet rate and pace', async () => {
    const tested = [...strangers({ rateHz: 150, durationS: 3 }), ...strangers({ rateHz: 10, durationS: 8 })];
    expect(accuracy(await predict(simulatedTakes(), tested), tested)).toBeGreaterThanOrEqual(0.95);
  });

  it('learns from more walks than one block holds', async () => {
    const plan = { layout: NARROW, durationS: 2 };
    const tested = strangers({ ...plan, repeats: 10 });
    const training = simulatedTakes({ ...plan, repeats: 50 });
    const fitted = await fit([...training, ...tested], range(training.length));
    const predictions = await fitted.predict(tested.map((_, index) => training.length + index));
    const fromOneBlock = accuracy(
      await predict(
        training.filter((_, row) => row % 200 < 160),
        tested,
      ),
      tested,
    );
    expect(fromOneBlock).toBeGreaterThan(0.7);
    expect(accuracy(predictions, tested)).toBeGreaterThanOrEqual(fromOneBlock - 0.03);
  });
});

describe('an empty room', () => {
  const tested = strangers({ labels: DEFAULT_LABELS });

  it.each([0, 1])('is told from walks after training on %i empty takes', async (count) => {
    const empties = simulatedTakes({ labels: ['empty'] }).slice(0, count);
    expect(accuracy(await predict([...simulatedTakes(), ...empties], tested), tested)).toBe(1);
  });

  it('may be restless, if the training takes were', async () => {
    const withFan = (take: Take): Take => ({
      ...take,
      series: distorted(take.series, (packet, position) => [
        1 + 0.15 * Math.sin(packet / 3) * Math.sin(position / 9),
        0,
      ]),
    });
    const restless = tested.map(withFan);
    expect(restless.every(({ series }) => isMoving(series))).toBe(true);
    const training = simulatedTakes({ labels: DEFAULT_LABELS }).map(withFan);
    expect(accuracy(await predict(training, restless), restless)).toBe(1);
  });

  it('does not swallow a rare label of the user’s own in which nobody moves', async () => {
    const standing = (take: Take): Take => ({ ...take, label: 'standing' });
    const rare = simulatedTakes({ labels: ['empty'], repeats: 1 }).map(standing);
    const still = strangers({ labels: ['empty'] }).map(standing);
    expect(accuracy(await predict([...simulatedTakes({ repeats: 6 }), ...rare], still), still)).toBe(1);
  });

  it('does not swallow walks that are all faint', async () => {
    const random = seededRandom(1);
    const noisy = (take: Take): Take => ({
      ...take,
      series: { ...take.series, iq: take.series.iq.map((value) => value + 100 * random.normal()) },
    });
    const faint = strangers().map(noisy);
    expect(faint.some(({ series }) => !isMoving(series))).toBe(true);
    const predictions = await predict(simulatedTakes().map(noisy), faint);
    expect(predictions.map(({ label }) => label)).not.toContain('empty');
  });
});

describe('its confidence', () => {
  it('falls to a guess when the labels mean nothing', async () => {
    const takes = simulatedTakes({ repeats: 8 });
    const labels = seededRandom(1).shuffled(takes.map(({ label }) => label));
    const shuffled = takes.map((take, row) => ({ ...take, label: labels[row] }));
    expect(confidence(await predict(shuffled, strangers()))).toBeLessThan(0.45);
  });

  it('is useful after four walks, and grows with more', async () => {
    const afterFour = confidence(await predict(simulatedTakes().slice(0, 4), strangers()));
    expect(afterFour).toBeGreaterThan(0.7);
    expect(afterFour).toBeLessThan(confidence(await predict(simulatedTakes(), strangers())));
  });
});

describe('fitting', () => {
  const takes = simulatedTakes();

  it('owes nothing to the test walks that were prepared with it', async () => {
    const fitted = await fit(takes, range(24));
    const apart = await predict(takes.slice(0, 24), takes.slice(24));
    expect(await fitted.predict(range(36).slice(24))).toEqual(alike(apart));
  });

  it('reads only the new walk after one is added or relabelled, and gives the same model', async () => {
    const job = quietJob();
    await fit(takes.slice(0, -1), range(24), job);
    const source = memorySource(takes.map((take, row) => ({ ...take, revision: 100 + row })));
    const read: number[] = [];
    const watched = {
      ...source,
      read(walks: readonly Walk[]) {
        read.push(...walks.map(({ id }) => id));
        return source.read(walks);
      },
    };
    const prepared = await motionPipeline.prepare(watched, settings, job);
    const fitted = await prepared.fit(examplesOf(source.walks), 1, job);
    expect(read).toEqual([36]);
    expect(await fitted.predict(range(36))).toEqual(alike(await (await fit(takes)).predict(range(36))));
  });

  it('refuses before it starts when memory is short', async () => {
    const job = { ...quietJob(), memoryBudgetBytes: 50e6, report: () => expect.unreachable() };
    await expect(fit(takes, range(36), job)).rejects.toThrow(
      /needs about \d+ MB for 36 walks, and 50 MB is allowed/,
    );
  });

  it('refuses walks of two shapes', async () => {
    await expect(fit([...takes, ...strangers({ layout: NARROW })])).rejects.toThrow('both 2x2x56 and 1x2x8');
  });

  it('refuses walks of one shape on different subcarriers', async () => {
    const wide = strangers({ layout: { tx: 2, rx: 2, subcarriers: mirroredSubcarriers(31, 58) } });
    await expect(fit([...takes, ...wide])).rejects.toThrow(/Walk 37 .* other subcarriers than walk 1/);
  });

  it('refuses damaged weights', async () => {
    const saved = await (await fit(takes)).save();
    const damaged = { ...saved, weights: { ...saved.weights, order: saved.weights.order.slice(1) } };
    await expect(motionPipeline.load(damaged, settings, quietJob())).rejects.toThrow('damaged');
  });
});
