import type { Bridge, Desktop } from '../contract/bridge.ts';
import { clientOf, type Endpoint } from '../contract/client.ts';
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
export const endpoint: Endpoint = window.walkwave ?? socketEndpoint(() => connectionLost.set(true));
export const { call, on } = clientOf(endpoint);
