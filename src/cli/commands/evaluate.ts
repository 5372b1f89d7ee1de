import { type Command, Option } from 'commander';
import { nodeJob } from '../../backend/node-job.ts';
import { areChecksQuick } from '../../contract/tasks/learning/checks.ts';
import { learningTasks } from '../../contract/tasks/learning.ts';
import { learntJson } from '../learning/learnt-json.ts';
import { addLearningOptions, requestOf } from '../learning/options.ts';
import { checksInWords, learntInWords } from '../learning/scores-text.ts';
import { type JsonOption, jsonOption, type StudyOption, studyOption } from '../options.ts';
import { printResult, showProgress } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption {
  checks?: boolean;
}

export function define(command: Command): void {
  command
    .description('score a kind of model on walks that it has not seen')
    .addOption(studyOption())
    .addOption(jsonOption())
    .option('--checks', 'add the other splits, the no-motion control and the learning curve')
    .option('--no-checks', 'leave them out, as --json and the slower models do');
  addLearningOptions(command, new Option('--split <kind>', 'what to hold out').default('volunteer'));
  command.action((options: Options) => {
    const request = requestOf(command);
    return withStudio(options.study, async ({ call }) => {
      const job = nodeJob(showProgress);
      const learnt = await learningTasks.evaluate(call, request, job);
      // A person reads the headline while the checks are being made.
      if (!options.json) printResult(options, learnt, () => learntInWords(request, learnt));
      const wanted = options.checks ?? (!options.json && areChecksQuick(request.spec));
      const checks = wanted ? await learningTasks.checks(call, learnt, job) : undefined;
      if (!options.json && !checks) return;
      printResult(options, { ...learntJson(request, learnt), checks }, () => `\n${checksInWords(checks!)}`);
    });
  });
}
