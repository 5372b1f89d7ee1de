import { z } from 'zod';
import { type ExperimentSettings, experimentSettings } from '../../core/experiments/settings.ts';
import type { ExperimentResults, Trial } from '../../core/experiments/trial.ts';
import { command } from '../command.ts';
import { id, jobId, path } from '../fields.ts';
import type { NewRun } from './learning.ts';

/** Kinds in the table of runs. A run of experiments has a child for each batch of its trials. */
export const EXPERIMENT_KIND = 'experiment';
const TRIALS_KIND = 'trials';

export interface ExperimentListing {
  id: number;
  createdAt: string;
  settings: ExperimentSettings;
  walks: number;
  rooms: string[];
  simulated: boolean;
  /** Trials finished, and trials in all. */
  done: number;
  planned: number;
}

export interface ExperimentRun extends ExperimentResults {
  id: number;
}

const newExperiment = z.object({
  settings: experimentSettings,
  /** In the order that the walks were made. */
  revisions: z.array(id).min(1),
  notes: z.array(z.string()),
  /** Work everything out again, although it may have been before. */
  afresh: z.boolean(),
});
export type NewExperiment = z.output<typeof newExperiment>;

const reportPlace = z.object({ path, replace: z.boolean().default(false) });
const reportRequest = reportPlace.extend({ runId: id });
export type ReportRequest = z.output<typeof reportRequest>;

export interface WrittenReport {
  /** The page comes first. */
  files: string[];
  /** What the report leaves out. */
  notes: string[];
}

export const experimentCommands = {
  /** Newest first. */
  'experiments.list': command().returns<ExperimentListing[]>(),
  'experiments.get': command(z.object({ id })).returns<ExperimentRun>(),
  /** The run with these very walks and settings, or else a new one with the trials that others share with it. */
  'experiments.begin': command(newExperiment).returns<ExperimentRun>(),
  /** Fails if a report could not go there, so that nobody finds out after the experiments. */
  'report.check': command(reportPlace).returns<void>(),
  'report.write': command(reportRequest.extend({ jobId })).returns<WrittenReport>(),
};

/** What `runs.save` takes to add finished trials to a run. */
export function trialsRun({ id, settings }: Pick<ExperimentRun, 'id' | 'settings'>, trials: Trial[]): NewRun {
  return {
    kind: TRIALS_KIND,
    parentId: id,
    seed: settings.seed,
    request: null,
    summary: trials.length,
    result: trials,
    revisions: [],
    folds: [],
  };
}
