import type { Walk, WalkSource } from '../core/walks/walk.ts';
import type { Call } from './commands.ts';

/** Reads the packets of `walks` from the backend, a batch at a time. */
export function walkSource(call: Call, walks: readonly Walk[]): WalkSource {
  return {
    walks,
    read: (wanted) => call('walks.read', { revisions: wanted.map((walk) => walk.revision) }),
  };
}
