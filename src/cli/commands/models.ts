import type { Command } from 'commander';
import { nodeJob } from '../../backend/node-job.ts';
import type { ModelInfo } from '../../contract/features/learning.ts';
import {
  getLearningRun,
  headlineOf,
  type LearningListing,
  listLearningRuns,
} from '../../contract/tasks/learning/runs.ts';
import { learningTasks } from '../../contract/tasks/learning.ts';
import { SCORES } from '../../core/evaluation/score-names.ts';
import { specInWords } from '../../core/models/setting-fields.ts';
import { percent } from '../../core/words.ts';
import { learntJson } from '../learning/learnt-json.ts';
import { learntInWords } from '../learning/scores-text.ts';
import { type JsonOption, jsonOption, parseWholeNumber, type StudyOption, studyOption } from '../options.ts';
import { printResult, showProgress, textTable } from '../output.ts';
import { withStudio } from '../with-studio.ts';

type Options = StudyOption & JsonOption;

export function define(command: Command): void {
  command.description("list, export, import and remove a study's models; list and repeat their runs");
  const action = (name: string, description: string): Command =>
    command
      .command(name, { isDefault: name === 'list' })
      .description(description)
      .addOption(studyOption())
      .addOption(jsonOption());

  action('list', 'list the saved models, newest first').action(async (options: Options) => {
    printResult(options, await withStudio(options.study, ({ call }) => call('models.list')), modelsInWords);
  });

  action('export', 'write a saved model to a file')
    .argument('<id>', 'the number of the model', parseWholeNumber)
    .requiredOption('--out <model>', 'the file to write')
    .action(async (id: number, options: Options & { out: string }) => {
      await withStudio(options.study, ({ call }) => call('models.export', { id, path: options.out }));
      printResult(options, { files: [options.out] }, () => `Wrote ${options.out}.`);
    });

  action('import', 'add a model file to the study')
    .argument('<model>', 'a model file')
    .action(async (path: string, options: Options) => {
      const model = await withStudio(options.study, ({ call }) => call('models.import', { path }));
      printResult(options, model, () => modelsInWords([model]));
    });

  action('remove', 'delete a saved model, keeping its run')
    .argument('<id>', 'the number of the model', parseWholeNumber)
    .action(async (id: number, options: Options) => {
      await withStudio(options.study, ({ call }) => call('models.remove', { id }));
      printResult(options, { removed: id }, () => `Removed model ${id}.`);
    });

  action('runs', 'list past trainings and evaluations').action(async (options: Options) => {
    printResult(options, await withStudio(options.study, ({ call }) => listLearningRuns(call)), runsInWords);
  });

  action('rerun', 'do a run again on its exact walks and folds')
    .argument('<id>', 'the number of the run', parseWholeNumber)
    .action((runId: number, options: Options) =>
      withStudio(options.study, async ({ call }) => {
        const { request } = await getLearningRun(call, runId);
        const learnt = await learningTasks.rerun(call, { runId }, nodeJob(showProgress));
        printResult(options, learntJson(request, learnt), () => learntInWords(request, learnt));
      }),
    );
}

function modelsInWords(models: ModelInfo[]): string {
  if (models.length === 0) return 'No models.';
  const rows = models.map((model) => [
    model.id,
    specInWords(model.spec),
    place(model),
    model.trained,
    model.runId,
  ]);
  return textTable([['Model', 'Kind', 'Rooms', 'Walks', 'Run'], ...rows]);
}

function runsInWords(runs: LearningListing[]): string {
  if (runs.length === 0) return 'No runs.';
  const rows = runs.map((run) => {
    const { id, kind, request, summary, walks, seed } = run;
    const headline = headlineOf(run);
    const scored = headline ? [percent(headline.accuracy), SCORES[headline.kind].name] : [];
    return [id, kind, specInWords(request.spec), place(summary), walks, seed, ...scored];
  });
  return textTable([['Run', 'Did', 'Kind', 'Rooms', 'Walks', 'Seed', 'Accuracy', 'On'], ...rows]);
}

function place({ rooms, simulated }: Pick<ModelInfo, 'rooms' | 'simulated'>): string {
  return rooms.join(', ') + (simulated ? ' (simulated)' : '');
}
