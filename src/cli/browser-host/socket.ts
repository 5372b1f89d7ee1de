import type { WebSocket } from 'ws';
import type { Endpoint } from '../../contract/client.ts';
import { type WireAnswer, type WireRequest, wire } from '../../contract/wire.ts';

/** Past this backlog the page is not keeping up, and loses preview frames. Stored packets are not affected. */
const MAX_BACKLOG_BYTES = 8e6;

export function serveSocket(socket: WebSocket, endpoint: Endpoint): void {
  const send = (answer: WireAnswer): void => socket.send(wire.encode(answer));
  const unsubscribe = endpoint.subscribe((event) => {
    if (event.name !== 'capture.packets' || socket.bufferedAmount < MAX_BACKLOG_BYTES) send({ event });
  });
  socket.on('close', unsubscribe);
  socket.on('error', () => socket.terminate());
  socket.on('message', async (bytes: Buffer) => {
    try {
      const { id, name, input }: WireRequest = wire.decode(bytes);
      send({ id, reply: await endpoint.request(name, input) });
    } catch {
      socket.close(1007, 'Not a Walkwave request');
    }
  });
}
