import type { Format } from '../formats/names.ts';
import type { FilePath, Labelling } from './labelling.ts';
import { type LabellingChoices, labeller, NO_MATCH } from './path-labels.ts';

export interface SurveyedFile {
  /** Its path from the folder or archive that was chosen. */
  name: string;
  path: FilePath;
  bytes: number;
  /** Null for a file that will not be imported, with the reason. */
  format: Format | null;
  reason: string | null;
  /** What an export of ours says of it, which outranks its path. */
  described: Labelling | null;
}

export type PreviewRow = Omit<SurveyedFile, 'path' | 'described'> & Labelling;

/** What an import with these choices would make of each file. A study brings its own labels. */
export function previewOf(files: readonly SurveyedFile[], choices: LabellingChoices): PreviewRow[] {
  const labelsOf = labeller(choices);
  return files.map(({ path, described, ...file }) => {
    if (file.format === null || file.format === 'study') return file;
    return { ...file, ...(labelsOf(path, described) ?? { reason: NO_MATCH }) };
  });
}
