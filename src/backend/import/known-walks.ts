import { UNLABELLED } from '../../core/import/labelling.ts';
import type { Walk } from '../../core/walks/walk.ts';
import { counted } from '../../core/words.ts';
import type { Store } from '../store/store.ts';
import type { NewWalk } from '../store/walks.ts';

/**
 * The study's own copy of a walk, under any names. A file that has grown, an export or a bundle brings walks
 * again in another recording, and a walk that went in twice could be trained on and tested on at once.
 */
export function knownWalk(store: Store, walk: NewWalk): Walk | undefined {
  for (const known of store.walks.withSameValues(walk)) {
    // One with no label is never trained on, and must not keep out the import that labels it.
    if (known.label !== UNLABELLED || walk.label === UNLABELLED) return known;
  }
  return undefined;
}

export function alreadyHad(known: readonly Walk[]): string[] {
  const [first] = known;
  if (!first) return [];
  const names = [first.volunteer, first.room, first.label].filter(Boolean).join(', ');
  const example = `${known.length > 1 ? 'beginning with' : 'as'} walk ${first.id} (${names})`;
  return [`Skipped ${counted(known.length, 'walk')} that the study already has, ${example}.`];
}
