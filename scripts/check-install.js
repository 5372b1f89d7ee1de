// Installs the last commit as a user would, from a tarball and from a git URL, and tries each copy.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'walkwave-install-'));
const env = { ...process.env, WALKWAVE_HOME: join(scratch, 'home') };
const run = (cwd, command, args, more = {}) =>
  execFileSync(command, args, {
    cwd,
    env: { ...env, ...more },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

async function tryInstall(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', ['install', '--loglevel=error', source]);
  const command = join(folder, 'node_modules', '.bin', 'walkwave');
  const walkwave = (line) => JSON.parse(run(folder, command, [...line.split(' '), '--json']));

  for (const label of ['left', 'right']) {
    const recorded = walkwave(
      `record --study a.walkwave --simulate --speed 10 --room lab --volunteer 1 --label ${label} --walks 3`,
    );
    assert.equal(recorded.walks, 3);
  }
  walkwave('export --study a.walkwave --format csv --out tree');
  assert.equal(walkwave('import tree --study b.walkwave').walks, 6);
  assert.equal(walkwave('train --study b.walkwave --out lab.model').trained, 6);
  assert.equal(walkwave('predict lab.model --study a.walkwave').tested, 6);
  assert.ok(walkwave('report --study b.walkwave --out report').files.some((file) => file.endsWith('.png')));
  await checkServes(folder, command);
  checkOpensWindow(folder, command);
  console.log(`From ${name}: records, exports, imports, trains, reports, serves and launches.`);
}

async function checkServes(cwd, command) {
  const server = spawn(command, ['serve', '--study', 'b.walkwave'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [url] = await once(createInterface(server.stdout), 'line', { signal: AbortSignal.timeout(60_000) });
    const [, script] = /src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.ok((await fetch(new URL(script, url))).ok);
  } finally {
    server.kill();
  }
}

/** With a stand-in for Electron's binary, which prints the app that it was asked to run. */
function checkOpensWindow(folder, command) {
  writeFileSync(join(folder, 'electron'), '#!/bin/sh\necho "$1"\n', { mode: 0o755 });
  const app = run(folder, command, [], { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder }).trim();
  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  assert.match(readFileSync(join(app, main), 'utf8'), /requestSingleInstanceLock/);
}

try {
  const gitUrl = `git+${pathToFileURL(process.cwd())}`;
  const tarball = run(scratch, 'npm', ['pack', '--loglevel=error', gitUrl]).trim().split('\n').at(-1);
  await tryInstall('tarball', join(scratch, tarball));
  await tryInstall('git', gitUrl);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
