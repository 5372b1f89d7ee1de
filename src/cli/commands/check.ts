import type { Command } from 'commander';
import { type JsonOption, jsonOption, type StudyOption, studyOption } from '../options.ts';
import { printResult } from '../output.ts';
import { withStudio } from '../with-studio.ts';

export function define(command: Command): void {
  command
    .description("check a study's file for damage")
    .addOption(studyOption())
    .addOption(jsonOption())
    .action(async (options: StudyOption & JsonOption) => {
      const faults = await withStudio(options.study, ({ call }) => call('study.check'));
      printResult(options, { faults }, () => faults.join('\n') || 'The study is sound.');
      if (faults.length > 0) process.exitCode = 1;
    });
}
