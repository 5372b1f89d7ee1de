// Prints the accuracy of the SVM, the KNN and the forest on the authors' own features and splits.
// Usage: node bench/paper-classifiers.ts
import { mean, range } from '../src/core/math/statistics.ts';
import { forest } from '../src/core/models/forest/pipeline.ts';
import { knn } from '../src/core/models/knn/pipeline.ts';
import type { Classifier } from '../src/core/models/paper/classifier.ts';
import { forestSettings, knnSettings, svmSettings } from '../src/core/models/paper/settings.ts';
import { svm } from '../src/core/models/svm/pipeline.ts';
import { percent } from '../src/core/words.ts';
import { PAPER_SPLITS, readPaperFeatures } from '../test/support/paper-features.ts';

const paper = readPaperFeatures();

async function print<Settings>(
  classifier: Classifier<Settings>,
  settings: Settings,
  seeds: number,
): Promise<void> {
  const fit = await classifier.prepare(paper.features);
  for (const split of PAPER_SPLITS) {
    const outcomes = await Promise.all(range(seeds).map((seed) => paper.run(fit, settings, split, seed)));
    console.log(`${classifier.name}, ${split}: ${percent(mean(outcomes.map(({ accuracy }) => accuracy)))}`);
  }
}

await print(svm, svmSettings.parse({}), 1);
await print(knn, knnSettings.parse({}), 1);
await print(forest, forestSettings.parse({}), 10);
