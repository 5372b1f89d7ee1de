import { statSync } from 'node:fs';
import { Failure } from '../../core/failure.ts';
import { SIDECAR_SUFFIX } from '../../core/formats/csv-sidecar.ts';
import { isDatasetFile } from '../../core/import/path-labels.ts';
import { megabytes } from '../../core/words.ts';
import type { Found, FoundFile } from './file-finder.ts';
import { cannotBeCapture } from './file-kinds.ts';
import { diskFile, type InputFile } from './input-file.ts';
import { LIMITS, overLimit } from './limits.ts';

export const NOT_A_CAPTURE = 'It is not a capture in any known format.';

const BUNDLE = { study: 'data/study.walkwave', datasheet: 'DATASHEET.md' };

export interface Candidate extends FoundFile {
  /** A CSV's side file, or the journal of a study that is open. */
  companion: InputFile | undefined;
  /** If it is no capture, that is an error. */
  expected: boolean;
}

/** A file to read, or the reason not to. */
export type Choice = Candidate | (Found & ({ failure: Failure } | { passOver: string }));

/** Decides by names alone which of the files found are worth opening. */
export function chooseCandidates(found: Found[]): Choice[] {
  const files = new Map(
    found.flatMap((entry) => ('file' in entry ? [[keyOf(entry), entry.file] as const] : [])),
  );
  const bundles = [...files.keys()]
    .filter((key) => key.endsWith(`/${BUNDLE.study}`))
    .map((key) => key.slice(0, -BUNDLE.study.length))
    .filter((root) => files.has(root + BUNDLE.datasheet));

  return found.flatMap((entry): Choice[] => {
    if ('failure' in entry) return [entry];
    const key = keyOf(entry);
    const bundle = bundles.find((root) => key.startsWith(root));
    const isSidecar = key.endsWith(SIDECAR_SUFFIX) && files.has(key.slice(0, -SIDECAR_SUFFIX.length));
    if (isSidecar || (bundle && key !== bundle + BUNDLE.study)) return [];
    const fileName = entry.path.segments.at(-1)!;
    if (!entry.named && !bundle) {
      // A study in a folder is often a backup, which would bring back what was deleted on purpose.
      if (entry.kind === 'study')
        return [{ ...entry, passOver: 'A study is merged only when chosen by itself.' }];
      if (cannotBeCapture(fileName)) return [{ ...entry, passOver: NOT_A_CAPTURE }];
    }
    if (entry.file.bytes > LIMITS.fileBytes) {
      return [
        { ...entry, failure: overLimit(`It is larger than the limit of ${megabytes(LIMITS.fileBytes)}.`) },
      ];
    }
    const suffix = entry.kind === 'study' ? '-wal' : SIDECAR_SUFFIX;
    const companion = entry.named ? besideOnDisk(entry.file.diskPath + suffix) : files.get(key + suffix);
    return [{ ...entry, companion, expected: entry.named || isDatasetFile(fileName) }];
  });
}

export function notACapture(file: InputFile): Failure {
  return new Failure(
    'bad-input',
    file.bytes === 0 ? 'It is empty.' : NOT_A_CAPTURE,
    'Walkwave reads Atheros, Intel 5300, ESP32 and Nexmon captures, and the paper’s CSV, whose rows begin with the tone indices 0 to 55. Save spreadsheets and text as CSV in UTF-8.',
  );
}

function keyOf({ path }: Found): string {
  return `/${path.segments.join('/')}`;
}

export function besideOnDisk(path: string): InputFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? diskFile(path, stats.size) : undefined;
}
