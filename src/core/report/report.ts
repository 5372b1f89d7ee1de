import { roomsOf, volunteersOf } from '../evaluation/groups.ts';
import { cnnSeconds, isCnn, trialsLeft } from '../experiments/plan.ts';
import { roughDuration } from '../experiments/rough-duration.ts';
import { EXPERIMENT_NAMES, EXPERIMENTS, QUICK_MODELS } from '../experiments/settings.ts';
import type { ExperimentResults } from '../experiments/trial.ts';
import { MODEL_NAMES } from '../models/spec.ts';
import { orderedLabels } from '../walks/labels.ts';
import type { Walk, WalkSource } from '../walks/walk.ts';
import { counted, listed } from '../words.ts';
import type { Exhibit, Section } from './exhibit.ts';
import { experimentSection } from './experiment-sections.ts';
import { findingsOf } from './findings.ts';
import { headlineExhibits } from './honest-exhibits.ts';
import { signalSection } from './signal-section.ts';

export interface Report {
  simulated: boolean;
  summary: string;
  /** What it does not cover, and how to add it. */
  omissions: string[];
  sections: Section[];
  /** All that is needed to get the same figures from the same walks. */
  settings: object;
}

export async function buildReport(results: ExperimentResults, source: WalkSource): Promise<Report> {
  const { walks, settings, simulated } = results;
  const overview = {
    title: 'At a glance',
    introduction: `Every figure comes from ${summaryOf(walks)}.`,
    limits: [],
    exhibits: [...headlineExhibits(findingsOf(results, 'honest')), walksExhibit(walks)],
  };
  return {
    simulated,
    summary: summaryOf(walks),
    omissions: omissionsOf(results),
    sections: [
      overview,
      await signalSection(source, settings.signal),
      ...settings.experiments.map((experiment) => experimentSection(results, experiment)),
    ],
    settings: { ...settings, fitted: fittedModels(results) },
  };
}

/** "287 walks by 7 volunteers in 2 rooms". */
export function summaryOf(walks: readonly Walk[]): string {
  return `${counted(walks.length, 'walk')} by ${counted(volunteersOf(walks).length, 'volunteer')} in ${counted(roomsOf(walks).length, 'room')}`;
}

export function omissionsOf(results: ExperimentResults): string[] {
  const { settings, notes, trials } = results;
  const experiments = EXPERIMENTS.filter((name) => !settings.experiments.includes(name)).map((name) =>
    EXPERIMENT_NAMES[name].toLowerCase(),
  );
  const models = QUICK_MODELS.filter((kind) => !settings.models.includes(kind)).map(
    (kind) => MODEL_NAMES[kind],
  );
  const unfinished = trialsLeft(results);
  const omissions = [
    unfinished > 0 && `Unfinished: ${counted(unfinished, 'trial')} still to run.`,
    settings.cnn === 'none' && cnnOmission(results),
    settings.cnn === 'classifiers' &&
      'The CNN is only in the comparison of classifiers. --cnn all adds it to every experiment.',
    trials.some(isCnn) &&
      settings.cnnEpochs !== 100 &&
      `The CNN ran for ${counted(settings.cnnEpochs, 'epoch')}, and the paper’s for 100.`,
    experiments.length > 0 && `Not asked for: ${listed(experiments)}.`,
    models.length > 0 && `Not asked for: ${listed(models)}.`,
  ];
  return [...omissions.filter((omission) => omission !== false), ...notes];
}

function cnnOmission({ walks, settings }: ExperimentResults): string {
  const wait = roughDuration(
    cnnSeconds(walks, { ...settings, experiments: ['classifiers'], cnn: 'classifiers' }),
  );
  return `Left out: the CNN, which is slow. --cnn adds it to the comparison of classifiers (${wait} on wasm), and --cnn all to every experiment.`;
}

function walksExhibit(walks: readonly Walk[]): Exhibit {
  const labels = orderedLabels(walks.map((walk) => walk.label));
  const series = roomsOf(walks).map((room) => ({
    name: room,
    values: labels.map((label) => walks.filter((walk) => walk.room === room && walk.label === label).length),
  }));
  return {
    name: 'walks',
    picture: {
      kind: 'bar',
      title: 'Walks by label and room',
      xLabel: 'Label',
      yLabel: 'Walks',
      x: labels,
      series,
    },
    caption: `Packets are ${walks[0]!.shape}: transmit streams, receive chains and tones.`,
  };
}

/** Each kind's full settings, and for the CNN the backend that ran it. */
function fittedModels({ trials, settings }: ExperimentResults): object[] {
  const usual = trials.filter(
    ({ condition: { model } }) => model.kind === 'motion' || model.settings.input === settings.signal.input,
  );
  return [...Map.groupBy(usual, ({ condition }) => condition.model.kind).values()].map(([trial]) => ({
    ...trial!.condition.model,
    backend: trial!.details.backend,
  }));
}
