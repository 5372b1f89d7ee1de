import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, it } from 'vitest';
import { stackRows } from '../../../../src/core/math/matrix.ts';
import { seededRandom } from '../../../../src/core/math/random.ts';
import { range } from '../../../../src/core/math/statistics.ts';
import { selectWasm } from '../../../../src/core/math/wasm-backend.ts';
import { cnn } from '../../../../src/core/models/cnn/pipeline.ts';
import { tryBackend } from '../../../../src/core/models/cnn/self-test.ts';
import { cnnSettings } from '../../../../src/core/models/paper/settings.ts';
import { quietJob } from '../../../support/memory-source.ts';

const random = seededRandom(3);
const classes = range(21).map((row) => row % 3);
// An odd length, so that pooling leaves a position over, and long enough to span several tiles.
const features = stackRows(
  classes.map((kind) => range(301).map((at) => Math.sin((at * (kind + 1)) / 9) + random.normal())),
);
const training = { rows: range(21), classes, classCount: 3, seed: 5 };
const settings = cnnSettings.parse({
  epochs: 5,
  batchSize: 8,
  filters: [3, 5],
  units: [12, 6],
  learningRate: 0.003,
});

const selectPlainJs = async () => ((await tf.setBackend('cpu')) ? 'cpu' : 'none');

async function trainOn(selectFastestBackend, changes = {}) {
  const curve = [];
  const job = { ...quietJob(), selectFastestBackend, report: ({ epoch }) => epoch && curve.push(epoch) };
  const model = await (await cnn.prepare(features))(training, { ...settings, ...changes }, job);
  return { model, curve };
}

describe('training the CNN', () => {
  it("follows tfjs's own kernels and optimiser when ours replace them", async () => {
    const reference = await trainOn(selectPlainJs);
    const expected = await reference.model.weights();
    const { model, curve } = await trainOn(selectWasm);

    expect(model.details).toEqual({ backend: 'wasm' });
    expect(curve.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4]);
    expect(curve[4].loss).toBeLessThan(curve[0].loss * 0.8);
    for (const { index, loss } of curve) expect(loss).toBeCloseTo(reference.curve[index].loss, 4);
    for (const [name, values] of Object.entries(await model.weights())) {
      const worst = Math.max(...values.map((value, at) => Math.abs(value - expected[name][at])));
      expect(worst, name).toBeLessThan(1e-4);
    }
  });

  it('leaves no tensor and no wasm buffer behind', async () => {
    await selectWasm();
    const held = () => [tf.memory().numTensors, tf.backend().numDataIds()];
    const before = held();
    const { model } = await trainOn(selectWasm);
    await model.predict(features);
    const loaded = await cnn.load(await model.weights(), 3, settings, {
      ...quietJob(),
      selectFastestBackend: selectWasm,
    });
    await loaded.predict(features);
    expect(held()).not.toEqual(before);
    model.dispose();
    loaded.dispose();
    expect(held()).toEqual(before);
  });

  it('cleans up when it is stopped part of the way', async () => {
    await selectWasm();
    const before = tf.memory().numTensors;
    const report = ({ epoch }) => {
      if (epoch) throw new Error('stopped');
    };
    const fit = await cnn.prepare(features);
    await expect(
      fit(training, settings, { ...quietJob(), selectFastestBackend: selectWasm, report }),
    ).rejects.toThrow('stopped');
    expect(tf.memory().numTensors).toBe(before);
  });

  it('refuses a network that wasm cannot address', async () => {
    await expect(trainOn(selectWasm, { filters: [512], units: [4096] })).rejects.toThrow(
      'that wasm can address',
    );
  });

  it('passes the self-test that graphics backends must pass, which an absent backend fails', async () => {
    expect(await tryBackend('cpu')).toBe(true);
    expect(await tryBackend('abacus')).toBe(false);
  });

  it('refuses a convolution that its wasm gradient does not cover', async () => {
    await trainOn(selectWasm, { epochs: 1 });
    const strided = (filter) => tf.sum(tf.conv1d(tf.ones([1, 9, 1]), filter, 2, 'valid'));
    expect(() => tf.grad(strided)(tf.ones([3, 1, 1]))).toThrow('only plain one-dimensional');
  });
});
