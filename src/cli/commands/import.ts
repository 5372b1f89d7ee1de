import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { discardIfBlank } from '../../backend/store/discard-blank.ts';
import type { ImportReport } from '../../contract/features/imports.ts';
import { Failure } from '../../core/failure.ts';
import { FORMAT_NAMES } from '../../core/formats/names.ts';
import type { Mode } from '../../core/import/cutter.ts';
import type { LabellingChoices } from '../../core/import/path-labels.ts';
import { PAPER_PATTERN } from '../../core/import/path-pattern.ts';
import { previewOf } from '../../core/import/preview.ts';
import { counted } from '../../core/words.ts';
import { interruption } from '../interrupt.ts';
import { type JsonOption, jsonOption, parseNumber, type StudyOption, studyOption } from '../options.ts';
import { printResult, showProgress, textTable } from '../output.ts';
import { addReadOptions, type ReadFlags } from '../read-options.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends Partial<StudyOption>, JsonOption, ReadFlags, LabellingChoices {
  wholeFile?: boolean;
  walkSeconds?: number;
  continuous?: boolean;
  rate?: number;
  preview?: boolean;
}

export function define(command: Command): void {
  command
    .description('import captures, folders, zip archives or another study')
    .argument('<paths...>')
    .addOption(studyOption().makeOptionMandatory(false))
    .option('--room <name>', 'the room of every file')
    .option('--volunteer <code>', 'the volunteer of every file')
    .option('--label <label>', 'the label of every walk')
    .option('--pattern <pattern>', `how paths give those three, such as '${PAPER_PATTERN}'`)
    .addOption(new Option('--whole-file', 'make each file one walk').conflicts(['walkSeconds', 'continuous']))
    .option('--walk-seconds <seconds>', 'cut each file into walks of this length', parseNumber)
    .addOption(
      new Option('--continuous', 'keep each file as a recording to label later').conflicts('walkSeconds'),
    )
    .option('--rate <hz>', 'packets a second in files with no clock (default: 20)', parseNumber);
  addReadOptions(command)
    .option('--preview', 'show how the files would be labelled, and import nothing')
    .addOption(jsonOption())
    .action((paths: string[], options: Options) => (options.preview ? preview : run)(paths, options));
}

async function run(paths: string[], options: Options): Promise<void> {
  const { study } = options;
  if (study === undefined)
    throw new Failure('bad-input', 'Name the study to import into, with --study FILE.');
  const jobId = 'import';
  const request = {
    ...options,
    paths,
    mode: modeOf(options),
    walkS: options.walkSeconds,
    rateHz: options.rate,
    jobId,
  };
  const isNewStudy = !existsSync(study);
  const report = await withStudio(
    study,
    ({ call }) => {
      void interruption().then(() => call('job.cancel', { jobId }));
      return call('imports.run', request);
    },
    { create: true },
  ).finally(() => isNewStudy && discardIfBlank(study));
  const failed = report.files.filter(({ status }) => status === 'failed');
  if (failed.length < report.files.length) printResult(options, report, inWords);
  const faults = failed.map(({ name, notes }) => `${name} was not imported. ${notes.join(' ')}`);
  if (report.cancelled) faults.push('Cancelled. Import again to go on from here.');
  if (faults.length > 0) throw new Failure('bad-input', faults.join('\n'));
}

function modeOf({ wholeFile, walkSeconds, continuous }: Options): Mode {
  if (wholeFile) return 'whole-file';
  if (continuous) return 'continuous';
  return walkSeconds === undefined ? 'automatic' : 'fixed-length';
}

function inWords({ walks, packets, files, notes }: ImportReport): string {
  const imported = files.filter(({ status }) => status === 'imported').length;
  const added = `${counted(walks, 'walk')} and ${counted(packets, 'packet')} from ${counted(imported, 'file')}`;
  return [imported > 0 ? `Imported ${added}.` : 'Nothing new.', ...notes].join('\n');
}

async function preview(paths: string[], options: Options): Promise<void> {
  const { runSurvey } = await import('../../backend/import/survey.ts');
  const files = previewOf(await runSurvey({ report: showProgress }, paths), options);
  printResult(options, { files }, () =>
    textTable([
      ['File', 'Volunteer', 'Room', 'Label', 'Format'],
      ...files.map(({ name, volunteer = '', room = '', label = '', format, reason }) => [
        name,
        volunteer,
        room,
        label,
        reason ?? FORMAT_NAMES[format!],
      ]),
    ]),
  );
}
