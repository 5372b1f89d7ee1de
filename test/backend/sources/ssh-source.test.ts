import { describe, expect, it, onTestFinished } from 'vitest';
import { scaledClock } from '../../../src/backend/clock.ts';
import { SimulatedRig } from '../../../src/backend/router/simulated/simulated-rig.ts';
import { SshSource } from '../../../src/backend/sources/ssh-source.ts';
import { rigSettings } from '../../../src/contract/features/rig.ts';
import { PAPER_LAYOUT } from '../../../src/core/csi/layout.ts';
import type { Packet } from '../../../src/core/csi/packet.ts';
import { seriesOf } from '../../../src/core/csi/series.ts';
import { isMoving } from '../../../src/core/features/motion-level.ts';
import { listenTo } from '../../support/rig.ts';

async function simulated({ speed = 10, intervalMs = 50, timedSender = true } = {}) {
  const settings = rigSettings.parse({ intervalMs, simulated: { lossless: true, timedSender } });
  const rig = await SimulatedRig.start(settings, scaledClock(speed));
  onTestFinished(() => rig.close());
  const newSource = () => new SshSource(rig.access(settings), rig.room);
  const running = () => Object.values(rig.routers).map(({ processes }) => processes.size);
  return { rig, source: newSource(), newSource, running };
}

const steps = (packets: Packet[], field: 'sequence' | 'deviceUs', modulus: number) =>
  new Set(
    packets.slice(1).map((packet, index) => (packet[field]! - packets[index][field]! + modulus) % modulus),
  );

async function more(packets: Packet[], count: number) {
  const wanted = packets.length + count;
  await expect.poll(() => packets.length).toBeGreaterThanOrEqual(wanted);
}

describe('routers over SSH', () => {
  it.each([true, false])(
    'stream every packet, and stop with nothing running (timed sender: %s)',
    async (timedSender) => {
      const { rig, source, running } = await simulated({ timedSender });
      const { packets, started } = listenTo(source);
      expect(await started).toMatchObject({
        sender: timedSender ? 'sendDatacontp' : 'sendData',
        mcs: 8,
        frequencyMHz: 2462,
      });
      await more(packets, 40);
      expect([running(), rig.routers.client.rates]).toEqual([
        [1, 1],
        ['ht-mcs-2.4', '8'],
      ]);
      await source.stop();
      expect([running(), rig.routers.client.rates]).toEqual([[0, 0], []]);
      expect(steps(packets, 'sequence', 4096)).toEqual(new Set([1]));
    },
  );

  it('lose nothing at 5,000 packets/s', async () => {
    const { packets } = listenTo((await simulated({ speed: 1, intervalMs: 0.2 })).source);
    await more(packets, 6000);
    expect(steps(packets, 'deviceUs', 2 ** 32)).toEqual(new Set([200]));
  });

  it('carry a cued walk, and a still room before it', async () => {
    const { source } = await simulated();
    const { packets } = listenTo(source);
    const moves = (part: Packet[]) =>
      isMoving(
        seriesOf(
          PAPER_LAYOUT,
          part.map(({ iq }, index) => ({ iq, tUs: index * 5e4 })),
          0,
          part.length * 5e4,
        ),
      );
    await more(packets, 100);
    const cuedAt = packets.length;
    source.stage!.walk('left', 20);
    await more(packets, 400);
    expect([moves(packets.slice(0, 100)), moves(packets.slice(cuedAt, cuedAt + 400))]).toEqual([false, true]);
  });

  it('drop the records that an earlier capture left in the device', async () => {
    const { source, newSource } = await simulated();
    const earlier = listenTo(source);
    await more(earlier.packets, 20);
    await source.stop();
    const later = listenTo(newSource());
    await later.started;
    expect(later.packets[0].sequence).toBeGreaterThan(earlier.packets.at(-1)!.sequence!);
  });

  it.each(['junk', 'split-records', 'timestamp-wrap'] as const)('lose nothing to %s', async (fault) => {
    const { rig, source } = await simulated();
    const { packets, links, started } = listenTo(source);
    await started;
    rig.setFault(fault, true);
    await more(packets, 100);
    expect(steps(packets, 'sequence', 4096)).toEqual(new Set([1]));
    expect(links).toEqual([{ state: 'up' }]);
  });

  it.each(['pulled-link', 'silent-link', 'reboot'] as const)(
    'report a %s, and come back by themselves',
    async (fault) => {
      const { rig, source, running } = await simulated();
      const { packets, links, started } = listenTo(source);
      await started;
      rig.setFault(fault, true);
      await expect.poll(() => links[1]?.state).toBe('down');
      rig.setFault(fault, false);
      await expect.poll(() => links.at(-1)!.state).toBe('up');
      await more(packets, 20);
      expect([running(), rig.routers.client.rates.length]).toEqual([[1, 1], 2]);
      expect(JSON.stringify(links)).not.toContain('127.0.0.1');
    },
  );

  it.each(['pulled-link', 'silent-link'] as const)('can be stopped during a %s', async (fault) => {
    const { rig, source, running } = await simulated();
    const { links, started } = listenTo(source);
    await started;
    rig.setFault(fault, true);
    await expect.poll(() => links.at(-1)!.state).toBe('down');
    await source.stop();
    rig.setFault(fault, false);
    await expect.poll(running).toEqual([0, 0]);
  });

  it('can be stopped while starting', async () => {
    const { source, running } = await simulated();
    const refused = expect(listenTo(source).started).rejects.toMatchObject({ code: 'cancelled' });
    await source.stop();
    await refused;
    expect(running()).toEqual([0, 0]);
  });

  it.each([
    ['wrong-password', 'refused the password'],
    ['no-device', 'no CSI device'],
    ['empty-records', 'with no CSI'],
    ['send-fails', 'Send failed'],
  ] as const)('refuse to start with %s, saying why and leaving nothing running', async (fault, cause) => {
    const { rig, source, running } = await simulated();
    rig.setFault(fault, true);
    await expect(listenTo(source).started).rejects.toMatchObject({
      message: expect.stringContaining(cause),
      hint: expect.any(String),
    });
    expect(running()).toEqual([0, 0]);
  });
});
