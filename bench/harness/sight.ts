import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';

/** Something on the page: an element that matches a CSS selector, and a pattern for its text or label. */
export type Sight = readonly [selector: string, text?: RegExp];

const PATIENCE_MS = 90_000;
/** Nobody presses the next key sooner, and so the last one's work is not charged to it. */
const REST_MS = 100;

/** Answers with the page's time of the first frame to show it. Playwright's own waits poll too slowly. */
export async function untilShown(page: Page, sight: Sight): Promise<number> {
  const watch = await page.evaluateHandle(watchFor, { sight, patienceMs: PATIENCE_MS });
  return watch.evaluate(({ shownAtMs }) => shownAtMs);
}

/** Seconds on the page's own clock, from the key or click that `act` makes to the frame that shows the sight. */
export async function timeToSight(page: Page, sight: Sight, act: () => Promise<void>): Promise<number> {
  await sleep(REST_MS);
  const watch = await page.evaluateHandle(watchFor, { sight, patienceMs: PATIENCE_MS });
  if (await watch.evaluate(({ wasShown }) => wasShown)) throw new Error(`Shown already: ${sight.join(' ')}`);
  await act();
  return watch.evaluate(async ({ shownAtMs, actedAtMs }) => ((await shownAtMs) - (await actedAtMs)) / 1000);
}

/** Runs in the page. */
function watchFor({ sight: [selector, text = /^/], patienceMs }: { sight: Sight; patienceMs: number }): {
  wasShown: boolean;
  actedAtMs: Promise<number>;
  shownAtMs: Promise<number>;
} {
  const isShown = (): boolean =>
    [...document.querySelectorAll(selector)].some((element) =>
      [element.textContent, element.ariaLabel].some((words) => words !== null && text.test(words)),
    );
  const actedAtMs = new Promise<number>((resolve) => {
    for (const type of ['keydown', 'click'])
      addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true });
  });
  const shownAtMs = new Promise<number>((resolve, reject) => {
    const look = (): void => {
      if (!isShown()) return;
      observer.disconnect();
      // A timer set in a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    setTimeout(() => reject(new Error(`Never shown: ${selector} ${text}`)), patienceMs);
    look();
  });
  return { wasShown: isShown(), actedAtMs, shownAtMs };
}
