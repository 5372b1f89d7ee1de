import { browser } from '../../test/support/chromium.ts';
import type { Group } from '../harness/group.ts';
import { cue, paragraph } from '../harness/sights.ts';
import { secondsFor } from '../harness/timing.ts';
import { StudioWindow } from '../harness/window.ts';

export const firstLaunch: Group = {
  title: 'a newcomer with no hardware, who presses C to calibrate',
  needs: [browser],
  async *measure() {
    await using window = await StudioWindow.launch();
    const opened = await secondsFor(() => window.open(null, 'capture', cue(/Not capturing/)));
    yield { work: 'First launch to a usable screen', ours: opened, target: { atMost: 1 } };
    const calibrated = await window.press('c', paragraph(/Motion model of 4 simulated walks/));
    yield {
      work: 'First launch to a trained model',
      ours: opened + calibrated,
      target: { atMost: 180 },
      note: 'four walks in real time, with countdowns and rests',
    };
  },
};
