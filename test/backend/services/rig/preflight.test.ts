import { describe, expect, it } from 'vitest';
import type { CheckId, PreflightReport } from '../../../../src/contract/features/rig.ts';
import type { Fault } from '../../../../src/core/simulation/faults.ts';
import { freePort, openRig } from '../../../support/rig.ts';

const troubles = ({ checks }: PreflightReport) =>
  checks.filter(({ status }) => status === 'failed' || status === 'warning');

const DIAGNOSES: [Fault, CheckId, 'failed' | 'warning', RegExp][] = [
  ['wrong-password', 'login', 'failed', /access point refused the password/],
  ['changed-host-key', 'login', 'failed', /host key has changed/],
  ['pulled-link', 'login', 'failed', /cannot be reached/],
  ['same-router', 'two-routers', 'failed', /one router/],
  ['over-wifi', 'cable', 'warning', /over their own Wi-Fi/],
  ['no-device', 'device', 'failed', /no CSI device .* access point/],
  ['unpatched-sender', 'device', 'failed', /no CSI device .* client/],
  ['no-sender', 'sender', 'failed', /client has neither sendData/],
  ['second-reader', 'other-readers', 'failed', /already running 1 program/],
  ['not-associated', 'association', 'failed', /has not joined/],
  ['wide-channel', 'channel', 'warning', /40 MHz wide/],
  ['send-fails', 'sending', 'failed', /Send failed/],
  ['deaf-chip', 'records', 'failed', /Archer C7 v5\) reports none/],
  ['unknown-format', 'format', 'failed', /neither byte order/],
  ['wrong-lengths', 'lengths', 'warning', /bytes belonged to no record/],
  ['junk', 'lengths', 'warning', /bytes belonged to no record/],
  ['empty-records', 'csi', 'failed', /Records arrive, but .* with no CSI/],
  ['heavy-loss', 'loss', 'failed', /of the 20 asked for: [67]\d% are missing/],
  ['changing-shape', 'shape', 'warning', /of 2x2x56 and \d+ of 1x2x56/],
  ['odd-record', 'odd-records', 'warning', /unexpected number of streams/],
  ['loose-antenna', 'antennas', 'warning', /chain 1 at -6\d dBm/],
  ['stuck-clock', 'clock', 'warning', /same timestamp/],
];

describe('preflight', () => {
  it.each(['2017', '2018'] as const)('passes sound routers with the %s firmware', async (firmware) => {
    const { call } = openRig();
    await call('rig.configure', { settings: { simulated: { firmware }, transmitter: 'accessPoint' } });
    const report = await call('rig.preflight');
    expect(report.checks.filter(({ status }) => status !== 'passed')).toEqual([]);
    expect(report).toMatchObject({ ready: true, simulated: true, capture: { shape: '2x2x56' } });
    expect(report.capture!.rateHz).toBeGreaterThan(17);
    expect(report.routers[0].firmware).toMatch(firmware === '2017' ? 'Designated Driver' : 'SNAPSHOT');
  });

  it.each(DIAGNOSES)('names the cause of %s', async (fault, id, status, cause) => {
    const { call } = openRig();
    await call('rig.setFault', { fault });
    const report = await call('rig.preflight');
    expect(troubles(report)).toContainEqual(
      expect.objectContaining({
        id,
        status,
        finding: expect.stringMatching(cause),
        remedy: expect.any(String),
      }),
    );
    if (status === 'failed') expect(report.ready).toBe(false);
  });

  it('reads either byte order, and says which', async () => {
    const { call } = openRig();
    await call('rig.setFault', { fault: 'little-endian' });
    const report = await call('rig.preflight');
    expect(troubles(report)).toEqual([]);
    expect(report.checks.find(({ id }) => id === 'format')!.finding).toContain('little-endian');
  });

  it('passes again once a fault is switched off', async () => {
    const { call } = openRig();
    await call('rig.setFault', { fault: 'no-device' });
    expect((await call('rig.preflight')).ready).toBe(false);
    await call('rig.setFault', { fault: 'no-device', on: false });
    expect(troubles(await call('rig.preflight'))).toEqual([]);
  });

  it('refuses an interval that the stock sender cannot keep', async () => {
    const { call } = openRig();
    await call('rig.configure', { settings: { intervalMs: 1, simulated: { timedSender: false } } });
    expect(troubles(await call('rig.preflight'))).toMatchObject([{ id: 'sender', status: 'failed' }]);
  });

  it('names a router that has no address, and one that does not answer', async () => {
    const { call } = openRig();
    await call('rig.configure', { settings: { kind: 'ssh' } });
    expect(troubles(await call('rig.preflight'))[0].finding).toBe('The access point has no address.');

    const nobody = { host: '127.0.0.1', port: await freePort() };
    await call('rig.configure', { settings: { kind: 'ssh', accessPoint: nobody, client: nobody } });
    expect(troubles(await call('rig.preflight'))[0].finding).toMatch('Nothing accepts SSH');
  });
});
