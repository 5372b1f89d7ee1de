import { groupingOf } from '../evaluation/groups.ts';
import { whyUntestable } from '../evaluation/splits.ts';
import type { Cohort } from '../experiments/cohort.ts';
import { EXPERIMENT_NAMES, type Experiment, type ExperimentSettings } from '../experiments/settings.ts';
import type { ExperimentResults } from '../experiments/trial.ts';
import { MODEL_NAMES } from '../models/spec.ts';
import { capitalised, counted, listed } from '../words.ts';
import { classExhibits, comparisonExhibit, epochExhibits } from './classifier-exhibits.ts';
import type { Exhibit, Section } from './exhibit.ts';
import { type Findings, findingsOf } from './findings.ts';
import { honestExhibits } from './honest-exhibits.ts';
import { aloneExhibit, growthExhibit, shareExhibit } from './sweep-exhibits.ts';

interface Presentation {
  introduction: string;
  /** Each is shown for every room before the next begins. */
  exhibits: ((findings: Findings, settings: ExperimentSettings) => Exhibit | Exhibit[])[];
}

const PRESENTATIONS: Record<Experiment, Presentation> = {
  classifiers: {
    introduction:
      'The paper’s own test: train on a random 80% of the walks and test on the rest. The same people are on both sides, so it is a best case. The motion model always reads both inputs.',
    exhibits: [comparisonExhibit, epochExhibits, classExhibits],
  },
  honest: {
    introduction: 'What the paper’s test hides. Every walk is tested, and each score has its 95% interval.',
    exhibits: [honestExhibits],
  },
  volunteers: {
    introduction:
      'A model for one person in one room, trained on 80% of their walks. So few are left to test on that the spread is wide.',
    exhibits: [aloneExhibit],
  },
  growth: {
    introduction:
      'Volunteers join one at a time, in another order under each seed, and 20% of the walks so far are tested.',
    exhibits: [growthExhibit],
  },
  share: {
    introduction: 'From 60% to 90% of the walks are trained on, and the rest are tested.',
    exhibits: [shareExhibit],
  },
};

export function experimentSection(results: ExperimentResults, experiment: Experiment): Section {
  const { trials, settings } = results;
  const { introduction, exhibits } = PRESENTATIONS[experiment];
  const all = findingsOf(results, experiment);
  const found = all.filter((findings) => findings.trials.length > 0);
  const obstacles = trials.flatMap(({ condition, obstacle }) =>
    obstacle && condition.experiment === experiment
      ? `${MODEL_NAMES[condition.model.kind]} could not be run. ${obstacle}`
      : [],
  );
  return {
    title: EXPERIMENT_NAMES[experiment],
    introduction: [introduction, ...methodOf(experiment, settings)].join(' '),
    limits: [
      ...all.flatMap(({ cohort, place }) =>
        limitsOf(experiment, cohort).map((limit) => `${capitalised(place)}: ${limit}`),
      ),
      ...new Set(obstacles),
    ],
    exhibits: exhibits.flatMap((exhibit) => found.flatMap((findings) => exhibit(findings, settings))),
  };
}

function methodOf(
  experiment: Experiment,
  { signal, repeats, cnn, cnnRepeats }: ExperimentSettings,
): string[] {
  const input =
    experiment === 'classifiers'
      ? []
      : [`The paper’s classifiers read ${signal.input === 'both' ? 'both inputs' : signal.input}.`];
  if (experiment === 'honest') return input;
  const ofCnn = cnn === 'all' || cnn === experiment ? ` (${cnnRepeats} for the CNN)` : '';
  return [
    ...input,
    `Each score is the mean over ${counted(repeats, 'seed')}${ofCnn}, with one standard deviation on each side.`,
  ];
}

function limitsOf(experiment: Experiment, { walks, people, room }: Cohort): string[] {
  const obstacle = whyUntestable(walks);
  if (obstacle) return [obstacle];
  const byLabel = Map.groupBy(walks, (walk) => walk.label);
  const lone = [...byLabel].filter(([, { length }]) => length === 1).map(([label]) => `“${label}”`);
  const { by } = groupingOf(walks);
  return [
    lone.length > 0 &&
      `There is only one walk labelled ${listed(lone)}, which cannot be both learnt and tested.`,
    experiment === 'honest' &&
      by !== 'volunteer' &&
      `With fewer than two volunteers, the first score is on unseen ${by}s. Expect less on someone new.`,
    experiment === 'growth' && people.size < 2 && 'This needs at least two volunteers.',
    experiment === 'volunteers' && room !== null && people.size === 0 && 'No walk names a volunteer.',
  ].filter((limit) => limit !== false);
}
