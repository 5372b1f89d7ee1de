import { Argument, type Command, Option } from 'commander';
import type { Call } from '../../contract/commands.ts';
import type { ExperimentListing } from '../../contract/features/experiments.ts';
import { beginAgain, beginExperiments } from '../../contract/tasks/experiments.ts';
import { EXPERIMENTS, type Experiment } from '../../core/experiments/settings.ts';
import { comparedWith, runName } from '../../core/report/compare.ts';
import type { Section } from '../../core/report/exhibit.ts';
import { experimentSection } from '../../core/report/experiment-sections.ts';
import { omissionsOf, summaryOf } from '../../core/report/report.ts';
import { readingTable } from '../../core/report/tables.ts';
import {
  addExperimentOptions,
  type ExperimentOptions,
  experimentRequestOf,
  finishRun,
} from '../experiment-options.ts';
import { type JsonOption, jsonOption, parseWholeNumber, type StudyOption, studyOption } from '../options.ts';
import { printResult, textTable } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption, ExperimentOptions {
  list?: boolean;
  run?: number;
  rerun?: number;
  compare?: number;
}

interface Shown {
  runId: number;
  summary: string;
  simulated: boolean;
  notes: string[];
  sections: Section[];
}

export function define(command: Command): void {
  command
    .description("run the paper's experiments, and keep the results")
    .addArgument(
      new Argument('[experiments...]', 'which to run or show; all if none is named').choices(EXPERIMENTS),
    )
    .addOption(studyOption())
    .option('--list', 'list the kept runs')
    .option('--run <id>', 'show a kept run, finishing it first if it was cut short', parseWholeNumber)
    .addOption(
      new Option('--rerun <id>', 'do a kept run again on its own walks')
        .argParser(parseWholeNumber)
        .conflicts('run'),
    )
    .option('--compare <id>', 'set the scores of this kept run beside', parseWholeNumber);
  addExperimentOptions(command, ['list', 'run', 'rerun'])
    .addOption(jsonOption())
    .action((experiments: Experiment[], options: Options) =>
      withStudio(options.study, async ({ call }) => {
        if (options.list) printResult(options, await call('experiments.list'), listInWords);
        else
          printResult(
            options,
            await runAndShow(call, experiments.length ? experiments : undefined, options),
            inWords,
          );
      }),
    );
}

async function runAndShow(
  call: Call,
  experiments: Experiment[] | undefined,
  options: Options,
): Promise<Shown> {
  const other = options.compare === undefined ? null : await call('experiments.get', { id: options.compare });
  const runId =
    options.run ??
    (
      await (options.rerun === undefined
        ? beginExperiments(call, experimentRequestOf(options, experiments))
        : beginAgain(call, options.rerun))
    ).id;
  await finishRun(call, runId);
  const run = await call('experiments.get', { id: runId });
  const sections = (experiments ?? run.settings.experiments).map((experiment) => {
    const section = experimentSection(run, experiment);
    return other ? comparedWith(section, experimentSection(other, experiment), runName(other)) : section;
  });
  return {
    runId,
    summary: summaryOf(run.walks),
    simulated: run.simulated,
    notes: omissionsOf(run),
    sections,
  };
}

function inWords({ runId, summary, simulated, notes, sections }: Shown): string {
  const blocks = sections.flatMap(({ title, introduction, limits, exhibits }) => [
    [title.toUpperCase(), introduction, ...limits].join('\n'),
    ...exhibits
      .filter(({ long }) => !long)
      .map((exhibit) => {
        const { header, rows } = readingTable(exhibit);
        const cells = rows.map((row) =>
          row.map(([value, spread]) => (spread ? `${value} (${spread})` : value)),
        );
        return `${exhibit.picture.title}\n${textTable([header, ...cells])}`;
      }),
  ]);
  return [
    ...blocks,
    [`Kept as run ${runId}: ${summary}${simulated ? ', all simulated or replayed' : ''}.`, ...notes].join(
      '\n',
    ),
  ].join('\n\n');
}

function listInWords(runs: ExperimentListing[]): string {
  if (runs.length === 0) return 'No experiments have been run.';
  const rows = runs.map(({ id, createdAt, settings, walks, simulated, done, planned }) => [
    id,
    new Date(createdAt).toLocaleString('sv'),
    settings.experiments.join(' '),
    `${walks}${simulated ? ' simulated' : ''}`,
    settings.seed,
    settings.repeats,
    settings.cnn,
    `${Math.min(done, planned)} of ${planned}`,
  ]);
  return textTable([['Run', 'Begun', 'Experiments', 'Walks', 'Seed', 'Repeats', 'CNN', 'Trials'], ...rows]);
}
