import type { Interval } from '../evaluation/interval.ts';
import { accuracyOf, type Outcome, tally } from '../evaluation/metrics.ts';
import { type Cohort, cohortsOf } from '../experiments/cohort.ts';
import type { Experiment } from '../experiments/settings.ts';
import { type ExperimentResults, outcomesOfTests, type Trial } from '../experiments/trial.ts';
import type { Figure, FigureSeries } from '../figures/figure.ts';
import { mean, standardDeviation } from '../math/statistics.ts';
import { MODEL_NAMES, type ModelKind } from '../models/spec.ts';
import type { Walk } from '../walks/walk.ts';
import type { Exhibit } from './exhibit.ts';

/** The paper's classifiers, then ours. */
const MODEL_ORDER: readonly ModelKind[] = ['svm', 'rf', 'knn', 'cnn', 'motion'];
const MODEL_COLOURS: Record<ModelKind, number> = { svm: 0, rf: 1, knn: 4, cnn: 3, motion: 2 };

type AccuracyChart = Omit<Figure, 'yLabel'> & Partial<Pick<Exhibit, 'caption' | 'long'>>;

export interface Score {
  value: number;
  spread: Interval | null;
}

/** The finished trials of one experiment in one room, or in all rooms pooled. */
export class Findings {
  readonly cohort: Cohort;
  readonly trials: Trial[];
  /** All of the run's, which its rows point into. */
  readonly walks: readonly Walk[];
  readonly place: string;

  constructor(walks: readonly Walk[], trials: readonly Trial[], experiment: Experiment, cohort: Cohort) {
    this.cohort = cohort;
    this.walks = walks;
    this.place = cohort.room === null ? 'rooms pooled' : walks[cohort.room]!.room;
    this.trials = trials.filter(
      ({ condition, tests }) =>
        condition.experiment === experiment && condition.room === cohort.room && tests.length > 0,
    );
  }

  get models(): ModelKind[] {
    return MODEL_ORDER.filter((kind) => this.trials.some(({ condition }) => condition.model.kind === kind));
  }

  find(kind: ModelKind, at: Trial['condition']['at']): Trial | undefined {
    return this.trials.find(({ condition }) => condition.model.kind === kind && condition.at === at);
  }

  /** Of every seed together. */
  outcomes(trial: Trial): Outcome[] {
    return outcomesOfTests(this.walks, trial.tests).flat();
  }

  /** An honest score has its 95% interval; the others have one standard deviation over seeds on each side. */
  score(trial: Trial | undefined): Score | null {
    if (!trial) return null;
    if (trial.condition.experiment === 'honest') {
      const { accuracy, interval } = accuracyOf(this.outcomes(trial));
      return { value: accuracy, spread: interval };
    }
    const accuracies = outcomesOfTests(this.walks, trial.tests).map(
      (outcomes) => tally(outcomes).correct / outcomes.length,
    );
    const [value, deviation] = [mean(accuracies), standardDeviation(accuracies)];
    const spread = { low: Math.max(0, value - deviation), high: Math.min(1, value + deviation) };
    return { value, spread: accuracies.length > 1 ? spread : null };
  }

  /** A chart of accuracy, named and titled after this place. */
  exhibit(name: string, { caption = '', long, ...figure }: AccuracyChart): Exhibit {
    const picture = { ...figure, ...ACCURACY_AXIS, title: `${figure.title}, ${this.place}` };
    return { name: `${name}-${this.place}`, picture, caption, long };
  }

  /** A series for each model, with a point for each of `points`. */
  seriesByModel(points: readonly Trial['condition']['at'][]): FigureSeries[] {
    return this.models.map((kind) =>
      modelSeries(
        kind,
        points.map((at) => this.score(this.find(kind, at))),
      ),
    );
  }
}

export function findingsOf({ walks, trials }: ExperimentResults, experiment: Experiment): Findings[] {
  return [...cohortsOf(walks).values()].map((cohort) => new Findings(walks, trials, experiment, cohort));
}

export function modelSeries(kind: ModelKind, scores: readonly (Score | null)[]): FigureSeries {
  return scoreSeries(MODEL_NAMES[kind], MODEL_COLOURS[kind], scores);
}

export function scoreSeries(name: string, colour: number, scores: readonly (Score | null)[]): FigureSeries {
  return {
    name,
    colour,
    values: scores.map((score) => score?.value ?? null),
    spread: scores.map((score) => score?.spread ?? null),
  };
}

export const ACCURACY_AXIS = { yLabel: 'Accuracy', percent: true } as const;
