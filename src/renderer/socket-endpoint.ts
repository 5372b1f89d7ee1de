import type { Endpoint } from '../contract/client.ts';
import type { Reply } from '../contract/errors.ts';
import { createEventHub } from '../contract/event-hub.ts';
import { type WireAnswer, wire } from '../contract/wire.ts';

const DISCONNECTED: Reply = {
  ok: false,
  problem: { code: 'unreachable', message: 'The connection to Walkwave was lost.' },
};

/** The backend, as the browser host serves it. The address that it printed carries the token. */
export function socketEndpoint(onLost: () => void): Endpoint {
  const socket = new WebSocket(`ws://${location.host}/${location.search}`);
  socket.binaryType = 'arraybuffer';
  const { emit, subscribe } = createEventHub();
  const waiting = new Map<number, (reply: Reply) => void>();
  const settled = Promise.withResolvers<void>();
  let lastId = 0;

  socket.onopen = () => settled.resolve();
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
    const answer: WireAnswer = wire.decode(new Uint8Array(data));
    if ('event' in answer) return emit(answer.event.name, answer.event.payload);
    waiting.get(answer.id)?.(answer.reply);
    waiting.delete(answer.id);
  };
  socket.onclose = () => {
    settled.resolve();
    for (const resolve of waiting.values()) resolve(DISCONNECTED);
    onLost();
  };

  return {
    subscribe,
    async request(name, input) {
      await settled.promise;
      if (socket.readyState !== WebSocket.OPEN) return DISCONNECTED;
      const id = ++lastId;
      socket.send(wire.encode({ id, name, input }) as Uint8Array<ArrayBuffer>);
      return new Promise((resolve) => waiting.set(id, resolve));
    },
  };
}
