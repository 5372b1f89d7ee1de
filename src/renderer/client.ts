import type { Bridge, Desktop } from '../contract/bridge.ts';
import { clientOf, type Endpoint } from '../contract/client.ts';
import { createEventHub } from '../contract/event-hub.ts';
import { Observable } from './observable.ts';
import { socketEndpoint } from './socket-endpoint.ts';

declare global {
  interface Window {
    /** Set by the preload, so only in the Electron window. */
    walkwave?: Bridge<File>;
  }
}

export const connectionLost = new Observable(false);
export const desktop: Desktop<File> | undefined = window.walkwave;
const transport: Endpoint = window.walkwave ?? socketEndpoint(() => connectionLost.set(true));

// One subscription for the whole page, since Electron's bridge copies each event once for every listener.
const { emit, subscribe } = createEventHub();
transport.subscribe(({ name, payload }) => emit(name, payload));

export const endpoint: Endpoint = { request: (name, input) => transport.request(name, input), subscribe };
export const { call, on } = clientOf(endpoint);
