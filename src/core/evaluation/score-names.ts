import type { Fitted } from '../models/pipeline.ts';
import { percent } from '../words.ts';
import type { Interval } from './interval.ts';
import { NO_MOTION_LEAST_S, NO_MOTION_PACKETS } from './no-motion.ts';
import type { Split, SplitKind } from './splits.ts';

export type ScoreKind = Split['unseen'] | 'shuffled' | 'noMotion';

/** What each score is called, and what it tells, in a line. */
export const SCORES: Record<ScoreKind, { name: string; meaning: string }> = {
  volunteer: {
    name: 'Unseen volunteers',
    meaning: 'Each person is tested by a model that never saw them: what to expect on a stranger.',
  },
  recording: {
    name: 'Unseen recordings',
    meaning: 'Each recording is tested by a model that never saw it: what to expect on the same person.',
  },
  walk: {
    name: 'Unseen walks',
    meaning: 'Each walk is tested by a model that saw the rest of the session: a best case.',
  },
  shuffled: {
    name: 'Shuffled walks',
    meaning: 'The same people are in training and test, as in most papers: a best case.',
  },
  room: {
    name: 'Unseen room',
    meaning: 'Tested in a room that it was not trained in: near chance means one model for each room.',
  },
  noMotion: {
    name: 'No-motion control',
    meaning: `Only the first ${NO_MOTION_PACKETS} packets of each walk (at least ${NO_MOTION_LEAST_S} s): above chance, where people stood gives the label away.`,
  },
};

export function scoreKindOf(split: SplitKind, unseen: Split['unseen']): ScoreKind {
  return split === 'random' || split === 'kfold' ? 'shuffled' : unseen;
}

/** "88.1% to 96.0%". */
export function intervalInWords({ low, high }: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** A dash where there is no such figure. */
export function shareInWords(share: number | null): string {
  return share === null ? '–' : percent(share);
}

/** "backend: wasm; cost: 0.1". */
export function detailsInWords(details: Fitted['details']): string {
  return Object.entries(details)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
}
