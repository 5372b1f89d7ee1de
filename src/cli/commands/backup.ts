import type { Command } from 'commander';
import { type JsonOption, jsonOption, type StudyOption, studyOption } from '../options.ts';
import { printResult } from '../output.ts';
import { withStudio } from '../with-studio.ts';

export function define(command: Command): void {
  command
    .description('copy a study safely, even while it is being recorded into')
    .addOption(studyOption())
    .option('--out <file>', 'where the copy goes (default: a folder beside the study)')
    .addOption(jsonOption())
    .action(async (options: StudyOption & JsonOption & { out?: string }) => {
      const path = await withStudio(options.study, ({ call }) => call('study.backup', { path: options.out }));
      printResult(options, { path }, () => `Backed up to ${path}`);
    });
}
