import type { Command } from 'commander';
import type { WrittenReport } from '../../contract/features/experiments.ts';
import { beginExperiments } from '../../contract/tasks/experiments.ts';
import { counted } from '../../core/words.ts';
import {
  addExperimentOptions,
  type ExperimentOptions,
  experimentRequestOf,
  finishRun,
} from '../experiment-options.ts';
import { interruption } from '../interrupt.ts';
import { type JsonOption, jsonOption, parseWholeNumber, type StudyOption, studyOption } from '../options.ts';
import { printResult } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption, ExperimentOptions {
  out: string;
  run?: number;
  replace?: boolean;
}

export function define(command: Command): void {
  command
    .description("run the paper's experiments, and write them up with every figure and table")
    .addOption(studyOption())
    .requiredOption('--out <folder>', 'where the report goes')
    .option('--replace', 'replace an earlier report there')
    .option('--run <id>', 'write up this kept run as it stands', parseWholeNumber);
  addExperimentOptions(command, ['run'])
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const place = { path: options.out, replace: options.replace };
      const result = await withStudio(options.study, async ({ call }) => {
        await call('report.check', place);
        const runId = options.run ?? (await beginExperiments(call, experimentRequestOf(options))).id;
        if (options.run === undefined) await finishRun(call, runId);
        const jobId = 'report';
        void interruption().then(() => call('job.cancel', { jobId }));
        return { runId, ...(await call('report.write', { ...place, runId, jobId })) };
      });
      printResult(options, result, inWords);
    });
}

function inWords({ files, notes }: WrittenReport): string {
  return [
    `Wrote ${files[0]}, with ${counted((files.length - 1) / 2, 'figure')} and as many tables.`,
    ...notes,
  ].join('\n');
}
