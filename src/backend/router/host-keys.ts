import { createHash } from 'node:crypto';

/** The fingerprints that are trusted, by "host:port". */
export interface HostKeys {
  get(address: string): string | undefined;
  set(address: string, fingerprint: string): unknown;
  delete(address: string): unknown;
}

export function addressOf({ host, port }: { host: string; port: number }): string {
  return `${host.toLowerCase()}:${port}`;
}

/** As OpenSSH prints it. */
export function fingerprintOf(publicKey: Buffer): string {
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;
}
