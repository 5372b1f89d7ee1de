import { range, sum } from '../math/statistics.ts';
import { INPUTS } from '../models/paper/settings.ts';
import { type ModelKind, type ModelSpec, modelSpec } from '../models/spec.ts';
import type { Walk } from '../walks/walk.ts';
import { type Cohort, cohortsOf } from './cohort.ts';
import type { Experiment, ExperimentSettings } from './settings.ts';
import { type Condition, type ExperimentResults, HONEST_CHECKS, type Variation } from './trial.ts';

const TRAINING_SHARES = [0.6, 0.7, 0.8, 0.9];
const MOST_GROUP_SIZES = 12;

/** For each walk trained on, with one input of the paper's size; the CNN's is for one epoch on wasm. */
const SECONDS_PER_WALK: Record<ModelKind, number> = {
  svm: 9e-5,
  rf: 3.5e-4,
  knn: 2e-5,
  motion: 2e-4,
  cnn: 7e-3,
};

export interface Step {
  condition: Condition;
  cohort: Cohort;
  /** A rough guess at how long it takes. */
  seconds: number;
}

/** Every point that these walks allow, with the CNN's last. */
export function planExperiments(walks: readonly Walk[], settings: ExperimentSettings): Step[] {
  const steps: Step[] = [];
  for (const cohort of cohortsOf(walks).values()) {
    for (const variation of settings.experiments.flatMap((experiment) => variationsOf(experiment, cohort))) {
      const trained = sum(cohort.folds(variation, settings.seed).map(({ train }) => train.length));
      if (trained === 0) continue;
      for (const model of modelsFor(variation, settings)) {
        const seeds = range(repeatsOf(variation, model, settings)).map((repeat) => settings.seed + repeat);
        const condition = { ...variation, room: cohort.room, model, seeds };
        steps.push({ condition, cohort, seconds: trained * seeds.length * secondsPerWalk(model) });
      }
    }
  }
  return steps.sort((a, b) => Number(isCnn(a)) - Number(isCnn(b)));
}

/** What the CNN adds to a run, at its speed on wasm. A graphics card or tfjs-node is several times as quick. */
export function cnnSeconds(walks: readonly Walk[], settings: ExperimentSettings): number {
  return sum(planExperiments(walks, { ...settings, models: [] }).map((step) => step.seconds));
}

export function trialsLeft({ walks, settings, trials }: ExperimentResults): number {
  return planExperiments(walks, settings).length - trials.length;
}

export function isCnn({ condition }: { condition: Condition }): boolean {
  return condition.model.kind === 'cnn';
}

function variationsOf(experiment: Experiment, { room, people }: Cohort): Variation[] {
  switch (experiment) {
    case 'classifiers':
      return [{ experiment, at: null }];
    case 'honest':
      return HONEST_CHECKS.filter((at) => at !== 'room' || room === null).map((at) => ({ experiment, at }));
    case 'volunteers':
      return room === null ? [] : [...people.keys()].map((at) => ({ experiment, at }));
    case 'growth':
      return people.size < 2 ? [] : groupSizes(people.size).map((at) => ({ experiment, at }));
    case 'share':
      return TRAINING_SHARES.map((at) => ({ experiment, at }));
  }
}

/** From one person to everyone, in even steps. */
function groupSizes(people: number): number[] {
  const count = Math.min(people, MOST_GROUP_SIZES);
  return range(count).map((step) => 1 + Math.round((step * (people - 1)) / (count - 1)));
}

function modelsFor({ experiment, at }: Variation, settings: ExperimentSettings): ModelSpec[] {
  const { models, signal, cnn, cnnEpochs } = settings;
  // Of the honest scores, the others would take dozens more fits of the CNN in each room.
  const withCnn = cnn === experiment || (cnn === 'all' && (experiment !== 'honest' || at === 'unseen'));
  const inputs = experiment === 'classifiers' ? INPUTS : [signal.input];
  return [...models, ...(withCnn ? ['cnn'] : [])].flatMap((kind) =>
    kind === 'motion'
      ? [modelSpec.parse({ kind })]
      : inputs.map((input) =>
          modelSpec.parse({
            kind,
            settings: { ...signal, input, ...(kind === 'cnn' && { epochs: cnnEpochs }) },
          }),
        ),
  );
}

/** An honest score tests every walk, and has an interval of its own. */
function repeatsOf({ experiment }: Variation, { kind }: ModelSpec, settings: ExperimentSettings): number {
  if (experiment === 'honest') return 1;
  return kind === 'cnn' ? settings.cnnRepeats : settings.repeats;
}

function secondsPerWalk({ kind, settings }: ModelSpec): number {
  const inputs = kind !== 'motion' && settings.input === 'both' ? 2 : 1;
  return SECONDS_PER_WALK[kind] * inputs * (kind === 'cnn' ? settings.epochs : 1);
}
