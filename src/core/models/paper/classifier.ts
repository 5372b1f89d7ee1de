import type { Matrix } from '../../math/matrix.ts';
import type { Fitted, Job, SavedFit } from '../pipeline.ts';

/** One of the paper's classifiers. It sees rows of numbers and numbered classes, never walks. */
export interface Classifier<Settings> {
  /** As it reads in a sentence. */
  name: string;
  /** The most that it holds at once, besides the features. */
  bytesNeeded(walks: number, features: number, settings: Settings): number;
  /** What tuning tries, besides the settings given. */
  searchGrid: Partial<Settings>[];
  /** Does the work that all folds can share. */
  prepare(features: Matrix): Promise<Fit<Settings>>;
  load(weights: Weights, classCount: number, settings: Settings, job: Job): Promise<Model>;
}

type Fit<Settings> = (training: Training, settings: Settings, job: Job) => Promise<Model>;

export interface Training {
  /** Of the prepared features. */
  rows: readonly number[];
  /** For each of `rows`, from 0. Every class is present. */
  classes: readonly number[];
  classCount: number;
  seed: number;
}

export type Weights = SavedFit['weights'];

/** A fresh fit and a reloaded one are the same thing, so they cannot predict differently. */
export interface Model {
  details?: Fitted['details'];
  predict(features: Matrix): Promise<Verdict[]>;
  weights(): Promise<Weights>;
  dispose?(): void;
}

export interface Verdict {
  winner: number;
  /** The winner's share of the probability, from classifiers that give one. */
  share: number | null;
}
