import type { KeyBinding } from '../../ui/keys.tsx';
import { shifted } from './span-editor.tsx';
import type { Span } from './times.ts';

const STEP_US = 100_000;
const LEAP_US = 1_000_000;

/** The keys that move and trim a stretch, the same for a saved walk and for one about to be added. */
export function spanKeys(
  span: Span,
  recordingUs: number,
  onChange: (span: Span) => void,
  repeats: boolean,
): KeyBinding[] {
  const pair = (
    keys: [string, string],
    description: string,
    grip: Parameters<typeof shifted>[1],
    stepUs: number,
  ): KeyBinding => ({
    keys,
    description,
    repeats,
    action(key) {
      const next = shifted(span, grip, key === keys[0] ? -stepUs : stepUs, {
        startUs: 0,
        endUs: recordingUs,
      });
      if (next.startUs !== span.startUs || next.endUs !== span.endUs) onChange(next);
    },
  });
  return [
    pair(['left', 'right'], 'Move by 0.1 s', 'both', STEP_US),
    pair(['shift+left', 'shift+right'], 'Move by 1 s', 'both', LEAP_US),
    pair(['bracketleft', 'bracketright'], 'Trim the start', 'start', STEP_US),
    pair(['comma', 'period'], 'Trim the end', 'end', STEP_US),
  ];
}
