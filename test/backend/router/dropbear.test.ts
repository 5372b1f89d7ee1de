import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, it } from 'vitest';
import { systemClock } from '../../../src/backend/clock.ts';
import { commandLine } from '../../../src/backend/router/scripts.ts';
import type { Packet } from '../../../src/core/csi/packet.ts';
import { AtherosFramer } from '../../../src/core/formats/atheros/framer.ts';
import { AtherosPackets } from '../../../src/core/formats/atheros/packets.ts';
import { senderOf } from '../../../src/core/formats/atheros/record.ts';
import { bootDropbear, dropbearRequirements, PASSWORD } from '../../support/dropbear.ts';
import { dataFile, describeWith, referenceData } from '../../support/requirements.ts';
import { listenTo, openRig } from '../../support/rig.ts';
import { scratchFolder } from '../../support/scratch.ts';

const RECEIVER_MAC = '02:00:00:00:00:aa';
const WIRELESS = `wireless.radio0=wifi-device
wireless.radio0.hwmode='11g'
wireless.radio0.disabled='1'
wireless.@wifi-iface[0]=wifi-iface
wireless.@wifi-iface[0].device='radio0'
wireless.@wifi-iface[0].key='their own key'
wireless.@wifi-iface[1]=wifi-iface
wireless.@wifi-iface[1].device='radio1'
wireless.@wifi-iface[2]=wifi-iface
wireless.@wifi-iface[2].device='radio0'
`;

/** A real log, with each length moved behind its record as the device has it. */
function realCapture(name: string) {
  const log = readFileSync(dataFile(`captures/atheros/${name}`));
  const parts: Buffer[] = [];
  for (let at = 0; at < log.length; at += 2 + log.readUInt16BE(at)) {
    parts.push(log.subarray(at + 2, at + 2 + log.readUInt16BE(at)), log.subarray(at, at + 2));
  }
  const records = new AtherosFramer({ framing: 'log', byteOrder: 'big' }).push(log);
  const { transmitter } = senderOf(records.find(({ payloadLength }) => payloadLength > 1000)!)!;
  const expected = JSON.parse(readFileSync(dataFile('captures/expected.json'), 'utf8'))[`atheros/${name}`];
  const fromFile = new AtherosPackets(() => {}, { transmitter }).decode(records);
  return { bytes: Buffer.concat(parts), transmitter, expected, fromFile };
}

const contentsOf = (packets: Packet[]) => packets.map(({ deviceUs, iq }) => `${deviceUs}: ${iq}`);

async function bootRig({
  mac = '02:00:00:00:00:bb',
  senders = ['sendData'],
  files = {},
  settings = {},
} = {}) {
  files = { 'etc/config/wireless': WIRELESS, 'etc/config/network': 'lan\n', ...files };
  const receiver = await bootDropbear({ mac: RECEIVER_MAC, peerMac: mac, files });
  const transmitter = await bootDropbear({ mac, peerMac: RECEIVER_MAC, senders, files });
  const rig = openRig({ clock: systemClock });
  const addresses = { kind: 'ssh' as const, accessPoint: receiver.address, client: transmitter.address };
  await rig.call('rig.configure', {
    settings: { ...addresses, ...settings },
    secrets: { accessPoint: PASSWORD, client: PASSWORD },
  });
  await transmitter.fitDevice();
  const calls = () => transmitter.read('tmp/calls').trim().split('\n');
  return { ...rig, receiver, transmitter, addresses, calls };
}

