import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { ScreenName } from '../../src/contract/screens.ts';
import { launchChromium, typePath } from './chromium.ts';
import { startCli } from './cli.ts';
import { scratchFolder } from './scratch.ts';

export { browser } from './chromium.ts';

async function serve(study: string | undefined, home: string) {
  const child = startCli(['serve', ...(study ? ['--study', study] : [])], { WALKWAVE_HOME: home });
  const errors = text(child.stderr);
  for await (const url of createInterface(child.stdout)) return { child, url };
  throw new Error(await errors);
}

/**
 * Opens the built studio in Chromium: at first launch, or on a study. The test fails if the page throws
 * or logs an error.
 */
export async function openApp({
  study,
  screen,
  home = scratchFolder(),
}: {
  study?: string;
  screen?: ScreenName;
  home?: string;
} = {}) {
  const instance = await launchChromium();
  const page = await instance.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  let server = await serve(study, home);
  onTestFinished(async () => {
    await instance.close();
    expect(faults).toEqual([]);
  });
  await page.goto(screen ? `${server.url}#/${screen}` : server.url);
  await page.getByRole('heading', { level: 1 }).waitFor();

  /** Ends the backend, starts another on the same files, and opens the page again. */
  async function restart(signal: NodeJS.Signals = 'SIGTERM') {
    // Whatever the page was still loading would fail, and count as its fault.
    await page.goto('about:blank');
    server.child.kill(signal);
    await once(server.child, 'exit');
    server = await serve(study, home);
    await page.goto(server.url);
  }
  return { page, home, restart };
}

export async function goTo(page: Page, screen: string) {
  await page.getByRole('navigation').getByRole('link', { name: screen }).click();
  await page.getByRole('heading', { level: 1, name: screen }).waitFor();
}

/** Answers the browser host's file chooser. */
export async function choosePath(page: Page, path: string) {
  await (await typePath(page, path)).click();
}

/** Checks the page with axe in both themes. With WALKWAVE_SCREENSHOTS set, also saves it there. */
export async function expectAccessible(page: Page, name: string) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
    await screenshot(page, `${name}-${colorScheme}`);
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }
}

async function screenshot(page: Page, name: string) {
  const folder = process.env.WALKWAVE_SCREENSHOTS;
  if (!folder) return;
  await page.screenshot({ path: join(folder, `${name}.png`) });
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.evaluate('new Promise((done) => setTimeout(done, 200))');
  await page.screenshot({ path: join(folder, `${name}-hd.png`) });
  await page.setViewportSize({ width: 1280, height: 720 });
}
