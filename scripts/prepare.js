// Runs after every install, under whichever Node the user has, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isSupportedNode, NEEDS_NEWER_NODE } from '../bin/node-version.js';

const onWindows = process.platform === 'win32';
const toolchain = resolve('.toolchain', 'node');
const ownNode = onWindows ? join(toolchain, 'node.exe') : join(toolchain, 'bin', 'node');

function installOwnNode() {
  console.error(
    `Node.js ${process.versions.node} is too old for Walkwave, so Node.js 24 is going into .toolchain.`,
  );
  const create = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    toolchain,
    '--channel',
    'conda-forge',
    'nodejs=24',
  ];
  if (spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status === 0) return;
  console.error(`That needs micromamba, which is missing or failed.\n${NEEDS_NEWER_NODE}`);
  process.exit(1);
}

/** npm puts node_modules/.bin first on PATH, so every script then runs under it. */
function linkOwnNode() {
  const folder = resolve('node_modules', '.bin');
  mkdirSync(folder, { recursive: true });
  if (onWindows) return writeFileSync(join(folder, 'node.cmd'), `@"${ownNode}" %*\r\n`);
  rmSync(join(folder, 'node'), { force: true });
  symlinkSync(ownNode, join(folder, 'node'));
}

if (!isSupportedNode()) {
  if (!existsSync(ownNode)) installOwnNode();
  linkOwnNode();
}

// To stderr, because `npm pack` prints its result on stdout.
const build = spawnSync('npm run -s build', { shell: true, stdio: ['ignore', 2, 2] });
process.exit(build.status ?? 1);
