import { counted } from '../core/words.ts';
import type { Erasure } from './features/people.ts';

/** What goes, a line for each kind of thing. */
export function erasureInWords(erasure: Erasure): string[] {
  const { recordings, packets, walks, walksOfOthers, models, runs, backups, unreachableBackups } = erasure;
  const ofOthers = walksOfOthers
    ? `, ${walksOfOthers} of them by other volunteers in the same recordings`
    : '';
  return [
    `${counted(walks, 'walk')}${ofOthers}`,
    `${counted(packets, 'packet')} in ${counted(recordings, 'recording')}`,
    `${counted(models, 'model')} and ${counted(runs, 'run')} that used those walks`,
    ...backups.map((path) => `The same data inside the backup ${path}`),
    ...unreachableBackups.map(
      (path) => `Not reached, so erase it by hand if it still exists: the backup ${path}`,
    ),
  ];
}
