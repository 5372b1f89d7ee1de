import type { Outcome } from '../evaluation/metrics.ts';
import type { Fitted } from '../models/pipeline.ts';
import type { ModelSpec } from '../models/spec.ts';
import { EMPTY } from '../walks/labels.ts';
import type { Walk } from '../walks/walk.ts';
import type { ExperimentSettings } from './settings.ts';

export const HONEST_CHECKS = ['unseen', 'shuffled', 'room', 'noMotion'] as const;
export type HonestCheck = (typeof HONEST_CHECKS)[number];

/** What an experiment varies: whose walks, how many people's, the share trained on, or the kind of test. */
export type Variation =
  | { experiment: 'classifiers'; at: null }
  | { experiment: 'honest'; at: HonestCheck }
  | { experiment: 'volunteers' | 'growth' | 'share'; at: number };

/**
 * One point of one chart. It stands for a room, a volunteer or a label by a position among the run's
 * walks, never by name, so the same results can be shown under other names.
 */
export type Condition = Variation & {
  /** The row of the room's first walk; null pools the rooms. */
  room: number | null;
  model: ModelSpec;
  seeds: number[];
};

/** The rows tested under one seed, and what was predicted for each, as a position in `answersFor`. */
export interface Test {
  rows: number[];
  predicted: number[];
}

export interface Trial {
  condition: Condition;
  tests: Test[];
  /** Training accuracy after each epoch of the last fit, from a model that has epochs. */
  curve: number[];
  details: Fitted['details'];
  /** Why the model could not be run, if it could not. */
  obstacle: string | null;
}

export interface ExperimentResults {
  settings: ExperimentSettings;
  /** As they were when the run began. */
  walks: Walk[];
  /** The walks are simulated or replayed. */
  simulated: boolean;
  /** Which walks were left out, in words for the user. */
  notes: string[];
  /** Those finished so far. */
  trials: Trial[];
}

export function keyOf({ experiment, at, room, model, seeds }: Condition): string {
  return JSON.stringify([experiment, at, room, model, seeds]);
}

/** The labels that a model may give. The motion model knows an empty room without being taught. */
export function answersFor(walks: readonly Walk[]): string[] {
  return [...new Set([...walks.map((walk) => walk.label), EMPTY])];
}

export function outcomesOfTests(walks: readonly Walk[], tests: readonly Test[]): Outcome[][] {
  const answers = answersFor(walks);
  return tests.map(({ rows, predicted }) =>
    rows.map((row, index) => ({
      walk: walks[row]!,
      predicted: { label: answers[predicted[index]!]!, confidence: null },
    })),
  );
}
