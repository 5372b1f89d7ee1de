import { PAPER_LAYOUT, shapeOf } from '../csi/layout.ts';
import type { ModelKind } from '../models/spec.ts';
import type { Walk } from '../walks/walk.ts';

export const PAPER =
  'Ali and Seytnazarov, “Human Walking Direction Detection Using Wireless Signals, Machine and Deep Learning Algorithms”, Sensors 2023, 23(24), 9726';

export const PUBLISHED_TERMS =
  'Published figures come from one split of nine volunteers’ walks, with the empty room as a fifth class.';

type Accuracies = Partial<Record<`${ModelKind} ${string}`, number>>;

/** By the rooms pooled, then by model and input. */
const PUBLISHED = new Map<string, Accuracies>([
  ['classroom', { 'svm amplitude': 0.929, 'svm both': 0.929, 'cnn amplitude': 0.881, 'cnn phase': 0.667 }],
  ['meeting room', { 'svm amplitude': 0.951, 'svm both': 0.951, 'cnn amplitude': 1, 'cnn phase': 0.878 }],
  [
    'classroom\nmeeting room',
    {
      'svm amplitude': 0.89,
      'svm both': 0.878,
      'cnn amplitude': 0.842,
      'cnn phase': 0.683,
      'knn amplitude': 0.829,
      'rf amplitude': 0.78,
    },
  ],
]);

/** The paper's accuracies, if these walks look like its dataset: imported, of its shape, and from its rooms. */
export function publishedFor(walks: readonly Walk[]): Accuracies {
  if (!walks.every(({ origin, shape }) => origin === 'imported' && shape === shapeOf(PAPER_LAYOUT)))
    return {};
  const rooms = new Set(walks.map((walk) => walk.room.toLowerCase()));
  return PUBLISHED.get([...rooms].sort().join('\n')) ?? {};
}
