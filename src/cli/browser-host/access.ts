import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port, since an SSH tunnel may arrive on another. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Stops a site whose name has been pointed at this computer. */
export function isAddressedToLoopback({ headers }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(headers.host ?? '');
}

export function urlOf(request: IncomingMessage): URL | null {
  return URL.parse(request.url ?? '', 'http://localhost');
}

/** True only for our own page, opened from the address that this launch printed. */
export function isAuthorised(request: IncomingMessage, token: string): boolean {
  const [given, expected] = [
    Buffer.from(urlOf(request)?.searchParams.get('token') ?? ''),
    Buffer.from(token),
  ];
  return (
    isAddressedToLoopback(request) &&
    request.headers.origin === `http://${request.headers.host}` &&
    given.length === expected.length &&
    timingSafeEqual(given, expected)
  );
}
