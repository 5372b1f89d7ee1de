import type { Command } from 'commander';
import { erasureInWords } from '../../contract/erasure-words.ts';
import { type JsonOption, jsonOption, type StudyOption, studyOption } from '../options.ts';
import { printResult } from '../output.ts';
import { withStudio } from '../with-studio.ts';

export function define(command: Command): void {
  command
    .description('erase a volunteer, their recordings and the models trained on them')
    .argument('<volunteer>', "the volunteer's code")
    .addOption(studyOption())
    .option('--yes', 'really erase; without it, only show what would go')
    .addOption(jsonOption())
    .action(async (volunteer: string, options: StudyOption & JsonOption & { yes?: boolean }) => {
      const erased = options.yes ?? false;
      const erasure = await withStudio(options.study, ({ call }) =>
        call(erased ? 'erasure.apply' : 'erasure.preview', { volunteer }),
      );
      const heading = erased ? 'Erased:' : 'Nothing has been erased. With --yes, these go for good:';
      printResult(options, { erased, ...erasure }, () => [heading, ...erasureInWords(erasure)].join('\n  '));
    });
}
