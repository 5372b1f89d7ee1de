import { Failure } from '../../failure.ts';
import { featureCount, paperFeatures } from '../../features/paper-features.ts';
import { pickRows, stackRows } from '../../math/matrix.ts';
import { counted, megabytes } from '../../words.ts';
import type { Example, Job, Pipeline, Prediction } from '../pipeline.ts';
import type { Classifier, Training, Verdict } from './classifier.ts';
import { CACHE_SHARE, featureTable } from './feature-table.ts';
import type { PaperSettings } from './settings.ts';
import { type FitWith, fitTuned } from './tuning.ts';
import { formatOf, tickCount } from './walk-format.ts';

/** The paper's signal steps, followed by one of its classifiers. */
export function paperPipeline<Settings extends PaperSettings>(
  classifier: Classifier<Settings>,
): Pipeline<Settings> {
  return {
    async prepare(source, settings, job) {
      const input = await formatOf(source);
      const ticks = tickCount(input);
      const columns = featureCount(input.layout, ticks, settings);
      requireMemory(classifier, source.walks.length, columns, settings, job);
      const features = await featureTable(source, { layout: input.layout, ticks, columns }, settings, job);
      const fit = await classifier.prepare(features);
      return {
        fit(examples, seed, job) {
          const fitWith: FitWith<Settings> = async (examples, settings, job) => {
            const labels = labelsOf(examples);
            const model = await fit(trainingOf(examples, labels, seed), settings, job);
            return {
              details: { ...model.details },
              predict: async (rows) => named(await model.predict(pickRows(features, rows)), labels),
              save: async () => ({ labels, input, weights: await model.weights() }),
              dispose: () => model.dispose?.(),
            };
          };
          if (!settings.tune) return fitWith(examples, settings, job);
          return fitTuned(fitWith, examples, { settings, grid: classifier.searchGrid, seed }, job);
        },
      };
    },

    async load({ labels, input, weights }, settings, job) {
      const model = await classifier.load(weights, labels.length, settings, job);
      return {
        async predict(series) {
          const rows = series.map((one) => paperFeatures(one, tickCount(input), settings));
          return named(await model.predict(stackRows(rows)), labels);
        },
        dispose: () => model.dispose?.(),
      };
    },
  };
}

function requireMemory<Settings>(
  classifier: Classifier<Settings>,
  walks: number,
  features: number,
  settings: Settings,
  { memoryBudgetBytes }: Job,
): void {
  const tableBytes = 4 * walks * features;
  const cacheBytes = Math.min(tableBytes, memoryBudgetBytes * CACHE_SHARE);
  const bytes = tableBytes + cacheBytes + classifier.bytesNeeded(walks, features, settings);
  if (bytes <= memoryBudgetBytes) return;
  throw new Failure(
    'limit',
    `The ${classifier.name} needs about ${megabytes(bytes)} for ${counted(walks, 'walk')} of ` +
      `${counted(features, 'feature')}, and ${megabytes(memoryBudgetBytes)} is allowed.`,
    'Use the motion model, or fewer walks or tones.',
  );
}

/** Sorted as scikit-learn sorts them, since a tied vote goes to the first. */
function labelsOf(examples: readonly Example[]): string[] {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  if (labels.length < 2) {
    throw new Failure(
      'bad-input',
      'Training needs walks of two labels or more.',
      'Record another direction.',
    );
  }
  return labels;
}

function trainingOf(examples: readonly Example[], labels: readonly string[], seed: number): Training {
  return {
    rows: examples.map(({ row }) => row),
    classes: examples.map(({ label }) => labels.indexOf(label)),
    classCount: labels.length,
    seed,
  };
}

function named(verdicts: Verdict[], labels: readonly string[]): Prediction[] {
  return verdicts.map(({ winner, share }) => ({ label: labels[winner]!, confidence: share }));
}
