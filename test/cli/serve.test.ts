import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { wire } from '../../src/contract/wire.ts';
import { runCli, startCli } from '../support/cli.ts';
import { newStudyPath } from '../support/studio.ts';

async function serve() {
  const [line] = await once(createInterface(startCli(['serve', '--study', newStudyPath()]).stdout), 'line');
  return new URL(line);
}

const connect = (url: URL, search: string, origin: string) =>
  new WebSocket(`ws://${url.host}/${search}`, { origin });

it('answers only its own page, with the token of this launch', async () => {
  const [url, other] = [await serve(), await serve()];
  for (const [search, origin] of [
    ['', url.origin],
    [other.search, url.origin],
    [url.search, 'http://example.com'],
    [url.search, other.origin],
  ]) {
    await expect(once(connect(url, search, origin), 'open')).rejects.toThrow('403');
  }
  const [renamed] = await once(request(url, { headers: { host: 'example.com' } }).end(), 'response');
  expect(renamed.statusCode).toBe(403);

  const socket = connect(url, url.search, url.origin);
  await once(socket, 'open');
  socket.send(wire.encode({ id: 1, name: 'rooms.add', input: { name: ' ' } }));
  const [answer] = await once(socket, 'message');
  expect(wire.decode(answer)).toMatchObject({
    id: 1,
    reply: { ok: false, problem: { message: 'name: must not be blank' } },
  });
  socket.send('not a request');
  expect((await once(socket, 'close'))[0]).toBe(1007);
  expect((await fetch(url)).status).toBe(200);
});

it('keeps dropped files inside a folder of its own', async () => {
  const url = await serve();
  const put = (path: string, search = url.search) =>
    fetch(`${url.origin}/${search}&path=${path}`, {
      method: 'PUT',
      body: '1,2',
      headers: { origin: url.origin },
    });
  expect(readFileSync((await (await put('a/b.csv')).json()).value, 'utf8')).toBe('1,2');
  expect(await (await put('../b.csv')).json()).toMatchObject({ ok: false });
  expect((await put('b.csv', '?token=guess')).status).toBe(403);
});

it('names the cause when the port is taken or the file is no study', async () => {
  const { port } = await serve();
  expect(await runCli(['serve', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another program is using it'),
  });
  const notes = newStudyPath();
  writeFileSync(notes, 'Bring the long cable.');
  expect(await runCli(['serve', '--study', notes])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not a Walkwave study'),
  });
});
