import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Vault } from '../../../../src/backend/context.ts';
import { listenTo, openRig, standInRouters } from '../../../support/rig.ts';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
const everythingIn = (folder: string) =>
  filesIn(folder)
    .map((file) => readFileSync(file, 'utf8'))
    .join();

const reversed = async (text: string) => [...text].reverse().join('');
const vault: Vault = { seal: reversed, unseal: reversed };

describe('rig settings', () => {
  it('start simulated with no host, and are remembered unless told otherwise', async () => {
    const { call, host } = openRig();
    expect((await call('rig.state')).settings).toMatchObject({
      kind: 'simulated',
      intervalMs: 50,
      accessPoint: { host: '' },
      client: { host: '' },
    });
    await call('rig.configure', { settings: { channel: 6 } });
    await call('rig.configure', { settings: { channel: 1 }, remember: false });
    expect((await openRig(host).call('rig.state')).settings.channel).toBe(6);
  });

  it.each([
    [{ client: { host: 'router.lan:22' } }, 'must not include the port'],
    [{ client: { host: 'http://router.lan' } }, 'a name or an address alone'],
    [{ intervalMs: 0 }, '0.2 ms or more'],
    [{ ssid: 'two\nlines' }, '1 to 32'],
  ])('refuse %j', async (settings, cause) => {
    await expect(openRig().call('rig.configure', { settings })).rejects.toThrow(cause);
  });

  it('cannot change under a capture, which no other use of the routers may disturb', async () => {
    const { settings, secrets } = await standInRouters();
    const { call, service, host } = openRig();
    await call('rig.configure', { settings, secrets });
    const source = await service.openSource();
    await listenTo(source).started;
    await expect(call('rig.configure', { settings: {} })).rejects.toThrow('The rig is capturing');
    await expect(call('rig.preflight')).rejects.toThrow('The rig is capturing');
    await expect(openRig(host).call('rig.preflight')).rejects.toThrow('Another Walkwave');
    await source.stop();
    expect((await call('rig.preflight')).ready).toBe(true);
  });
});

describe('secrets', () => {
  it.each([
    ['memory', {}],
    ['memory', { vault: { ...vault, seal: async () => null } }],
    ['protected', { vault }],
  ])('are kept in %s, and never shown, logged or written plainly', async (place, protection) => {
    const { settings, secrets } = await standInRouters();
    const told: unknown[] = [];
    const tell = (...things: unknown[]) => void told.push(things);
    const { call, on, host } = openRig({ ...protection, log: { info: tell, error: tell } });
    on('rig.state', tell);
    tell(await call('rig.configure', { settings, secrets }), await call('rig.preflight'));

    expect((await call('rig.state')).routers.client.secret).toBe(place);
    expect(JSON.stringify(told) + everythingIn(host.settingsFolder)).not.toContain(secrets.client);
    expect((await openRig(host).call('rig.preflight')).ready).toBe(place === 'protected');
  });

  it('are not offered to another address', async () => {
    const { settings, secrets } = await standInRouters();
    const { call } = openRig({ vault });
    await call('rig.configure', { settings, secrets });
    const other = (await standInRouters()).settings.client;
    const { routers } = await call('rig.configure', { settings: { ...settings, client: other } });
    expect([routers.accessPoint.secret, routers.client.secret]).toEqual(['protected', 'none']);
  });
});

describe('host keys', () => {
  it('are trusted at first use, and refused after a change until forgotten', async () => {
    const { rig, settings, secrets } = await standInRouters();
    const first = openRig({ vault });
    await first.call('rig.configure', { settings, secrets });
    await first.call('rig.showWifi');
    expect((await first.call('rig.state')).routers.accessPoint.hostKey).toBe(
      rig.routers.accessPoint.hostKey.fingerprint,
    );

    rig.setFault('changed-host-key', true);
    const { call } = openRig(first.host);
    await expect(call('rig.showWifi')).rejects.toThrow('access point’s host key has changed');
    await call('rig.forgetHostKey', { role: 'accessPoint' });
    expect((await call('rig.showWifi')).joinedOnMHz).toBe(2462);
  });

  it('match nothing once their file is damaged', async () => {
    const { settings, secrets } = await standInRouters();
    const { call, host } = openRig();
    await call('rig.configure', { settings, secrets });
    await call('rig.showWifi');
    for (const file of filesIn(join(host.settingsFolder, 'host-keys'))) writeFileSync(file, '');
    await expect(call('rig.showWifi')).rejects.toThrow('host key has changed');
  });
});
