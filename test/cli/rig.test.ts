import { describe, expect, it } from 'vitest';
import { systemClock } from '../../src/backend/clock.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { standInRouters } from '../support/rig.ts';
import { scratchFolder } from '../support/scratch.ts';

describe('walkwave preflight', () => {
  it('passes the simulated routers', async () => {
    expect(await cliJson('preflight', '--simulate')).toMatchObject({ ready: true, simulated: true });
  });

  it('fails with the cause and the remedy', async () => {
    const { status, stdout, stderr } = await runCli(['preflight', '--simulate', '--fault', 'no-device']);
    expect(status).toBe(1);
    expect(stderr).toContain('no CSI device');
    expect(stdout).toContain('Remedy: Flash');
  });

  it('never falls back on the simulated routers', async () => {
    expect(await runCli(['preflight'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--simulate'),
    });
  });

  it('refuses a password in an address without repeating it', async () => {
    const { status, stderr } = await runCli(['preflight', '--client', 'root:hunter2@127.0.0.1:1']);
    expect(status).not.toBe(0);
    expect(stderr).toContain('WALKWAVE_PASSWORD');
    expect(stderr).not.toContain('hunter2');
  });
});

it('walkwave rig saves settings, changes Wi-Fi and back, and forgets a host key', async () => {
  const { rig, settings, secrets } = await standInRouters(systemClock);
  const env = { WALKWAVE_HOME: scratchFolder(), WALKWAVE_PASSWORD: secrets.client };
  const printed = async (...args: string[]) => {
    const { stdout, stderr } = await runCli(['rig', ...args], env);
    return stdout + stderr;
  };
  const [accessPoint, client] = [settings.accessPoint, settings.client].map(
    ({ host, port }) => `${host}:${port}`,
  );

  expect(
    await printed('save', '--access-point', accessPoint, '--client', client, '--channel', '6'),
  ).toContain('not yet known');
  expect(await printed('apply')).toContain('joined, on 2437 MHz');
  expect(await printed('show')).toContain(rig.routers.client.hostKey.fingerprint);
  rig.setFault('changed-host-key', true);
  expect(await printed('restore')).toContain('host key has changed');
  await printed('forget-key', 'access-point');
  expect(await printed('restore')).toMatch(/radio0.channel +11 +6/);
});
