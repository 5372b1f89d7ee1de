import { DEFAULT_LABELS, orderedLabels } from '../../../core/walks/labels.ts';
import { useAnswer } from '../../queries.ts';
import type { KeyBinding } from '../../ui/keys.tsx';

/** The default labels, then the study's own. */
export function useLabels(): string[] {
  const tally = useAnswer('walks.tally').data ?? [];
  return orderedLabels([...DEFAULT_LABELS, ...tally.map(({ label }) => label)]);
}

/** A number key for each of the first nine labels. */
export function labelKeys(labels: string[], verb: string, onLabel: (label: string) => void): KeyBinding[] {
  return labels.slice(0, 9).map((label, index) => ({
    keys: [String(index + 1)],
    description: `${verb} ${label}`,
    action: () => onLabel(label),
  }));
}
