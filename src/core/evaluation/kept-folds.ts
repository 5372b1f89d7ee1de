import type { Walk } from '../walks/walk.ts';
import { type Fold, foldWhere } from './folds.ts';

/** A fold as a run keeps it, in walk revisions. Without `train`, it trained on the rest of the run's walks. */
export interface KeptFold {
  name: string;
  test: number[];
  train?: number[] | undefined;
}

/** `folds` are over rows of `walks`, which are some or all of the `walksInRun`. */
export function keepFolds(
  walks: readonly Walk[],
  folds: readonly Fold[],
  walksInRun = walks.length,
): KeptFold[] {
  const revisionsOf = (rows: number[]): number[] => rows.map((row) => walks[row]!.revision);
  return folds.map(({ name, train, test }) => ({
    name,
    test: revisionsOf(test),
    ...(train.length + test.length < walksInRun && { train: revisionsOf(train) }),
  }));
}

/** Over rows of `walks`, which are all of the run's. */
export function restoreFolds(walks: readonly Walk[], kept: readonly KeptFold[]): Fold[] {
  return kept.map(({ name, test, train }) => {
    const [tested, trained] = [new Set(test), train && new Set(train)];
    const fold = foldWhere(name, walks.length, (row) => tested.has(walks[row]!.revision));
    return { ...fold, train: fold.train.filter((row) => trained?.has(walks[row]!.revision) ?? true) };
  });
}
