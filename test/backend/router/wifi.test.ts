import { describe, expect, it } from 'vitest';
import { openRig } from '../../support/rig.ts';

describe('the routers’ Wi-Fi', () => {
  it.each(['2017', '2018'] as const)(
    'is applied, and restored to the original, on the %s firmware',
    async (firmware) => {
      const { call } = openRig();
      const settings = { simulated: { firmware }, channel: 6, ssid: "it's" };
      await call('rig.configure', { settings });
      const original = await call('rig.showWifi');
      expect(original.routers[0].options).toContainEqual({ name: 'radio0.channel', now: '11', planned: '6' });

      await call('rig.applyWifi');
      const applied = await call('rig.applyWifi');
      expect(applied.joinedOnMHz).toBe(2437);
      expect(
        applied.routers.flatMap(({ options }) => options).filter(({ now, planned }) => now !== planned),
      ).toEqual([]);
      expect((await call('rig.preflight')).ready).toBe(true);

      expect((await call('rig.restoreWifi')).routers).toEqual(original.routers);
      await expect(call('rig.restoreWifi')).rejects.toThrow('Neither router has a backup');
    },
  );

  it.each([
    ['over-wifi', 'over their own Wi-Fi'],
    ['same-router', 'one router'],
  ] as const)('is left untouched when %s', async (fault, cause) => {
    const { call } = openRig();
    const before = await call('rig.showWifi');
    await call('rig.setFault', { fault });
    await expect(call('rig.applyWifi')).rejects.toThrow(cause);
    await expect(call('rig.restoreWifi')).rejects.toThrow(cause);
    await call('rig.setFault', { fault, on: false });
    expect(await call('rig.showWifi')).toEqual(before);
  });

  it('is only checked when set to be left alone', async () => {
    const { call } = openRig();
    await call('rig.configure', { settings: { manageWifi: false, channel: 1 } });
    await expect(call('rig.applyWifi')).rejects.toThrow('leave Wi-Fi alone');
    expect((await call('rig.preflight')).checks.find(({ id }) => id === 'channel')!.status).toBe('passed');
  });
});