describeWith(
  [...dropbearRequirements, referenceData],
  'real Dropbear and BusyBox, replaying real captures',
  () => {
    it('stream a capture exactly, pacing the stock sender, and stop with nothing running', async () => {
      const { bytes, transmitter: mac, expected, fromFile } = realCapture('router-clean.dat');
      const { service, receiver, transmitter, calls } = await bootRig({ mac });
      const device = await receiver.fitDevice();
      const source = await service.openSource();
      const { packets, skipped, started } = listenTo(source);
      // By now the device has given an end of file, and been opened again.
      await expect.poll(() => calls().length).toBeGreaterThan(12);
      device.write(bytes);
      expect(await started).toMatchObject({
        sender: 'sendData',
        receiver: expect.stringContaining('WDR4300'),
      });
      await expect.poll(() => packets.length + skipped.length).toBe(expected.records);
      await source.stop();

      expect(contentsOf(packets)).toEqual(contentsOf(fromFile));
      expect(skipped).toEqual(Array(4).fill('sent twice'));
      expect(packets[0].deviceUs).toBe(expected.firstTimestampUs);
      expect(new Set(calls())).toEqual(
        new Set([
          'iw dev wlan0 set bitrates ht-mcs-2.4 8',
          `sendData wlan0 ${RECEIVER_MAC} 1`,
          'iw dev wlan0 set bitrates',
        ]),
      );
      expect([await receiver.running(), await transmitter.running()]).toEqual([[], []]);
    });

    it('clear what a dead connection left behind, and account for every record of a messy capture', async () => {
      const { bytes, transmitter: mac, expected, fromFile } = realCapture('router-messy.dat');
      const { service, receiver, transmitter, calls } = await bootRig({
        mac,
        senders: ['sendData', 'sendDatacontp'],
      });
      const device = await receiver.fitDevice();
      await receiver.exec(commandLine('read', []));
      await transmitter.exec(commandLine('send-timed', ['/root/sendDatacontp', 'wlan0', 'leftover', 1]));
      await expect.poll(calls).toContain('sendDatacontp wlan0 leftover 1 0');
      await expect.poll(() => receiver.output('cat /tmp/walkwave-read.pid')).toContain('CSI_dev');

      const source = await service.openSource();
      const { packets, skipped } = listenTo(source);
      await expect.poll(calls).toContain(`sendDatacontp wlan0 ${RECEIVER_MAC} 50000 0`);
      device.write(bytes);
      expect((await transmitter.running()).join()).not.toContain('leftover');
      await expect.poll(() => packets.length + skipped.length).toBe(expected.records);
      await source.stop();

      expect(skipped.filter((reason) => reason === 'with no CSI')).toHaveLength(
        expected.records - expected.recordsWithCsi,
      );
      expect(contentsOf(packets)).toEqual(contentsOf(fromFile));
      expect([await receiver.running(), await transmitter.running()]).toEqual([[], []]);
    });
  },
);

describeWith(dropbearRequirements, 'real Dropbear and BusyBox', () => {
  it('name a missing device and another reader, which is spared even if it has one of our old ids', async () => {
    const { call, receiver } = await bootRig();
    await receiver.exec('echo "$$ walkwave-read" > /tmp/walkwave-read.pid; exec dd of=/dev/null');
    await expect.poll(() => receiver.output('pidof dd')).toMatch(/\d/);
    const { checks } = await call('rig.preflight');
    expect(checks.filter(({ status }) => status === 'failed').map(({ id }) => id)).toEqual([
      'device',
      'other-readers',
    ]);
    expect(await receiver.output('pidof dd')).toMatch(/\d/);
  });

  it('apply Wi-Fi settings with the name kept as text, and restore the originals', async () => {
    const ssid = `it's "$HOME" \`x\` \\n; *`;
    const { call, transmitter, calls } = await bootRig({ settings: { ssid, channel: 8 } });
    expect(await transmitter.output(commandLine('show-wifi', []))).not.toContain('their own key');
    const report = await call('rig.applyWifi');
    expect(report.routers.map(({ hasBackup }) => hasBackup)).toEqual([true, true]);
    expect(calls().slice(0, 3)).toEqual([
      'uci delete wireless.@wifi-iface[2]',
      'uci delete wireless.@wifi-iface[0]',
      'uci set network.csi=interface',
    ]);
    expect(calls()).toEqual(
      expect.arrayContaining([
        `uci set wireless.csi.ssid=${ssid}`,
        'uci set wireless.csi.mode=sta',
        expect.stringMatching(/csi\.key=[\da-f]{32}$/),
        'wifi',
      ]),
    );
    expect(transmitter.read('etc/config/wireless')).not.toBe(WIRELESS);

    await call('rig.applyWifi');
    expect((await call('rig.restoreWifi')).routers[1].hasBackup).toBe(false);
    expect(transmitter.read('etc/config/wireless')).toBe(WIRELESS);
  });

  it('take an RSA key with its passphrase, and say what is wrong with any other login', async () => {
    const newKey = () =>
      ssh2.utils.generateKeyPairSync('rsa', {
        bits: 2048,
        passphrase: 'open',
        cipher: 'aes256-ctr',
        rounds: 1,
      });
    const key = newKey();
    const { call, addresses } = await bootRig({ files: { 'root/.ssh/authorized_keys': `${key.public}\n` } });
    const logIn = async (privateKey: string | null, secret: string) => {
      const keyFile = privateKey && join(scratchFolder(), 'id_rsa');
      if (keyFile) writeFileSync(keyFile, privateKey);
      const settings = { ...addresses, client: { ...addresses.client, keyFile } };
      await call('rig.configure', { settings, secrets: { client: secret } });
      return call('rig.showWifi');
    };
    expect((await logIn(key.private, 'open')).joinedOnMHz).toBe(2447);
    await expect(logIn(key.private, 'shut')).rejects.toThrow(/key file cannot be used.*passphrase/);
    await expect(logIn(key.public, '')).rejects.toThrow('key file cannot be used');
    await expect(logIn(newKey().private, 'open')).rejects.toThrow('client refused the key');
    await expect(logIn(null, 'wrong')).rejects.toThrow('client refused the password');
  });
});
