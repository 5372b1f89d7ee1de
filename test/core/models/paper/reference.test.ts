import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { stackRows } from '../../../../src/core/math/matrix.ts';
import { mean, range } from '../../../../src/core/math/statistics.ts';
import { forest } from '../../../../src/core/models/forest/pipeline.ts';
import { knn } from '../../../../src/core/models/knn/pipeline.ts';
import { forestSettings, knnSettings, svmSettings } from '../../../../src/core/models/paper/settings.ts';
import { svm } from '../../../../src/core/models/svm/pipeline.ts';
import { quietJob } from '../../../support/memory-source.ts';
import { PAPER_SPLITS, readPaperFeatures } from '../../../support/paper-features.ts';
import { dataFile, describeWith, referenceData } from '../../../support/requirements.ts';

const readExpected = (name) => JSON.parse(readFileSync(dataFile(`${name}.expected.json`), 'utf8'));

describeWith([referenceData], "the classifiers on the authors' features and splits", () => {
  const paper = readPaperFeatures();
  const expected = readExpected('paper-features');

  it.each([
    ['classroom', 39, 42],
    ['meeting room', 39, 41],
    ['pooled', 73, 82],
  ])(
    "SVM, %s: the paper's %i of %i, and scikit-learn's label on every row",
    async (split, correct, tested) => {
      const outcome = await paper.run(await svm.prepare(paper.features), svmSettings.parse({}), split);
      expect(outcome).toMatchObject({ correct, predicted: expected[split].svm.predictions });
      expect(outcome.predicted).toHaveLength(tested);
    },
  );

  it.each(PAPER_SPLITS)("KNN, %s: scikit-learn's label on every row", async (split) => {
    const { predicted } = await paper.run(await knn.prepare(paper.features), knnSettings.parse({}), split);
    expect(predicted).toEqual(expected[split].knn.predictions);
  });

  it.each(PAPER_SPLITS)(
    "forest, %s: within 4 points of scikit-learn's mean over ten seeds",
    async (split) => {
      const fit = await forest.prepare(paper.features);
      const outcomes = await Promise.all(
        range(10).map((seed) => paper.run(fit, forestSettings.parse({}), split, seed)),
      );
      const accuracy = mean(outcomes.map((outcome) => outcome.accuracy));
      expect(Math.abs(accuracy - expected[split].rfTenSeeds.mean)).toBeLessThan(0.04);
    },
  );
});

describeWith([referenceData], 'the SVM on overlapping classes', () => {
  it("finds libsvm's plane, where many multipliers reach the cost bound", async () => {
    const { C, x, y, weights, bias } = readExpected('svm-overlap');
    const training = {
      rows: range(y.length),
      classes: y.map((sign) => (sign > 0 ? 0 : 1)),
      classCount: 2,
      seed: 1,
    };
    const fit = await svm.prepare(stackRows(x));
    const found = await (await fit(training, svmSettings.parse({ cost: C }), quietJob())).weights();
    for (const [at, weight] of weights.entries()) expect(found.weights[at]).toBeCloseTo(weight, 2);
    expect(found.biases[0]).toBeCloseTo(bias, 2);
  });
});
