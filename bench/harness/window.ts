import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Browser, Locator, Page } from 'playwright-core';
import { WebSocket } from 'ws';
import { callThrough } from '../../src/contract/client.ts';
import type { Reply } from '../../src/contract/errors.ts';
import type { ScreenName } from '../../src/contract/screens.ts';
import { type WireAnswer, wire } from '../../src/contract/wire.ts';
import { launchChromium } from '../../test/support/chromium.ts';
import { BIN } from './command-line.ts';
import { scratchFolder } from './scratch.ts';
import { type Sight, timeToSight, untilShown } from './sight.ts';
import { stopWatchingNetwork } from './unwatched-network.ts';

/** The built studio in Chromium, on the browser host. */
export class StudioWindow {
  readonly page: Page;
  readonly #browser: Browser;
  readonly #home = scratchFolder();
  #server: ChildProcess | undefined;
  #url = '';

  /** A browser with an empty cache, and no studio yet. */
  static async launch(): Promise<StudioWindow> {
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await stopWatchingNetwork(page);
    return new StudioWindow(browser, page);
  }

  private constructor(browser: Browser, page: Page) {
    this.#browser = browser;
    this.page = page;
  }

  /** Starts the backend, on a study or as at first launch, and loads the page until it shows `usable`. */
  async open(study: string | null, screen: ScreenName, usable: Sight): Promise<void> {
    this.#server = spawn(process.execPath, [BIN, 'serve', ...(study ? ['--study', study] : [])], {
      env: { ...process.env, WALKWAVE_HOME: this.#home.path('home') },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const { value: url } = await createInterface(this.#server.stdout!)[Symbol.asyncIterator]().next();
    this.#url = url;
    await this.page.goto(`${url}#/${screen}`, { waitUntil: 'commit' });
    await this.until(usable);
  }

  async close(): Promise<void> {
    await this.page.goto('about:blank');
    if (this.#server?.kill()) await once(this.#server, 'exit');
  }

  until(sight: Sight): Promise<unknown> {
    return untilShown(this.page, sight);
  }

  /** Seconds from the key to the frame that shows its result. */
  press(key: string, result: Sight): Promise<number> {
    return timeToSight(this.page, result, () => this.page.keyboard.press(key));
  }

  /** The same for a click, on the button of this name or on any element. */
  click(target: string | RegExp | Locator, result: Sight): Promise<number> {
    const isName = typeof target === 'string' || target instanceof RegExp;
    const element = isName ? this.page.getByRole('button', { name: target, exact: true }) : target;
    return timeToSight(this.page, result, () => element.click());
  }

  /** For setting up. Each call has its own connection, so that the backend has no second listener to feed. */
  readonly call = callThrough(async (name, input) => {
    const socket = new WebSocket(this.#url, { origin: new URL(this.#url).origin });
    await once(socket, 'open');
    socket.send(wire.encode({ id: 1, name, input }));
    return new Promise<Reply>((resolve) =>
      socket.on('message', (bytes: Buffer) => {
        const answer: WireAnswer = wire.decode(bytes);
        if ('reply' in answer) resolve(answer.reply);
      }),
    ).finally(() => socket.close());
  });

  async [Symbol.asyncDispose](): Promise<void> {
    await this.close();
    await this.#browser.close();
    this.#home[Symbol.dispose]();
  }
}
