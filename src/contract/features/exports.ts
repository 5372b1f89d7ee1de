import { z } from 'zod';
import { command } from '../command.ts';
import { jobId, name, path } from '../fields.ts';

export const EXPORT_FORMATS = ['npz', 'parquet', 'csv', 'bundle'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Real and simulated walks never share an export. Simulated ones are taken when asked for, or when there are no others. */
const exportScope = z.object({ room: name.optional(), simulated: z.boolean().default(false) });
export type ExportScope = z.output<typeof exportScope>;

const exportRequest = exportScope.extend({
  format: z.enum(EXPORT_FORMATS),
  /** A file for npz and Parquet, a folder for CSV, and a folder or a .zip for a bundle. */
  path,
  replace: z.boolean().default(false),
  /** Draws the folds. */
  seed: z.int().min(0).max(0xffff_ffff).default(1),
});
export type ExportRequest = z.output<typeof exportRequest>;

export interface ExportContents {
  walks: number;
  packets: number;
  simulated: boolean;
  /** What was left out or changed, in words for the user. */
  notes: string[];
}

export interface ExportPreview extends ExportContents {
  volunteers: number;
  rooms: number;
  /** Roughly. */
  bytes: Record<ExportFormat, number>;
}

export interface ExportResult extends ExportContents {
  /** The file or folder that was asked for. */
  path: string;
  files: string[];
  /** A bundle's fresh codes. The key is written nowhere: it is for answering a later withdrawal. */
  codes: { volunteer: string; code: string }[];
}

export const exportCommands = {
  'export.preview': command(exportScope).returns<ExportPreview>(),
  'export.run': command(exportRequest.extend({ jobId })).returns<ExportResult>(),
};
