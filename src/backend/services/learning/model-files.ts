import { closeSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import { Failure } from '../../../core/failure.ts';
import {
  beginsLikeModel,
  decodeModel,
  type ModelFile,
  SIGNATURE_BYTES,
} from '../../../core/models/model-file.ts';
import { writeWhole } from '../../export/destination.ts';

/** The paper's CNN, our largest by far, is 53 MB. */
const MOST_BYTES = 500e6;

export function readModelFile(path: string): { model: ModelFile; bytes: Uint8Array } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Failure('not-found', `There is no model at ${path}.`, 'Check the path.');
  if (!stats.isFile()) throw new Failure('bad-input', `${path} is not a file.`, 'Give the path of a model.');
  const head = headOf(path);
  const isModel = beginsLikeModel(head);
  if (isModel && stats.size > MOST_BYTES) {
    throw new Failure('limit', `${path} is over ${MOST_BYTES / 1e6} MB, the limit for a model.`);
  }
  const bytes = isModel ? readFileSync(path) : head;
  return { model: decodeModel(bytes, path), bytes };
}

/** A model may replace an older model, and nothing else. */
export function checkModelDestination(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && (stats.size === 0 || beginsLikeModel(headOf(path))))) return;
  throw new Failure('conflict', `${path} already exists and is not a model.`, 'Choose another name.');
}

export async function writeModelFile(path: string, bytes: Uint8Array, studyPath: string): Promise<void> {
  checkModelDestination(path);
  await writeWhole({ path, replace: true, studyPath }, (draft) => writeFileSync(draft, bytes));
}

function headOf(path: string): Uint8Array {
  const head = new Uint8Array(SIGNATURE_BYTES);
  const file = openSync(path, 'r');
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}
