import type { Page } from 'playwright-core';

interface Internals {
  _connection: {
    toImpl(page: Page): {
      delegate: { _mainFrameSession: { _client: { send(method: string): Promise<unknown> } } };
    };
  };
}

/**
 * Playwright has Chromium send it a copy of every WebSocket message, which for a room's packets costs more
 * than training on them. It has no public way to stop that.
 */
export async function stopWatchingNetwork(page: Page): Promise<void> {
  const { delegate } = (page as unknown as Internals)._connection.toImpl(page);
  await delegate._mainFrameSession._client.send('Network.disable');
}
