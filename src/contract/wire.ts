import { Encoder } from 'cbor-x/index-no-eval';
import type { Reply } from './errors.ts';
import type { StudioEvent } from './events.ts';

/** What the browser host's WebSocket carries. */
export interface WireRequest {
  id: number;
  name: string;
  input: unknown;
}
export type WireAnswer = { id: number; reply: Reply } | { event: StudioEvent };

/** CBOR keeps typed arrays, so the renderer sees the same values as over Electron's IPC. */
export const wire = new Encoder({
  useRecords: false,
  mapsAsObjects: true,
  tagUint8Array: true,
  copyBuffers: true,
});
