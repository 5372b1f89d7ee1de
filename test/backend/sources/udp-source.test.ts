import { createSocket } from 'node:dgram';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PAPER_LAYOUT } from '../../../src/core/csi/layout.ts';
import { encodeRecord } from '../../../src/core/formats/atheros/encoder.ts';
import { freePort, listenTo, openRig } from '../../support/rig.ts';

const [OURS, ANOTHER] = ['02:00:00:00:00:01', '02:00:00:00:00:0a'];
const iq = Int16Array.from({ length: 448 }, (_, index) => index - 200);

async function udpRig(transmitterMac: string | null = null) {
  const rig = openRig();
  const port = await freePort('udp');
  await rig.call('rig.configure', {
    settings: { kind: 'udp', udp: { address: '127.0.0.1', port, transmitterMac } },
  });
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  onTestFinished(() => void socket.close());
  const send = (bytes: Uint8Array) => socket.send(bytes, port, '127.0.0.1');
  return { ...rig, send, port };
}

function datagram(sequence: number, transmitter = OURS) {
  const fields = { layout: PAPER_LAYOUT, iq, deviceUs: sequence * 5e4, rssiDbm: -40, channelMhz: 2462 };
  return encodeRecord({ ...fields, transmitter, sequence }, { framing: 'datagram', byteOrder: 'big' });
}

describe('recvCSI2 over UDP', () => {
  it('gives one transmitter’s packets, past cut-off datagrams, and reports silence', async () => {
    const { service, send } = await udpRig();
    const { packets, skipped, links, started } = listenTo(await service.openSource());
    await started;
    for (const bytes of [datagram(1), datagram(2).subarray(0, 300), datagram(3, ANOTHER), datagram(4)])
      send(bytes);
    await expect.poll(() => packets.map(({ sequence }) => sequence)).toEqual([1, 4]);
    expect(packets[1].iq).toEqual(iq);
    expect(skipped).toEqual(['that could not be framed', 'from another transmitter']);

    await expect.poll(() => links.at(-1)!.state).toBe('down');
    send(datagram(5));
    await expect.poll(() => links.map(({ state }) => state).slice(0, 3)).toEqual(['up', 'down', 'up']);
  });

  it('keeps to a named transmitter, however its MAC is typed', async () => {
    const { service, send } = await udpRig(' 02-00-00-00-00-0A');
    const { packets, started } = listenTo(await service.openSource());
    await started;
    for (const bytes of [datagram(1), datagram(2, ANOTHER)]) send(bytes);
    await expect.poll(() => packets.map(({ sequence }) => sequence)).toEqual([2]);
  });

  // Only Linux has a second loopback address without being asked.
  it.runIf(process.platform === 'linux')('keeps to the first computer that sends it CSI', async () => {
    const { service, send, port } = await udpRig();
    const { packets, skipped, started } = listenTo(await service.openSource());
    await started;
    const other = createSocket('udp4').bind(0, '127.0.0.2');
    onTestFinished(() => void other.close());
    other.send('Not a record', port, '127.0.0.1');
    await expect.poll(() => skipped).toEqual(['that could not be framed']);
    send(datagram(1));
    await expect.poll(() => packets).toHaveLength(1);
    other.send(datagram(2), port, '127.0.0.1');
    await expect.poll(() => skipped.at(-1)).toBe('from another receiver');
    send(datagram(3));
    await expect.poll(() => packets.map(({ sequence }) => sequence)).toEqual([1, 3]);
  });

  it('says when its port is taken', async () => {
    const { service, host } = await udpRig();
    await listenTo(await service.openSource()).started;
    await expect(listenTo(await openRig(host).service.openSource()).started).rejects.toThrow(
      'Another program is listening',
    );
  });

  it('is checked by the preflight', async () => {
    const { call, send } = await udpRig();
    expect((await call('rig.preflight')).checks[0]).toMatchObject({ id: 'records', status: 'failed' });
    let sequence = 0;
    const sending = setInterval(() => send(datagram(sequence++)), 5);
    const report = await call('rig.preflight').finally(() => clearInterval(sending));
    expect(report).toMatchObject({
      simulated: false,
      capture: { shape: '2x2x56', chainRssiDbm: [-40, -40] },
    });
  });
});
