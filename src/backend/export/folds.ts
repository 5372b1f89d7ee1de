import type { Fold } from '../../core/evaluation/folds.ts';
import { type SplitSpec, splitWalks, whyUntestable } from '../../core/evaluation/splits.ts';
import type { Walk } from '../../core/walks/walk.ts';

/** The fold in which a walk is tested, from 0; −1 where there are too few walks to split. */
export interface ExportFolds {
  /** Holds out whole volunteers or, with only one, whole recordings or walks. */
  fold: number;
  /** Five stratified folds, with the same people on both sides. */
  shuffledFold: number;
}

/** The folds that `evaluate` uses with this seed. Like it, they divide one shape of walks at a time. */
export function foldsOf(walks: readonly Walk[], seed: number): Map<Walk, ExportFolds> {
  const folds = new Map<Walk, ExportFolds>();
  for (const alike of Map.groupBy(walks, (walk) => walk.shape).values()) {
    const numbers = (spec: SplitSpec): Int32Array =>
      foldNumbers(alike.length, whyUntestable(alike) ? [] : splitWalks(alike, spec, seed).folds);
    const [unseen, shuffled] = [
      numbers({ kind: 'volunteer' }),
      numbers({ kind: 'kfold', folds: 5, repeats: 1 }),
    ];
    for (const [row, walk] of alike.entries())
      folds.set(walk, { fold: unseen[row]!, shuffledFold: shuffled[row]! });
  }
  return folds;
}

function foldNumbers(size: number, folds: readonly Fold[]): Int32Array {
  const numbers = new Int32Array(size).fill(-1);
  for (const [index, { test }] of folds.entries()) for (const row of test) numbers[row] = index;
  return numbers;
}
