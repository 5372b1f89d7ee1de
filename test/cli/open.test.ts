import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isSupportedNode } from '../../bin/node-version.js';
import { runCli, startCli } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

/** The environment of a desktop whose Electron is this shell script. */
function desktopWith(script: string) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder };
}

/** Launches, checks that a browser is served, and answers with the reason given. */
async function reasonForBrowser(env: Record<string, string>) {
  const child = startCli([], env);
  const remarks = text(child.stderr);
  const [url] = await once(createInterface(child.stdout), 'line');
  expect(await (await fetch(url)).text()).toContain('<title>Walkwave</title>');
  child.kill();
  return remarks;
}

describe.runIf(process.platform === 'linux')('walkwave with no command', () => {
  it('opens the window, and serves no browser', async () => {
    const heard = join(scratchFolder(), 'heard');
    const env = {
      ...desktopWith(`echo "$1|$2|$ELECTRON_RUN_AS_NODE" > ${heard}`),
      ELECTRON_RUN_AS_NODE: '1',
    };
    expect(await runCli(['my study.walkwave'], env)).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(heard, 'utf8')).toBe(`${resolve()}|my study.walkwave|\n`);
  });

  it('serves a browser where there is no display', async () => {
    expect(await reasonForBrowser({ ...desktopWith('exit 0'), DISPLAY: '', WAYLAND_DISPLAY: '' })).toContain(
      'no display',
    );
  });

  it('prints the remedy where the sandbox is blocked', async () => {
    const reason = await reasonForBrowser(
      desktopWith('echo "The SUID sandbox helper binary was found" >&2; kill -TRAP $$'),
    );
    expect(reason).toMatch(/sudo chmod 4755 \S+chrome-sandbox/);
  });

  it.skipIf(existsSync('node_modules/electron/path.txt'))(
    'serves a browser where the download fails',
    async () => {
      const mirror = createServer((_request, response) => response.writeHead(404).end()).listen(
        0,
        '127.0.0.1',
      );
      onTestFinished(() => void mirror.close());
      await once(mirror, 'listening');
      const env = {
        DISPLAY: ':0',
        ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
        electron_config_cache: scratchFolder(),
      };
      expect(await reasonForBrowser(env)).toMatch(/could not be downloaded.*404/);
    },
  );

  it('does not take a mistyped verb for a study', async () => {
    expect(await runCli(['improt'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("'improt' is neither a command"),
    });
  });
});

it('needs Node 22.12', () => {
  expect(['20.20.2', '22.11.0', '22.12.0', '24.0.0'].map((version) => isSupportedNode(version))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
