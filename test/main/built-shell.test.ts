import { existsSync, readFileSync } from 'node:fs';
import { createRequire, registerHooks } from 'node:module';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { Bridge } from '../../src/contract/bridge.ts';
import { type Client, clientOf } from '../../src/contract/client.ts';
import type { BrowserWindow } from '../support/electron-stand-in.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

// Node's own loader, so that the bundles run exactly as they were built.
const require = createRequire(import.meta.url);
const standInUrl = new URL('../support/electron-stand-in.ts', import.meta.url).href;
const electron = require('../support/electron-stand-in.ts');
const { observed, app } = electron;
const home = scratchFolder();

// One launch, followed to its end.
describe('the built main and preload bundles', () => {
  let window: BrowserWindow;
  let bridge: Bridge<File>;
  let call: Client['call'];
  const fetchPage = (url: string) => observed.serve(new Request(url));
  const menuItem = (label: string) =>
    observed.menu.flatMap((menu) => menu.submenu ?? []).find((item) => item.label === label);

  beforeAll(async () => {
    vi.stubEnv('WALKWAVE_HOME', home);
    registerHooks({
      resolve: (name, context, next) => next(name === 'electron' ? standInUrl : name, context),
    });
    require('../../out/main/index.js');
    await vi.waitFor(() => expect(observed.menu, observed.messages.join()).not.toEqual([]), 30_000);
    [window] = observed.windows;
    // A sandboxed preload gets `require('electron')` and little else.
    runInNewContext(readFileSync(window.options.webPreferences.preload, 'utf8'), {
      require: (name) => ({ electron })[name],
      exports: {},
    });
    bridge = observed.exposed.get('walkwave');
    ({ call } = clientOf(bridge));
  });

  it('opens a sandboxed window on a first study', async () => {
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(existsSync(window.options.icon)).toBe(true);
    expect(observed.schemes).toMatchObject([
      { scheme: 'walkwave', privileges: { standard: true, secure: true } },
    ]);
    expect((await call('study.info')).path).toBe(join(home, 'First study.walkwave'));
    expect(bridge.pathOf(new File([], 'walks.zip'))).toBe('/dropped/walks.zip');
    expect(await bridge.choosePaths({ kind: 'save', title: 'Export' })).toEqual([]);
  });

  it('serves the page and all that it links to, and nothing else', async () => {
    const page = await fetchPage(window.loaded[0]);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
    expect(page.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
    const links = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(
      ([, link]) => new URL(link, window.loaded[0]).href,
    );
    const types = await Promise.all(
      links.map(async (link) => (await fetchPage(link)).headers.get('content-type')),
    );
    expect(new Set(types)).toEqual(new Set(['text/javascript', 'text/css', 'image/svg+xml']));
    for (const url of [
      'walkwave://app/..%2f..%2fpackage.json',
      'walkwave://app/../main/cli.js',
      'walkwave://other/index.html',
    ]) {
      expect((await fetchPage(url)).status).toBe(404);
    }
  });

  it('refuses other pages, pop-ups and permissions', async () => {
    const navigate = (url: string) => {
      const event = Object.assign(new Event('will-navigate', { cancelable: true }), { url });
      window.webContents.emit('will-navigate', event);
      return !event.defaultPrevented;
    };
    expect([navigate('https://example.com/'), navigate(window.loaded[0])]).toEqual([false, true]);
    for (const url of ['file:///etc/hosts', 'https://doi.org/10.3390/s23249726']) {
      expect(window.webContents.openWindow({ url })).toEqual({ action: 'deny' });
    }
    expect(observed.openedOutside).toEqual(['https://doi.org/10.3390/s23249726']);
    expect(observed.permits(null, 'media')).toBe(false);
    observed.senderUrl = 'https://example.com/';
    await expect(call('study.info')).rejects.toThrow('another page');
    observed.senderUrl = undefined;
  });

  it('opens the study that a second launch names, and runs jobs on it', async () => {
    const study = writeStudy(newStudyPath(), simulatedTakes({ repeats: 1 }));
    app.emit('second-instance', {}, [], '', { study });
    await expect.poll(() => menuItem('Open Recent').submenu[0].label).toBe(study);
    const [series] = await call('walks.read', { revisions: [1] });
    expect(series.iq).toHaveLength(100 * 448);
    expect(await call('study.check')).toEqual([]);

    app.emit('open-file', new Event('open-file'), join(home, 'missing.walkwave'));
    await expect.poll(() => observed.messages.pop()).toContain('There is no study');
    expect((await call('study.info')).path).toBe(study);
  });

  it('passes menu choices to the page', () => {
    const heard = vi.fn();
    bridge.onMenu(heard);
    menuItem('New Study…').click();
    expect(heard).toHaveBeenCalledExactlyOnceWith('new-study');
  });

  it('keeps capturing, and the computer awake, while a crashed page reloads', async () => {
    await call('capture.start');
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await expect.poll(() => window.loaded).toHaveLength(2);
    expect((await call('capture.state')).status).toBe('running');
    expect(observed.awake).toBe(true);
    expect(readFileSync(join(home, 'walkwave.log'), 'utf8')).toContain('The page crashed');
  });

  it('asks before quitting mid-walk, and closes the study first', async () => {
    const { path } = await call('study.info');
    await call('capture.cue', { label: 'left', durationS: 600 });
    window.close();
    await expect.poll(() => observed.messages.pop()).toBe('A walk is being recorded.');
    expect((await call('capture.state')).walk).not.toBeNull();

    observed.buttonPressed = 1;
    window.close();
    await expect.poll(() => observed.quit).toBe(true);
    expect([observed.awake, existsSync(`${path}-wal`)]).toEqual([false, false]);
  });
});
