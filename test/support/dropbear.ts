import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client, type ClientChannel } from 'ssh2';
import { expect, onTestFinished } from 'vitest';
import { program, type Requirement } from './requirements.ts';
import { freePort } from './rig.ts';
import { scratchFolder } from './scratch.ts';

const dropbear = program('dropbear', 'apt-get install dropbear-bin');
const busybox = program('busybox', 'apt-get install busybox');
const NAMESPACES = ['--mount', '--pid', '--fork', '--kill-child'];
const namespaces: Requirement = {
  path: spawnSync('unshare', [...NAMESPACES, 'true']).status === 0 ? 'unshare' : undefined,
  remedy: 'run as root on Linux, for mount and PID namespaces',
};
export const dropbearRequirements = [dropbear, busybox, namespaces];

export const PASSWORD = 'correct horse';
const FIXTURES = join(import.meta.dirname, '../fixtures/router');
/** Only programs that the routers' BusyBox has. */
const APPLETS = 'sh awk cat cp cut dd grep kill ln mkdir mkfifo mv pidof printf ps rm sed sleep tr'.split(
  ' ',
);

interface Fittings {
  mac: string;
  peerMac: string;
  /** Stand-ins from the fixtures, beside iw, uci and wifi. */
  senders?: string[];
  files?: Record<string, string>;
}

/** Real Dropbear and BusyBox, shut in a folder with their own processes. They end with the test. */
export async function bootDropbear(fittings: Fittings) {
  const root = layOut(fittings);
  const port = await freePort();
  const child = spawn('unshare', [...NAMESPACES, 'sh', join(FIXTURES, 'boot'), root, String(port)]);
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  child.stderr.on('data', (line) => {
    log += line;
  });
  await expect.poll(() => log).toContain('Not backgrounding');

  const client = new Client().connect({ host: '127.0.0.1', port, username: 'root', password: PASSWORD });
  await once(client, 'ready');
  client.on('error', () => {});
  const exec = (command: string, pty = false) =>
    new Promise<ClientChannel>((resolve, reject) => {
      client.exec(command, { pty }, (error, channel) => (error ? reject(error) : resolve(channel)));
    });
  const output = async (command: string) => text(await exec(command));

  return {
    address: { host: '127.0.0.1', port },
    exec,
    output,
    read: (path: string) => readFileSync(join(root, path), 'utf8'),
    /** The command lines of whatever reads or sends. */
    running: async () =>
      (await output('ps')).split('\n').filter((line) => /walkwave|dd if=|sendData/.test(line)),
    /**
     * Makes /dev/CSI_dev a raw terminal, which gives what is written to the result and, like the driver, an end
     * of file after a silence.
     */
    async fitDevice() {
      const channel = await exec(
        'busybox stty raw -echo -iexten min 0 time 5; ln -s $(busybox tty) /dev/CSI_dev; echo fitted; sleep 600',
        true,
      );
      await once(channel, 'data');
      return channel;
    },
  };
}

function layOut({ mac, peerMac, senders = [], files }: Fittings): string {
  const root = scratchFolder();
  const hash = execFileSync(busybox.path!, ['mkpasswd', '-m', 'sha256', PASSWORD]).toString().trim();
  const contents = {
    'etc/passwd': `root:${hash}:0:0:root:/root:/bin/sh\n`,
    'etc/group': 'root:x:0:\n',
    'etc/openwrt_release': "DISTRIB_DESCRIPTION='OpenWrt SNAPSHOT'\n",
    'etc/iw-dev': `phy#0\n\tInterface wlan0\n\t\taddr ${mac}\n\t\tchannel 8 (2447 MHz), width: 20 MHz, center1: 2447 MHz\n`,
    'etc/iw-stations': `Station ${peerMac} (on wlan0)\n\tauthorized:\tyes\n`,
    'tmp/sysinfo/model': 'TP-Link TL-WDR4300 v1\n',
    'tmp/calls': '',
    ...files,
  };
  for (const folder of ['bin', 'proc', 'dev/pts', 'root']) mkdirSync(join(root, folder), { recursive: true });
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  for (const [name, { path }] of Object.entries({ dropbear, busybox })) {
    cpSync(realpathSync(path!), join(root, 'bin', name));
    for (const library of spawnSync('ldd', [path!]).stdout.toString().match(/\/\S+/g) ?? []) {
      cpSync(realpathSync(library), join(root, library));
    }
  }
  for (const applet of APPLETS) symlinkSync('busybox', join(root, 'bin', applet));
  for (const name of ['iw', 'uci', 'wifi', ...senders]) {
    const target = join(root, name === 'sendDatacontp' ? 'root' : 'bin', name);
    cpSync(join(FIXTURES, name), target);
    chmodSync(target, 0o755);
  }
  execFileSync('dropbearkey', ['-t', 'rsa', '-s', '1024', '-f', join(root, 'etc/host-key')], {
    stdio: 'ignore',
  });
  return root;
}
