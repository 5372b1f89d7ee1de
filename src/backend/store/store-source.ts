import type { Walk, WalkSource } from '../../core/walks/walk.ts';
import type { Store } from './store.ts';

/** For a job thread, which reads the study itself and not through commands. */
export function storeSource(store: Store, walks: readonly Walk[]): WalkSource {
  return { walks, read: async (wanted) => wanted.map((walk) => store.walks.read(walk.revision)) };
}
