import { z } from 'zod';
import { command } from '../command.ts';
import { jobId, path } from '../fields.ts';

export interface StudyInfo {
  path: string;
  name: string;
  bytes: number;
  appVersion: string;
}

export const studyCommands = {
  'study.info': command().returns<StudyInfo>(),
  /** Safe while recording. Without a path it goes beside the study. Answers with where it went. */
  'study.backup': command(z.object({ path: path.optional(), jobId }).prefault({})).returns<string>(),
  /** Answers with the faults found. */
  'study.check': command(z.object({ jobId }).prefault({})).returns<string[]>(),
  'job.cancel': command(z.object({ jobId: z.string() })).returns<void>(),
};
