import { type Command, Option } from 'commander';
import { nodeJob } from '../backend/node-job.ts';
import type { Call } from '../contract/commands.ts';
import type { ExperimentRequest } from '../contract/tasks/experiments.ts';
import { runTask } from '../contract/tasks.ts';
import {
  CNN_SCOPES,
  type Experiment,
  type ExperimentSettings,
  QUICK_MODELS,
} from '../core/experiments/settings.ts';
import { INPUTS } from '../core/models/paper/settings.ts';
import { parseWholeNumber } from './options.ts';
import { showProgress } from './output.ts';

export interface ExperimentOptions
  extends Partial<Omit<ExperimentSettings, 'experiments' | 'signal' | 'cnnEpochs'>> {
  room?: string;
  simulated?: boolean;
  input?: ExperimentSettings['signal']['input'];
  epochs?: number;
}

/** The flags that say what to run. None of them goes with the flags `apartFrom`, which name a kept run. */
export function addExperimentOptions(command: Command, apartFrom: string[]): Command {
  const count = (flags: string, description: string): Option =>
    new Option(flags, description).argParser(parseWholeNumber);
  const options = [
    new Option('--room <name>', 'only this room, and not each room and then all pooled'),
    new Option('--simulated', 'the simulated and replayed walks, and not the real ones'),
    new Option('--models <kinds...>', 'only these').choices(QUICK_MODELS),
    new Option('--input <input>', 'what the paper’s classifiers read, outside their comparison').choices(
      INPUTS,
    ),
    count('--seed <number>', 'the first seed (default: 1)'),
    count('--repeats <count>', 'how many seeds (default: 5)'),
    new Option('--cnn [scope]', 'add the CNN, which is slow').choices(CNN_SCOPES).preset('classifiers'),
    count('--epochs <count>', 'for the CNN (default: 100)'),
    count('--cnn-repeats <count>', 'how many seeds for the CNN (default: 1)'),
    count('--most-walks <count>', 'sample a study that has more (default: 1000)'),
  ];
  for (const option of options) command.addOption(option.conflicts(apartFrom));
  return command;
}

export function experimentRequestOf(
  { room, simulated, input, epochs, ...settings }: ExperimentOptions,
  experiments?: Experiment[],
): ExperimentRequest {
  return { room, simulated, settings: { ...settings, experiments, signal: { input }, cnnEpochs: epochs } };
}

export function finishRun(call: Call, runId: number): Promise<void> {
  return runTask('finishExperiments', { runId }, call, nodeJob(showProgress));
}
