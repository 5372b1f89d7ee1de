import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { quote } from 'shlex';
import { APP_FOLDER } from '../backend/shipped-files.ts';
import { interruption } from './interrupt.ts';

/** A failure this early is a failure to open. A later one is a crash, which a browser should not hide. */
const LAUNCH_MS = 20_000;

const load = createRequire(import.meta.url);

/** Runs the Electron window until it is closed. Answers with why it could not be opened, or null if it was. */
export async function launchWindow(study: string | undefined): Promise<string | null> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return 'There is no display.';
  const downloadFault = process.env.ELECTRON_OVERRIDE_DIST_PATH ? null : installElectron();
  if (downloadFault !== null) return `Electron could not be downloaded: ${downloadFault}`;

  // Under plain Node the package gives the binary's path.
  const binary: string = load('electron');
  // Editors built on Electron leave this set in their terminals, and it would turn ours into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, [APP_FOLDER, ...(study ? [study] : [])], {
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const startedMs = performance.now();
  const launching = (): boolean => performance.now() - startedMs < LAUNCH_MS;
  let complaints = '';
  child.stderr.on('data', (chunk: Buffer) => {
    process.stderr.write(chunk);
    if (launching()) complaints += chunk;
  });
  let interrupted = false;
  void interruption().then(() => {
    interrupted = true;
    child.kill();
  });

  const [status] = await once(child, 'close').catch((error: Error) => [error.message]);
  if (status === 0 || interrupted) return null;
  if (launching()) return launchFault(binary, complaints, status ?? child.signalCode);
  throw new Error(`The window ended unexpectedly (${status ?? child.signalCode}).`);
}

/** Returns at once when the binary is already there. Answers with what went wrong, or null. */
function installElectron(): string | null {
  const installer = load.resolve('electron/install.js');
  const { status, stderr } = spawnSync(process.execPath, [installer], {
    encoding: 'utf8',
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  return status === 0 ? null : stderr.trim().split('\n')[0]!;
}

function launchFault(binary: string, complaints: string, status: unknown): string {
  if (/running as root/i.test(complaints))
    return 'Electron does not run as root. Start Walkwave as an ordinary user.';
  if (!/sandbox/i.test(complaints)) return `The window failed as it opened (${status}).`;
  const helper = quote(join(dirname(binary), 'chrome-sandbox'));
  return [
    "This system blocks Electron's sandbox, as Ubuntu 24.04 does. To allow it, run:",
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n');
}
