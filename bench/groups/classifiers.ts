import { writeFileSync } from 'node:fs';
import { type Fold, stratifiedFolds } from '../../src/core/evaluation/folds.ts';
import { paperFeatures } from '../../src/core/features/paper-features.ts';
import { type Matrix, pickRows, stackRows } from '../../src/core/math/matrix.ts';
import { seededRandom } from '../../src/core/math/random.ts';
import { mean } from '../../src/core/math/statistics.ts';
import { forest } from '../../src/core/models/forest/pipeline.ts';
import { knn } from '../../src/core/models/knn/pipeline.ts';
import type { Classifier } from '../../src/core/models/paper/classifier.ts';
import {
  forestSettings,
  knnSettings,
  signalSettings,
  svmSettings,
} from '../../src/core/models/paper/settings.ts';
import { svm } from '../../src/core/models/svm/pipeline.ts';
import { DEFAULT_LABELS } from '../../src/core/walks/labels.ts';
import { percent } from '../../src/core/words.ts';
import { quietJob } from '../../test/support/memory-source.ts';
import { readPaperFeatures } from '../../test/support/paper-features.ts';
import { python } from '../../test/support/python.ts';
import { referenceData } from '../../test/support/requirements.ts';
import { simulatedTakes } from '../../test/support/simulated-takes.ts';
import type { Group, Setting } from '../harness/group.ts';
import { runPeer } from '../harness/peer.ts';
import { inUnits, type Peer, type Row } from '../harness/row.ts';
import { warmSeconds } from '../harness/timing.ts';
import type { Inputs } from '../inputs/inputs.ts';
import { WIDE_RADIO } from '../inputs/simulated-study.ts';

const FOLDS = 10;
const QUICK_RUNS = 5;
const FOREST_RUNS = 2;
/** Forests are random, and two seeds of one library differ by about this much. */
const SAME_ACCURACY = 0.98;

interface Table {
  features: Matrix;
  classes: number[];
  folds: Fold[];
}

export const classifiers: Group = {
  title: '10-fold cross-validation on the same features and folds, warm',
  needs: [python, referenceData],
  async *measure(setting) {
    const { features, labelOfRow } = readPaperFeatures();
    yield* compare('real', features, labelOfRow, setting);
    yield* compare('simulated', ...simulatedFeatures(setting.inputs), setting);
  },
};

function simulatedFeatures({ room, seed }: Inputs): [Matrix, string[]] {
  const { layout } = WIDE_RADIO;
  const takes = simulatedTakes({ rooms: [room], labels: DEFAULT_LABELS, repeats: 12, layout, seed });
  const rows = takes.map(({ series }) => paperFeatures(series, series.tUs.length, signalSettings.parse({})));
  return [stackRows(rows), takes.map(({ label }) => label)];
}

async function* compare(
  origin: string,
  features: Matrix,
  labels: string[],
  { inputs, scratch }: Setting,
): AsyncGenerator<Row> {
  const names = [...new Set(labels)].sort();
  const classes = labels.map((label) => names.indexOf(label));
  const folds = stratifiedFolds(labels, FOLDS, seededRandom(inputs.seed));
  const table = { features, classes, folds };
  const files = { features: scratch.path('features.f32'), table: scratch.path('table.json') };
  writeFileSync(files.features, features.values);
  writeFileSync(files.table, JSON.stringify({ classes, folds }));

  const size = `${features.rows} × ${inUnits(features.columns, 'count')} ${origin}`;
  const theirs = (kind: string, runs: number): Promise<Peer & { accuracy: number }> =>
    runPeer('classifiers.py', { ...files, kind, runs });
  const rowOf = (name: string, ours: Outcome, peer: Peer & { accuracy: number }): Row => ({
    work: `${name}, ${size}`,
    ours: ours.seconds,
    peer,
    note: `accuracy ${percent(ours.accuracy)} against ${percent(peer.accuracy)}`,
  });

  const bySvm = await timed(svm, svmSettings.parse({}), table, QUICK_RUNS);
  yield { ...rowOf('SVM', bySvm, await theirs('svm', QUICK_RUNS)), target: { ratio: 2 } };
  yield rowOf('SVM', bySvm, await theirs('gram', QUICK_RUNS));
  const byKnn = await timed(knn, knnSettings.parse({}), table, QUICK_RUNS);
  yield { ...rowOf('KNN', byKnn, await theirs('knn', QUICK_RUNS)), target: { ratio: 1 } };
  const byForest = await timed(forest, forestSettings.parse({}), table, FOREST_RUNS);
  const peer = await theirs('rf', FOREST_RUNS);
  yield { work: `Forest, ${size}`, ours: byForest.seconds, peer, target: { ratio: 2 } };
  yield {
    work: `Forest's accuracy, ${size}`,
    unit: 'share',
    ours: byForest.accuracy,
    peer: { name: 'scikit-learn', value: peer.accuracy },
    target: { ratio: SAME_ACCURACY },
  };
}

interface Outcome {
  seconds: number;
  /** The mean over the runs, each with its own seed. */
  accuracy: number;
}

/** Each run starts from the features, so the work that folds share is counted. */
async function timed<Settings>(
  classifier: Classifier<Settings>,
  settings: Settings,
  { features, classes, folds }: Table,
  runs: number,
): Promise<Outcome> {
  const classCount = new Set(classes).size;
  const hits: number[] = [];
  const seconds = await warmSeconds(runs, async () => {
    const fit = await classifier.prepare(features);
    for (const { train, test } of folds) {
      const training = {
        rows: train,
        classes: train.map((row) => classes[row]!),
        classCount,
        seed: hits.length,
      };
      const verdicts = await (await fit(training, settings, quietJob())).predict(pickRows(features, test));
      hits.push(...verdicts.map(({ winner }, at) => Number(winner === classes[test[at]!])));
    }
  });
  return { seconds, accuracy: mean(hits) };
}
