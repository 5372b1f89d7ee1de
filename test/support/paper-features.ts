import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { pickRows, stackRows } from '../../src/core/math/matrix.ts';
import type { Training } from '../../src/core/models/paper/classifier.ts';
import { quietJob } from './memory-source.ts';
import { dataFile } from './requirements.ts';

export const PAPER_SPLITS = ['classroom', 'meeting room', 'pooled'] as const;

/** The authors' own 408 rows of filtered amplitudes, with the paper's train and test splits. */
export function readPaperFeatures() {
  const lines = gunzipSync(readFileSync(dataFile('paper-features.csv.gz')))
    .toString()
    .trim()
    .split(/\r?\n/)
    .slice(1);
  const records = lines.map((line) => line.split(','));
  const labelOfRow = records.map((fields) => fields[2]);
  const labels = [...new Set(labelOfRow)].sort();
  const rowsOf = (split: string, side: string) =>
    records.flatMap(([room, , , , inRoom, pooled], row) =>
      (split === 'pooled' ? pooled === side : room === split && inRoom === side) ? [row] : [],
    );
  const trainingOn = (rows: number[], seed = 1): Training => ({
    rows,
    classes: rows.map((row) => labels.indexOf(labelOfRow[row])),
    classCount: labels.length,
    seed,
  });
  const features = stackRows(records.map((fields) => fields.slice(6).map(Number)));

  /** Fits a prepared classifier to a split's training rows, and labels its test rows. */
  async function run(fit, settings, split: string, seed = 1, job = quietJob()) {
    const test = rowsOf(split, 'test');
    const model = await fit(trainingOn(rowsOf(split, 'train'), seed), settings, job);
    const predicted = (await model.predict(pickRows(features, test))).map(({ winner }) => labels[winner]);
    model.dispose?.();
    const correct = predicted.filter((label, at) => label === labelOfRow[test[at]]).length;
    return { predicted, correct, accuracy: correct / test.length, details: model.details };
  }
  return { features, labels, labelOfRow, trainingOn, run };
}
