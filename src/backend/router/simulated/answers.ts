import type { ServerChannel } from 'ssh2';
import { range } from '../../../core/math/statistics.ts';
import { type ScriptName, TICK_DONE } from '../scripts.ts';
import type { SimulatedRouter } from './simulated-router.ts';
import { FIRMWARES, LOOPBACK } from './ssh-server.ts';

type Answer = (router: SimulatedRouter, channel: ServerChannel, values: string[]) => void;

const COMPUTER_MAC = '02:00:00:00:43:99';
const STOCK_FRAME_BYTES = 1040;
const BODILESS_FRAME_BYTES = 40;
/** Frames are made in batches: no more often than this, and no more at once than leaves the app responsive. */
const BATCH_MS = 5;
const MOST_FRAMES_PER_BATCH = 1000;

/** What each script does on a simulated router. */
export const ANSWERS: Record<ScriptName, Answer> = {
  probe: (router, channel) => finish(channel, probe(router)),
  radios: (router, channel) => finish(channel, radios(router)),
  'show-wifi': (router, channel) => finish(channel, router.wifi.show()),

  'set-rates'(router, channel, [, ...rates]) {
    if (router.world.faults.has('changing-shape')) {
      channel.stderr.write('command failed: Operation not supported (-95)\n');
      return finish(channel, '', 161);
    }
    router.rates = rates;
    finish(channel);
  },

  read(router, channel) {
    router.device.open(channel);
    channel.stderr.write('reading\n');
    channel.resume();
    runUntilEnded(router, channel, () => router.device.close(channel));
  },

  'send-paced'(router, channel, [, , mac]) {
    channel.on('end', runUntilEnded(router, channel));
    channel.on('data', (ticks: Buffer) => {
      for (const _ of ticks) {
        if (!router.processes.has(channel)) return;
        const sent = router.transmit(mac!, [router.world.clock.nowUs()], STOCK_FRAME_BYTES);
        channel.write(`Packet Length is: 1014,pkt_num is: 1\n${sent ? '' : 'Send failed\n'}${TICK_DONE}\n`);
      }
    });
  },

  'send-timed'(router, channel, [, , mac, interval]) {
    const { clock } = router.world;
    const intervalUs = Number(interval);
    let dueUs = clock.nowUs();
    let cancel: () => void;
    const sendDue = (): void => {
      const { device, server } = router.peer;
      const due = Math.floor((clock.nowUs() - dueUs) / intervalUs) + 1;
      const count = device.congested && server.cable === 'plugged' ? 0 : Math.min(due, MOST_FRAMES_PER_BATCH);
      const timesUs = range(count).map((frame) => dueUs + frame * intervalUs);
      if (!router.transmit(mac!, timesUs, BODILESS_FRAME_BYTES)) channel.write('Send failed\n');
      dueUs += count * intervalUs;
      cancel = clock.after(Math.max(BATCH_MS, (dueUs - clock.nowUs()) / 1000), sendDue);
    };
    sendDue();
    channel.resume().on(
      'end',
      runUntilEnded(router, channel, () => cancel()),
    );
  },

  stop(router, channel) {
    router.endProcesses();
    finish(channel);
  },

  'apply-wifi'(router, channel, assignments) {
    let input = '';
    channel.on('data', (text: Buffer) => {
      input += text;
    });
    channel.on('end', () => {
      router.wifi.apply(assignments, input.trim());
      router.restartRadio();
      finish(channel);
    });
  },

  'restore-wifi'(router, channel) {
    router.wifi.restore();
    router.restartRadio();
    finish(channel);
  },
};

export function finish(channel: ServerChannel, output = '', status = 0): void {
  channel.exit(status);
  channel.resume().end(output);
}

/** Lists a script among the router's processes, and returns the function that ends it. */
function runUntilEnded(router: SimulatedRouter, channel: ServerChannel, onEnd?: () => void): () => void {
  const end = (): void => {
    if (!router.processes.delete(channel)) return;
    onEnd?.();
    finish(channel);
  };
  router.processes.set(channel, end);
  channel.on('close', end);
  return end;
}

function probe(router: SimulatedRouter): string {
  const { firmware, timedSender, faults } = router.world;
  const hasDevice =
    !router.suffers('no-device', 'receiver') && !router.suffers('unpatched-sender', 'transmitter');
  const hasSenders = !faults.has('no-sender');
  const facts = {
    model: `Simulated TP-Link ${router.suffers('deaf-chip', 'receiver') ? 'Archer C7 v5' : 'TL-WDR4300 v1'}`,
    firmware: FIRMWARES[firmware].release,
    device: hasDevice && 'yes',
    sendData: hasSenders && '/bin/sendData',
    sendDatacontp: hasSenders && timedSender && '/root/sendDatacontp',
    readers: router.suffers('second-reader', 'receiver') && '1742',
    backup: router.wifi.hasBackup && 'yes',
    peer: LOOPBACK,
    neighbour: `${COMPUTER_MAC} br-lan`,
  };
  return Object.entries(facts)
    .map(([name, value]) => `${name}=${value || ''}\n`)
    .join('');
}

function radios(router: SimulatedRouter): string {
  const { faults } = router.world;
  const { mac, frequencyMHz, joined } = router;
  const isAccessPoint = router.wifi.network('mode') === 'ap';
  const widthMHz = faults.has('wide-channel') ? 40 : 20;
  const lines = [
    'phy#0',
    '\tInterface wlan0',
    '\t\tifindex 7',
    `\t\taddr ${mac}`,
    `\t\ttype ${isAccessPoint ? 'AP' : 'managed'}`,
  ];
  if (isAccessPoint || joined) {
    lines.push(
      `\t\tchannel ${(frequencyMHz - 2407) / 5} (${frequencyMHz} MHz), width: ${widthMHz} MHz, center1: ${frequencyMHz} MHz`,
    );
  }
  for (const station of [
    joined && router.peer.mac,
    isAccessPoint && faults.has('over-wifi') && COMPUTER_MAC,
  ]) {
    if (station)
      lines.push(`Station ${station} (on wlan0)`, '\tsignal:  \t-38 [-41, -41] dBm', '\tauthorized:\tyes');
  }
  return `${lines.join('\n')}\n`;
}
