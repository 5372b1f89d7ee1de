import type { FileOutcome, ImportReport, ImportRequest } from '../../contract/features/imports.ts';
import { Failure } from '../../core/failure.ts';
import { type Labeller, labeller, NO_MATCH } from '../../core/import/path-labels.ts';
import { sum } from '../../core/math/statistics.ts';
import { counted } from '../../core/words.ts';
import type { JobContext } from '../jobs/jobs.ts';
import { type Choice, chooseCandidates } from './candidates.ts';
import { FileFinder } from './file-finder.ts';
import { importCapture } from './import-capture.ts';
import { type ImportContext, nothingAdded, type Outcome } from './import-context.ts';
import { mergeStudy } from './merge-study.ts';
import { RESAMPLED_COPY, readSidecar } from './sidecar.ts';

/** Trouble of these kinds lies in one file. Any other, such as a full disk, would meet the next file too. */
const FAULTS_OF_A_FILE = new Set(['bad-input', 'not-found', 'limit', 'refused']);

export async function runImport(
  { store, report }: JobContext,
  request: ImportRequest,
): Promise<ImportReport> {
  const labelsOf = labeller(request);
  const finder = new FileFinder(report);
  const files: FileOutcome[] = [];
  try {
    const choices = chooseCandidates(await finder.find(request.paths));
    const totalBytes = sum(choices.map(bytesToRead)) || 1;
    const shared = { store, request, scratch: finder.scratch };
    let doneBytes = 0;
    for (const choice of choices) {
      const advance = (fraction: number): void =>
        report({ stage: choice.name, fraction: (doneBytes + fraction * bytesToRead(choice)) / totalBytes });
      advance(0);
      const outcome = await importFile({ ...shared, advance }, choice, labelsOf).catch(asOutcome);
      files.push({ name: choice.name, ...outcome });
      doneBytes += bytesToRead(choice);
    }
  } catch (error) {
    if (error instanceof Failure && error.code === 'cancelled') return reportOf(files, true);
    throw error;
  } finally {
    finder.close();
  }
  if (files.every(({ status }) => status === 'passed-over')) throw nothingFound(request, files);
  return reportOf(files, false);
}

async function importFile(context: ImportContext, choice: Choice, labelsOf: Labeller): Promise<Outcome> {
  if ('failure' in choice) throw choice.failure;
  if ('passOver' in choice) return nothingAdded('passed-over', choice.passOver);
  if (choice.kind === 'study') return mergeStudy(context, choice);
  const description = await readSidecar(choice.companion);
  if (description === 'resampled')
    return nothingAdded(choice.named ? 'failed' : 'passed-over', RESAMPLED_COPY);
  const labelling = labelsOf(choice.path, description?.labelling);
  if (!labelling) return nothingAdded(choice.named ? 'failed' : 'passed-over', NO_MATCH);
  return importCapture(context, { candidate: choice, labelling, description });
}

function asOutcome(error: unknown): Outcome {
  if (!(error instanceof Failure && FAULTS_OF_A_FILE.has(error.code))) throw error;
  return nothingAdded('failed', [error.message, error.hint].filter(Boolean).join(' '));
}

function bytesToRead(choice: Choice): number {
  return 'expected' in choice ? choice.file.bytes : 0;
}

function reportOf(files: FileOutcome[], cancelled: boolean): ImportReport {
  const byStatus = Map.groupBy(files, ({ status }) => status);
  const notes = files
    .filter(({ status }) => status === 'imported' || status === 'duplicate')
    .flatMap((file) => file.notes.map((note) => `${file.name}: ${note}`));
  const duplicates = byStatus.get('duplicate')?.length;
  if (duplicates) notes.push(`The study already had ${counted(duplicates, 'file')}.`);
  for (const [reason, group] of Map.groupBy(byStatus.get('passed-over') ?? [], (file) => file.notes[0])) {
    const others = group.length > 1 ? ` and ${counted(group.length - 1, 'other file')}` : '';
    notes.push(`Passed over ${group[0]!.name}${others}. ${reason}`);
  }
  const total = (key: 'walks' | 'packets'): number => sum(files.map((file) => file[key]));
  return { walks: total('walks'), packets: total('packets'), notes, files, cancelled };
}

function nothingFound({ paths, pattern }: ImportRequest, files: FileOutcome[]): Failure {
  const where = paths.length === 1 ? paths[0] : counted(paths.length, 'place');
  const matching = pattern === undefined ? '' : ` whose path matches ${pattern}`;
  return new Failure(
    'bad-input',
    `There is no capture in ${where}${matching}.`,
    reportOf(files, false).notes.join(' '),
  );
}
