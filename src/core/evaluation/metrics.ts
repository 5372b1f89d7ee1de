import { sum } from '../math/statistics.ts';
import type { Prediction } from '../models/pipeline.ts';
import { orderedLabels } from '../walks/labels.ts';
import type { Walk } from '../walks/walk.ts';
import { volunteersOf } from './groups.ts';
import { accuracyInterval, type Cluster, type Interval } from './interval.ts';

/** One test of one walk. A repeated split tests a walk several times. */
export interface Outcome {
  walk: Walk;
  predicted: Prediction;
}

export interface Accuracy {
  accuracy: number;
  interval: Interval;
  /** Predictions made, and how many were right. */
  tested: number;
  correct: number;
  /** What always answering with the commonest label would score. */
  chance: number;
}

/** Precision is null for a label that was never predicted; recall and F1 for one that was never tested. */
export interface ClassScore {
  label: string;
  tested: number;
  precision: number | null;
  recall: number | null;
  f1: number | null;
}

export interface VolunteerScore extends Cluster {
  /** Null gathers the takes that have none. */
  volunteer: string | null;
  accuracy: number;
}

export interface Scores extends Accuracy {
  labels: string[];
  /** [true label][predicted label], in the order of `labels`. */
  confusion: number[][];
  classes: ClassScore[];
  volunteers: VolunteerScore[];
}

/** There must be at least one outcome. */
export function accuracyOf(outcomes: readonly Outcome[]): Accuracy {
  const { correct, tested } = tally(outcomes);
  const walks = [...new Set(outcomes.map(({ walk }) => walk))];
  const severalPeople = volunteersOf(walks).length > 1;
  const clusters = Map.groupBy(outcomes, ({ walk }) => (severalPeople ? walk.volunteer : walk));
  const labelSizes = [...Map.groupBy(outcomes, ({ walk }) => walk.label).values()].map(
    ({ length }) => length,
  );
  return {
    accuracy: correct / tested,
    interval: accuracyInterval([...clusters.values()].map(tally), walks.length),
    tested,
    correct,
    chance: Math.max(...labelSizes) / tested,
  };
}

/** There must be at least one outcome. */
export function scoresOf(outcomes: readonly Outcome[]): Scores {
  const labels = orderedLabels(outcomes.flatMap(({ walk, predicted }) => [walk.label, predicted.label]));
  const confusion = cellsOf(outcomes, labels).map((row) => row.map(({ length }) => length));
  return {
    ...accuracyOf(outcomes),
    labels,
    confusion,
    classes: labels.map((label, index) => ({ label, ...classScore(confusion, index) })),
    volunteers: volunteerScores(outcomes),
  };
}

/** The ids of the walks behind each cell of the confusion matrix. */
export function walkIdsByCell(outcomes: readonly Outcome[], labels: readonly string[]): number[][][] {
  return cellsOf(outcomes, labels).map((row) =>
    row.map((cell) => [...new Set(cell.map(({ walk }) => walk.id))]),
  );
}

function cellsOf(outcomes: readonly Outcome[], labels: readonly string[]): Outcome[][][] {
  const indices = new Map(labels.map((label, index) => [label, index]));
  const cells = labels.map(() => labels.map((): Outcome[] => []));
  for (const outcome of outcomes) {
    cells[indices.get(outcome.walk.label)!]![indices.get(outcome.predicted.label)!]!.push(outcome);
  }
  return cells;
}

export function tally(outcomes: readonly Outcome[]): Cluster {
  const right = outcomes.filter(({ walk, predicted }) => walk.label === predicted.label);
  return { correct: right.length, tested: outcomes.length };
}

function classScore(confusion: readonly number[][], index: number): Omit<ClassScore, 'label'> {
  const hits = confusion[index]![index]!;
  const tested = sum(confusion[index]!);
  const predicted = sum(confusion.map((row) => row[index]!));
  return {
    tested,
    precision: predicted ? hits / predicted : null,
    recall: tested ? hits / tested : null,
    f1: tested ? (2 * hits) / (tested + predicted) : null,
  };
}

function volunteerScores(outcomes: readonly Outcome[]): VolunteerScore[] {
  const own = Map.groupBy(outcomes, ({ walk }) => walk.volunteer);
  const volunteers = [...volunteersOf(outcomes.map(({ walk }) => walk)), ...(own.has(null) ? [null] : [])];
  return volunteers.map((volunteer) => {
    const { correct, tested } = tally(own.get(volunteer)!);
    return { volunteer, correct, tested, accuracy: correct / tested };
  });
}
