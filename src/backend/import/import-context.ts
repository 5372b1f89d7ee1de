import type { FileOutcome, ImportRequest } from '../../contract/features/imports.ts';
import type { Store } from '../store/store.ts';
import type { Scratch } from './scratch.ts';

/** What the import of one file works with. */
export interface ImportContext {
  store: Store;
  request: ImportRequest;
  scratch: Scratch;
  /** From 0 to 1 over this file. Throws once the import has been cancelled. */
  advance(fraction: number): void;
}

export type Outcome = Omit<FileOutcome, 'name'>;

export function nothingAdded(status: Outcome['status'], ...notes: string[]): Outcome {
  return { status, walks: 0, packets: 0, notes };
}
