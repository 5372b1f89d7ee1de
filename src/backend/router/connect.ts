import type { Algorithms } from 'ssh2';
import { ROLE_NAMES, type Role } from '../../contract/features/rig.ts';
import { Failure } from '../../core/failure.ts';
import { addressOf, fingerprintOf, type HostKeys } from './host-keys.ts';
import { Router } from './router.ts';

export interface Login {
  role: Role;
  host: string;
  port: number;
  user: string;
  privateKey: string | null;
  /** The key's passphrase, or without a key the password. */
  secret: string;
}

/**
 * Each list has what the 2017 firmware needs. ssh2 throws at any name that the runtime lacks, so these keep
 * to what Electron's BoringSSL has: no chacha20, no group 1, and none of the large groups, which it is slow at.
 */
const ALGORITHMS: Algorithms = {
  kex: [
    'curve25519-sha256',
    'curve25519-sha256@libssh.org',
    'diffie-hellman-group14-sha256',
    'diffie-hellman-group14-sha1',
  ],
  serverHostKey: ['rsa-sha2-256', 'ecdsa-sha2-nistp256', 'ssh-rsa'],
  cipher: ['aes128-ctr', 'aes256-ctr'],
  hmac: ['hmac-sha2-256', 'hmac-sha1'],
};

const LOGIN_TIMEOUT_MS = 10_000;
const KEEPALIVE_MS = 3000;

/** Trusts the host key at an address once a login there has worked, and from then on refuses any other. */
export async function connect(login: Login, hostKeys: HostKeys, signal: AbortSignal): Promise<Router> {
  const { default: ssh2 } = await import('ssh2');
  signal.throwIfAborted();
  const { host, port, user, privateKey, secret } = login;
  const trusted = hostKeys.get(addressOf(login));
  const client = new ssh2.Client();
  const abandon = (): void => void client.destroy();
  let offered = '';
  signal.addEventListener('abort', abandon);
  try {
    await new Promise<void>((resolve, reject) => {
      client.on('ready', resolve).on('error', reject);
      client.on('close', () => reject(new Error('the connection was closed')));
      client.connect({
        host,
        port,
        username: user,
        ...(privateKey === null ? { password: secret } : { privateKey, passphrase: secret }),
        algorithms: ALGORITHMS,
        readyTimeout: LOGIN_TIMEOUT_MS,
        keepaliveInterval: KEEPALIVE_MS,
        hostVerifier(key: Buffer): boolean {
          offered = fingerprintOf(key);
          return offered === (trusted ?? offered);
        },
      });
    });
    if (!trusted) hostKeys.set(addressOf(login), offered);
    client.setNoDelay(true);
    return new Router(login.role, offered, client);
  } catch (error) {
    abandon();
    signal.throwIfAborted();
    throw trusted && offered && offered !== trusted
      ? changedKey(login, offered)
      : loginFailure(login, error as LoginError);
  } finally {
    signal.removeEventListener('abort', abandon);
  }
}

type LoginError = NodeJS.ErrnoException & { level?: string };

function changedKey({ role }: Login, offered: string): Failure {
  return new Failure(
    'refused',
    `The ${ROLE_NAMES[role]}’s host key has changed, to ${offered}. No password was sent.`,
    'If that router was reset, reflashed or swapped, forget its old host key. If not, another machine has its address.',
  );
}

/** These messages can end up in a study, as the reason for a gap, so they name no host. */
function loginFailure({ role, privateKey }: Login, { level, code, message }: LoginError): Failure {
  const name = ROLE_NAMES[role];
  if (level === 'client-authentication') {
    return privateKey === null
      ? new Failure('refused', `The ${name} refused the password.`, 'Enter the router’s root password again.')
      : new Failure(
          'refused',
          `The ${name} refused the key.`,
          'Use an RSA key, and add its public half to /etc/dropbear/authorized_keys on the router.',
        );
  }
  if (message.includes('privateKey')) {
    return new Failure(
      'bad-input',
      `The ${name}’s key file cannot be used: ${message.replace('Cannot parse privateKey: ', '')}.`,
      'Choose the private half of an OpenSSH or PEM key, and give its passphrase if it has one.',
    );
  }
  if (level === 'handshake') {
    return new Failure(
      'refused',
      `The ${name} and Walkwave share no SSH algorithm (${message}).`,
      'Check that this address is the router’s.',
    );
  }
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return new Failure(
      'unreachable',
      `The ${name}’s host name is not known.`,
      'Check its spelling, or give the IP address.',
    );
  }
  if (code === 'ECONNREFUSED') {
    return new Failure(
      'unreachable',
      `Nothing accepts SSH at the ${name}’s address and port.`,
      'Check both, and plug into a LAN socket: the routers refuse SSH on WAN. A router takes a minute to boot.',
    );
  }
  return new Failure(
    'unreachable',
    `The ${name} cannot be reached (${code ?? message}).`,
    'Check its power, cable and address, and that this computer is on its subnet. On macOS, allow Walkwave to use the local network.',
  );
}
