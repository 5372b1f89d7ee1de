import { orderedLabels } from '../walks/labels.ts';
import type { Walk } from '../walks/walk.ts';

const MOST_LABELS = 8;

/** A walk of each label to compare with `walk`: itself, and beside its third left, the third right. */
export function counterpartsOf(walk: Walk, others: readonly Walk[]): Walk[] {
  const comparable = others.filter(({ shape, packets }) => shape === walk.shape && packets > 0);
  const byLabel = Map.groupBy(comparable, ({ label }) => label);
  const take = byLabel.get(walk.label)?.filter(({ id }) => id < walk.id).length ?? 0;
  byLabel.set(walk.label, [walk]);
  return orderedLabels(byLabel.keys())
    .filter((label, index) => index < MOST_LABELS || label === walk.label)
    .map((label) => byLabel.get(label)!)
    .map((alike) => alike[Math.min(take, alike.length - 1)]!);
}
