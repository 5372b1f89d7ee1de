import { type Command, Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat, type ExportResult } from '../../contract/features/exports.ts';
import { counted } from '../../core/words.ts';
import { interruption } from '../interrupt.ts';
import { type JsonOption, jsonOption, parseWholeNumber, type StudyOption, studyOption } from '../options.ts';
import { printResult, textTable } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption {
  format: ExportFormat;
  out: string;
  room?: string;
  simulated?: boolean;
  seed?: number;
  replace?: boolean;
}

export function define(command: Command): void {
  command
    .description("write a study's walks for Python, the paper's scripts or publication")
    .addOption(studyOption())
    .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS).makeOptionMandatory())
    .requiredOption(
      '--out <path>',
      'a file for npz and parquet, a folder for csv, a folder or .zip for a bundle',
    )
    .option('--room <name>', 'only the walks in this room')
    .option('--simulated', 'the simulated and replayed walks, and not the real ones')
    .option('--seed <number>', 'draws the folds', parseWholeNumber)
    .option('--replace', 'replace an earlier export at that place')
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const { study, format, out, room, simulated, seed, replace } = options;
      const result = await withStudio(study, ({ call }) => {
        const jobId = 'export';
        void interruption().then(() => call('job.cancel', { jobId }));
        return call('export.run', { format, path: out, room, simulated, seed, replace, jobId });
      });
      printResult(options, result, inWords);
    });
}

function inWords({ walks, simulated, path, files, notes, codes }: ExportResult): string {
  const key = textTable([
    ['Volunteer', 'Published as'],
    ...codes.map(({ volunteer, code }) => [volunteer, code]),
  ]);
  return [
    `Wrote ${counted(walks, simulated ? 'simulated walk' : 'walk')} to ${path} (${counted(files.length, 'file')}).`,
    ...notes,
    ...(codes.length > 0
      ? ['', 'This key is saved nowhere. Keep it private, in case someone withdraws.', key]
      : []),
  ].join('\n');
}
