import { z } from 'zod';
import { CHIPS } from '../../core/formats/nexmon/chips.ts';
import { MODES } from '../../core/import/cutter.ts';
import type { SurveyedFile } from '../../core/import/preview.ts';
import { command } from '../command.ts';
import { jobId, label, name, path } from '../fields.ts';

const paths = z.array(path).min(1);

export const labelling = z.object({
  room: name.optional(),
  volunteer: name.optional(),
  label: label.optional(),
});

export const readOptions = z.object({
  /** For files with no clock. */
  rateHz: z.number('the rate must be from 0.1 to 100,000 packets a second').min(0.1).max(100_000).optional(),
  transmitter: z
    .string()
    .toLowerCase()
    .pipe(z.mac('must be a MAC address, such as 02:00:5e:10:00:01'))
    .optional(),
  chip: z.enum(CHIPS).optional(),
});
export type ReadOptions = z.output<typeof readOptions>;

/** A room, volunteer or label given here holds for every file, whatever its path says. */
const importRequest = z.object({
  paths,
  ...labelling.shape,
  pattern: z.string().max(300).optional(),
  mode: z.enum(MODES).default('automatic'),
  walkS: z.number('a walk must last from 0.1 to 3,600 seconds').min(0.1).max(3600).optional(),
  ...readOptions.shape,
  jobId,
});
export type ImportRequest = z.output<typeof importRequest>;

export interface FileOutcome {
  name: string;
  /** Files found in a folder or archive that are no captures are passed over. Any other trouble is a failure. */
  status: 'imported' | 'duplicate' | 'passed-over' | 'failed';
  walks: number;
  packets: number;
  notes: string[];
}

export interface ImportReport {
  /** Newly added. */
  walks: number;
  packets: number;
  /** What a person should know, each naming its file. Failures are in `files`. */
  notes: string[];
  files: FileOutcome[];
  /** The files before the one that was being read stay imported. */
  cancelled: boolean;
}

export const importCommands = {
  /** Finds and recognises what an import would read, and changes nothing. */
  'imports.survey': command(z.object({ paths, jobId })).returns<SurveyedFile[]>(),
  'imports.run': command(importRequest).returns<ImportReport>(),
};
