import { z } from 'zod';
import { ORIGINS } from '../walks/walk.ts';

/** Beside each CSV that we export lies `NAME.csv.json`, with what the paper's columns cannot say. */
export const SIDECAR_SUFFIX = '.json';

const walk = z.object({
  volunteer: z.string().nullable(),
  durationUs: z.int().positive(),
  /** One for each of the walk's rows: ascending from its start, below `durationUs`. */
  tUs: z.array(z.int().nonnegative()).min(1),
});

const contents = z.object({
  origin: z.enum(ORIGINS),
  room: z.string(),
  label: z.string(),
  layout: z.object({
    tx: z.int().positive(),
    rx: z.int().positive(),
    subcarriers: z.array(z.int()).min(1).readonly(),
  }),
  /** In the order of the rows. */
  walks: z.array(walk),
});

/** Marks a file made only for the authors' scripts. The packets as recorded are in the file that it names. */
const resampled = z.object({ resampledFrom: z.string() });

export const csvSidecar = z.union([contents, resampled]);
export type CsvSidecar = z.output<typeof csvSidecar>;
