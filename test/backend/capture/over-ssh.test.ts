import { describe, expect, it } from 'vitest';
import { scaledClock } from '../../../src/backend/clock.ts';
import { openStudio } from '../../support/studio.ts';

async function capturing() {
  const { call } = openStudio(undefined, { clock: scaledClock(5) });
  await call('capture.start');
  const state = () => call('capture.state');
  const cue = () => call('capture.cue', { label: 'left', countdownS: 0 });
  async function saved() {
    await expect.poll(async () => (await state()).walk).toBeNull();
    return (await call('walks.list')).at(-1)!;
  }
  const gaps = async () => (await call('recordings.get', { recordingId: 1 })).gaps;
  return { call, alarm: async () => (await state()).alarm, cue, saved, gaps };
}

describe('capture from the simulated routers', () => {
  it.each(['pulled-link', 'silent-link', 'reboot'] as const)(
    'survives a %s, with a gap and a flagged walk',
    async (fault) => {
      const { call, alarm, cue, saved, gaps } = await capturing();
      await cue();
      await expect
        .poll(async () => (await call('capture.state')).walk?.remainingMs, { interval: 5 })
        .toBeLessThan(4500);
      await call('rig.setFault', { fault });
      await expect.poll(alarm).not.toBeNull();
      const touched = await saved();
      await call('rig.setFault', { fault, on: false });
      await expect.poll(alarm).toBeNull();
      await cue();
      expect((await saved()).packets).toBeGreaterThan(80);
      expect(touched.flags).toMatchObject([{ kind: 'gap' }]);
      expect((await gaps())[0].startUs).toBeLessThan(touched.endUs);
    },
  );

  it.each(['timestamp-wrap', 'split-records', 'junk'] as const)(
    'records a whole walk through %s',
    async (fault) => {
      const { call, cue, saved } = await capturing();
      await cue();
      await call('rig.setFault', { fault });
      expect(await saved()).toMatchObject({ flags: [], packets: expect.closeTo(95, -1.4) });
    },
  );
});
