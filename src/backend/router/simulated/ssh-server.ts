import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import type { Connection, ParsedKey, Server, ServerChannel, ServerConfig } from 'ssh2';
import ssh2 from 'ssh2';
import { fingerprintOf } from '../host-keys.ts';

export const LOOPBACK = '127.0.0.1';

/** What each generation's Dropbear offers, less the group that Electron cannot compute. */
export const FIRMWARES = {
  '2017': {
    release: 'OpenWrt Designated Driver 50108',
    ident: 'dropbear_2016.74',
    hmac: ['hmac-sha1', 'hmac-md5'],
  },
  '2018': { release: 'OpenWrt SNAPSHOT', ident: 'dropbear', hmac: ['hmac-sha1', 'hmac-sha2-256'] },
} as const;

export type Firmware = keyof typeof FIRMWARES;

export interface HostKey {
  pem: string;
  fingerprint: string;
}

/** A short key, which is quick to make: it never leaves this process and loopback. */
export function newHostKey(): HostKey {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const pem = privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
  return { pem, fingerprint: fingerprintOf((ssh2.utils.parseKey(pem) as ParsedKey).getPublicSSH()) };
}

/** The machine behind an SSH server. */
export interface Machine {
  readonly firmware: Firmware;
  readonly hostKey: HostKey;
  accepts(user: string, password: string): boolean;
  exec(command: string, channel: ServerChannel): void;
}

/** A silent cable carries nothing, and tells neither end. */
export type Cable = 'plugged' | 'pulled' | 'silent';

/** A router's Dropbear, and the cable that leads to it. */
export class SshServer {
  readonly #machine: Machine;
  readonly #listener = createServer({ noDelay: true }, (socket) => this.#arrive(socket));
  readonly #sockets = new Set<Socket>();
  #unanswered: Socket[] = [];
  #cable: Cable = 'plugged';

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  get cable(): Cable {
    return this.#cable;
  }

  get port(): number {
    return (this.#listener.address() as AddressInfo).port;
  }

  async listen(): Promise<void> {
    await once(this.#listener.listen(0, LOOPBACK), 'listening');
  }

  setCable(cable: Cable): void {
    if (cable === this.#cable) return;
    this.#cable = cable;
    for (const socket of this.#sockets) {
      if (cable === 'pulled') socket.destroy();
      else if (cable === 'silent') socket.pause().cork();
      else if (!this.#unanswered.includes(socket)) socket.resume().uncork();
    }
    for (const socket of this.#unanswered.splice(0)) if (!socket.destroyed) this.#answer(socket);
  }

  async close(): Promise<void> {
    this.setCable('pulled');
    await once(this.#listener.close(), 'close');
  }

  #arrive(socket: Socket): void {
    this.#sockets.add(socket);
    socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
    if (this.#cable === 'pulled') socket.resetAndDestroy();
    else if (this.#cable === 'silent') this.#unanswered.push(socket);
    else this.#answer(socket);
  }

  #answer(socket: Socket): void {
    const { firmware, hostKey } = this.#machine;
    const { ident, hmac } = FIRMWARES[firmware];
    const config: ServerConfig = {
      hostKeys: [hostKey.pem],
      ident,
      algorithms: {
        kex: ['curve25519-sha256@libssh.org', 'diffie-hellman-group14-sha1'],
        serverHostKey: ['ssh-rsa'],
        cipher: ['aes128-ctr', 'aes256-ctr'],
        hmac: [...hmac],
        compress: ['none'],
      },
    };
    const server: Server = new ssh2.Server(config, (connection) => this.#serve(connection));
    server.injectSocket(socket);
  }

  #serve(connection: Connection): void {
    connection.on('error', () => {});
    connection.on('authentication', (attempt) => {
      if (attempt.method === 'password' && this.#machine.accepts(attempt.username, attempt.password))
        attempt.accept();
      else attempt.reject(['publickey', 'password']);
    });
    connection.on('session', (acceptSession) => {
      acceptSession().on('exec', (accept, _reject, { command }) => {
        this.#machine.exec(
          command,
          accept().on('error', () => {}),
        );
      });
    });
  }
}
