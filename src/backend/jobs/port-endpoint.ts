import type { MessagePort } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

/** Handed the bare port, comlink would listen for web events, for which Node loads its whole HTTP client. */
export function portEndpoint(port: MessagePort): Endpoint {
  return nodeEndpoint(port);
}
