import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { browser, expectAccessible, goTo, openApp } from '../support/browser.ts';
import { describeWith } from '../support/requirements.ts';

const cue = (page: Page, name: string | RegExp) =>
  page.getByRole('region', { name: 'Cue' }).getByRole('heading', { name }).waitFor();
const verdict = (page: Page) => page.getByRole('status', { name: 'Last walk' });
const grid = async (page: Page) => {
  const rows = await page
    .getByRole('table', { name: 'Walks by volunteer' })
    .locator('tbody tr')
    .allInnerTexts();
  return rows.map((row) => row.trim().split(/\s+/).slice(1).join(' '));
};

/** Presses a key that starts a walk, and waits for the verdict on it. */
async function walk(page: Page, key: string) {
  await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Cancel' }).first().waitFor();
  await verdict(page)
    .getByText(/^(Saved|Flagged)$/)
    .waitFor();
}

/** The share of a waterfall's pixels that have been painted. */
const painted = (page: Page, name: string) =>
  page.getByRole('img', { name }).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, index) => index % 4 === 3 && value > 0).length / (data.length / 4);
  });

/** With the keyboard alone: Tab until the control has focus. */
async function tabTo(page: Page, name: RegExp) {
  const focused = () =>
    page.evaluate(() =>
      (document.activeElement.closest('label') ?? document.activeElement).textContent.slice(0, 60),
    );
  for (let presses = 0; !name.test(await focused()); presses++) {
    expect(presses, `Tab never reaches ${name}`).toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
}

async function toggleCable(page: Page) {
  await tabTo(page, /^Faults/);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await tabTo(page, /^The cable is pulled/);
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

// Walks take real time here.
vi.setConfig({ testTimeout: 240_000 });

describeWith([browser], 'the Capture screen', () => {
  it('goes from first launch to labelled walks, through a restart, to a trained model', async () => {
    const { page, restart } = await openApp();
    await cue(page, 'Not capturing');
    await expectAccessible(page, 'capture-first-launch');
    await page.getByRole('button', { name: '3 + 5 s' }).click();
    await page.getByLabel('Countdown (s)').fill('0.5');
    await page.getByLabel('Walk (s)').fill('3');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Start capturing' }).click();
    await cue(page, 'Ready');

    for (const key of ['ArrowLeft', 'ArrowRight', 'e']) await walk(page, key);
    await page.keyboard.press('2');
    await expect.poll(() => grid(page)).toEqual(['V1 1 1 0 0', 'V2 0 0 0 0']);
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp']) await walk(page, key);
    await expect.poll(() => grid(page)).toEqual(['V1 1 1 0 0', 'V2 1 1 1 0']);
    expect(await painted(page, 'Live amplitude')).toBeGreaterThan(0.5);
    expect(await painted(page, 'Live phase')).toBeGreaterThan(0.5);
    await page.getByText(/−\d+ dBm/).waitFor();
    await expectAccessible(page, 'capture-saved');

    await page.keyboard.press('Control+z');
    await expect.poll(() => grid(page)).toEqual(['V1 1 1 0 0', 'V2 1 1 0 0']);
    await page.keyboard.press('ArrowDown');
    await cue(page, /down/i);
    await page.keyboard.press('Escape');
    await cue(page, 'Ready');
    await page.keyboard.press('?');
    await page.getByRole('dialog').getByText('Record an empty take').waitFor();

    await restart('SIGKILL');
    await expect.poll(() => grid(page)).toEqual(['V1 1 1 0 0', 'V2 1 1 0 0']);
    await page.getByText('1 empty take').waitFor();
    await goTo(page, 'Models');
    await page.getByRole('button', { name: 'Train', exact: true }).click();
    expect(
      Number.parseFloat(await page.getByLabel('Accuracy', { exact: true }).textContent()),
    ).toBeGreaterThan(50);
  });

  it('calibrates a new room with one key, and retrains after the next walk', async () => {
    const { page } = await openApp();
    await cue(page, 'Not capturing');
    await page.keyboard.press('c');
    for (const direction of ['left', 'right', 'up', 'down']) await cue(page, `Walk ${direction}`);
    await page.getByText('Motion model of 4 simulated walks.').waitFor();
    await expectAccessible(page, 'capture-calibrated');
    await page.keyboard.press('Enter');
    await cue(page, 'Ready');
    await walk(page, 'ArrowUp');
    await page.getByText('Motion model of 5 simulated walks.').waitFor();
  });

  it('runs a protocol for two volunteers with no mouse, through a pulled link and a retake', async () => {
    const { page } = await openApp();
    await cue(page, 'Not capturing');
    await page.keyboard.press('g');
    await page.getByRole('dialog').waitFor();
    for (const value of ['A1, A2', 'Left; right,', '1', '1', '4', '0']) {
      await page.keyboard.press('Control+a');
      await page.keyboard.type(value);
      await page.keyboard.press('Tab');
    }
    await page.getByText('5 takes by 2 volunteers').waitFor();
    await expectAccessible(page, 'capture-plan');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await cue(page, 'Planned');
    await page.keyboard.press('Space');
    await cue(page, 'Next: left');
    await walk(page, 'Space');
    await cue(page, 'Next: right');
    await expectAccessible(page, 'capture-protocol');

    // The Faults button has focus beforehand, so that the cable is pulled well within the walk.
    await tabTo(page, /^Faults/);
    await page.keyboard.press('PageDown');
    await cue(page, 'Walk right');
    await toggleCable(page);
    await cue(page, 'Not saving');
    await verdict(page).getByText('The link was down').waitFor();
    await expectAccessible(page, 'capture-alarm');
    await toggleCable(page);
    await cue(page, 'Next: empty');
    await walk(page, 'r');
    await verdict(page)
      .getByText(/Right, \d+ packets/)
      .waitFor();

    await walk(page, 'Space');
    await page.getByText('Change to volunteer A2.').waitFor();
    await page.keyboard.press('p');
    await cue(page, 'Paused');
    await page.keyboard.press('Space');
    await cue(page, 'Next: left');
    await walk(page, 'Space');
    await walk(page, 'Space');
    await cue(page, 'All done');
    await expect.poll(() => grid(page)).toEqual(['A1 1 1 0 0', 'A2 1 1 0 0']);
    await page.getByText('5 of 5 takes').waitFor();
  });
});
