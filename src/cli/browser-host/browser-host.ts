import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { PAGE_HEADERS } from '../../backend/page-headers.ts';
import { RENDERER_FOLDER } from '../../backend/shipped-files.ts';
import type { Endpoint } from '../../contract/client.ts';
import { replyOf } from '../../contract/errors.ts';
import { Failure } from '../../core/failure.ts';
import { isAddressedToLoopback, isAuthorised, newToken, urlOf } from './access.ts';
import { serveSocket } from './socket.ts';
import { Uploads } from './uploads.ts';

// An import would also load Node's whole HTTP client, which takes a fifth of the start-up.
const { createServer } = process.getBuiltinModule('node:http');

export interface BrowserHost {
  url: string;
  close(): void;
}

/** Serves the window's own renderer to a browser on this computer. */
export async function startBrowserHost(endpoint: Endpoint, port: number): Promise<BrowserHost> {
  const token = newToken();
  const uploads = new Uploads();
  const serveFile = sirv(RENDERER_FOLDER, { etag: true });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 512 * 2 ** 20 });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    if (request.method === 'GET' && isAddressedToLoopback(request)) return serveFile(request, response);
    if (request.method !== 'PUT' || !isAuthorised(request, token)) return response.writeHead(403).end();
    const reply = await replyOf(() =>
      uploads.receive(urlOf(request)?.searchParams.get('path') ?? '', request),
    );
    return response.setHeader('Content-Type', 'application/json').end(JSON.stringify(reply));
  }

  const server = createServer({ requestTimeout: 0 }, respond);
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (!isAuthorised(request, token)) socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    else sockets.handleUpgrade(request, socket, head, (accepted) => serveSocket(accepted, endpoint));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'another program is using it' : error.message;
    throw new Failure('conflict', `Cannot listen on port ${port}: ${cause}.`, 'Choose another with --port.');
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      uploads.clear();
    },
  };
}
