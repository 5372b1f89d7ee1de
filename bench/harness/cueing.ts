import { cue } from './sights.ts';
import { repeated } from './timing.ts';
import type { StudioWindow } from './window.ts';

const WALK_S = 5;

/** Seconds from a key to the cue that answers it, as walks are begun and cancelled. The rig must be running. */
export async function cueResponses(window: StudioWindow): Promise<number[]> {
  const pairs = await repeated(8, async () => [
    await window.press('ArrowLeft', cue(/left/i)),
    await window.press('Escape', cue(/Ready/)),
  ]);
  return pairs.flat();
}

/** Seconds from the key to the verdict, less the walk. So the key's own way to the backend counts against it. */
export async function verdictDelays(window: StudioWindow, keys: string[]): Promise<number[]> {
  await window.call('capture.configure', { countdownS: 0, durationS: WALK_S });
  return repeated(keys.length, async (run) => {
    const label = keys[run]!.replace('Arrow', '');
    const verdict = new RegExp(`^(Saved|Flagged).*${label}[,.]`, 'i');
    return (await window.press(keys[run]!, ['[aria-label="Last walk"]', verdict])) - WALK_S;
  });
}
