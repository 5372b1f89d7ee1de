import { Failure } from '../../core/failure.ts';
import { Ledger } from '../../core/formats/decoder.ts';
import { HEAD_BYTES, recognise } from '../../core/formats/recognise.ts';
import type { SurveyedFile } from '../../core/import/preview.ts';
import type { JobContext } from '../jobs/jobs.ts';
import { type Choice, chooseCandidates, notACapture } from './candidates.ts';
import { FileFinder } from './file-finder.ts';
import { headOf } from './input-file.ts';
import { RESAMPLED_COPY, readSidecar } from './sidecar.ts';

type Verdict = Partial<Pick<SurveyedFile, 'format' | 'reason' | 'described'>>;

/** Reads only the start of each file. */
export async function runSurvey(
  { report }: Pick<JobContext, 'report'>,
  paths: string[],
): Promise<SurveyedFile[]> {
  const finder = new FileFinder(report);
  try {
    const choices = chooseCandidates(await finder.find(paths));
    const files: SurveyedFile[] = [];
    for (const choice of choices) {
      const { name, path } = choice;
      report({ stage: name, fraction: files.length / choices.length });
      const bytes = 'file' in choice ? choice.file.bytes : 0;
      const verdict = await judge(choice).catch(asVerdict);
      files.push({ name, path, bytes, format: null, reason: null, described: null, ...verdict });
    }
    return files;
  } finally {
    finder.close();
  }
}

async function judge(choice: Choice): Promise<Verdict> {
  if ('failure' in choice) throw choice.failure;
  if ('passOver' in choice) return { reason: choice.passOver };
  if (choice.kind === 'study') return { format: 'study' };
  const description = await readSidecar(choice.companion);
  if (description === 'resampled') return { reason: RESAMPLED_COPY };
  const recognised = recognise(await headOf(choice.file, HEAD_BYTES), new Ledger(), description);
  if (!recognised) throw notACapture(choice.file);
  return { format: recognised.format, described: description?.labelling ?? null };
}

function asVerdict(error: unknown): Verdict {
  if (error instanceof Failure) return { reason: error.message };
  throw error;
}
