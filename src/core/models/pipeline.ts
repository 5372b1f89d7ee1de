import type { Layout } from '../csi/layout.ts';
import type { PacketSeries } from '../csi/series.ts';
import type { Progress } from '../progress.ts';
import type { WalkSource } from '../walks/walk.ts';

/** What every kind of model implements, for the window's workers and the command line alike. */
export interface Pipeline<Settings> {
  /** Does the work that all folds can share. It never reads a label, so nothing leaks between folds. */
  prepare(source: WalkSource, settings: Settings, job: Job): Promise<Prepared>;
  load(saved: SavedFit, settings: Settings, job: Job): Promise<Predictor>;
}

export interface Prepared {
  fit(examples: readonly Example[], seed: number, job: Job): Promise<Fitted>;
}

export interface Example {
  /** An index into the prepared source's walks. */
  row: number;
  label: string;
  /** Who or what it came from. The motion model calibrates on unseen groups; the paper's tuning ignores them. */
  group: string;
}

export interface Fitted {
  /** What the fit chose or ran on, to show with the result: a tuned setting, a backend. */
  details: Record<string, string | number>;
  predict(rows: readonly number[]): Promise<Prediction[]>;
  save(): Promise<SavedFit>;
  dispose(): void;
}

export interface Predictor {
  predict(series: readonly PacketSeries[]): Promise<Prediction[]>;
  dispose(): void;
}

export interface Prediction {
  label: string;
  /** The chance that `label` is right, from models that can tell. */
  confidence: number | null;
}

export interface SavedFit {
  labels: string[];
  /** The data that it was fitted to. */
  input: { layout: Layout; rateHz: number; durationS: number };
  weights: Record<string, Float32Array | Float64Array | Int32Array | Int8Array>;
}

export interface TrainingProgress extends Progress {
  /** One point of a training curve. */
  epoch?: { index: number; loss: number; accuracy: number };
}

/** What a pipeline is handed by the worker or command that runs it. */
export interface Job {
  report(progress: TrainingProgress): void;
  /** A model that would need more refuses before it starts. */
  memoryBudgetBytes: number;
  /** Outlives the job, for as long as one study stays open, so that retraining is incremental. */
  cache: Map<string, unknown>;
  /** Makes the fastest tfjs backend that works here the current one, and answers with its name. */
  selectFastestBackend(): Promise<string>;
}
