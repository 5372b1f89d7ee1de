import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { mirroredSubcarriers } from '../../src/core/csi/layout.ts';
import { capitalised } from '../../src/core/words.ts';
import { browser, choosePath, expectAccessible, goTo, openApp } from '../support/browser.ts';
import { cliJson } from '../support/cli.ts';
import { captureFile } from '../support/detection/capture-file.ts';
import { emptyRoom, simulatedSession } from '../support/detection/simulated-session.ts';
import { describeWith } from '../support/requirements.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

async function openWithModel() {
  const study = writeStudy(newStudyPath(), [
    ...simulatedTakes(),
    ...simulatedTakes({ rooms: ['hall'], volunteers: ['1'], repeats: 1 }),
  ]);
  await cliJson('train', '--study', study, '--room', 'lab', '--out', join(scratchFolder(), 'lab.wwmodel'));
  return { study, ...(await openApp({ study, screen: 'live' })) };
}

const column = (page: Page, number: number) =>
  page.getByRole('table', { name: 'Events' }).locator(`td:nth-child(${number})`).allInnerTexts();

async function replay(page: Page, path: string, speed: string) {
  await page.getByRole('button', { name: 'File', exact: true }).click();
  await page.getByRole('button', { name: speed }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await choosePath(page, path);
}

describeWith([browser], 'the Live screen', () => {
  it('asks for a model first', async () => {
    const { page } = await openApp({ screen: 'live' });
    await page.getByRole('link', { name: 'Train a model' }).waitFor();
    await expectAccessible(page, 'live-empty');
  });

  it('replays a file, takes corrections by key, and keeps and exports the log', async () => {
    const { page, study, restart } = await openWithModel();
    const { packets, walks } = simulatedSession(5);
    const directions = walks.map(({ label }) => capitalised(label)).reverse();
    const arrow = page.getByRole('status', { name: 'Direction' });
    await replay(page, captureFile(packets), '4×');
    await expect.poll(() => column(page, 2), { timeout: 90_000 }).toEqual(directions);
    await page.getByRole('button', { name: 'Start' }).waitFor();
    expect(await arrow.innerText()).toMatch(new RegExp(`${directions[0]}\\s+\\d+% confident`));
    expect(await page.getByText('Replayed', { exact: true }).count()).toBe(2);

    await page.keyboard.press('Space');
    await expect.poll(async () => (await column(page, 4))[0]).toContain('Confirmed');
    await expectAccessible(page, 'live-replay');
    await page.keyboard.press('j');
    await page.keyboard.press('e');
    await arrow.getByText(/Corrected from/).waitFor();
    await page.keyboard.press('Control+z');
    await expect.poll(async () => (await column(page, 4))[1]).toBe('');
    const kept = (await cliJson('walks', '--study', study)).filter(({ origin }) => origin === 'replayed');
    expect(kept).toMatchObject([{ label: walks[4].label, room: 'lab' }]);

    await restart();
    await goTo(page, 'Live');
    await expect.poll(() => column(page, 2)).toEqual(directions);
    const path = join(scratchFolder(), 'events.csv');
    await page.getByRole('button', { name: 'Export events' }).click();
    await choosePath(page, path);
    await page.getByText('Exported').waitFor();
    expect(readFileSync(path, 'utf8').match(/,replayed,lab,/g)).toHaveLength(5);
  });

  it('follows the simulated volunteer over SSH, also while another screen is open', async () => {
    const { page } = await openWithModel();
    await page.getByLabel('Room', { exact: true }).selectOption('hall');
    await page.getByText('belongs to “lab”, not to “hall”').waitFor();
    await expectAccessible(page, 'live-other-room');
    await page.getByLabel('Room', { exact: true }).selectOption('lab');
    await page.getByRole('button', { name: 'Start' }).click();
    const walked = (await page.getByText(/Last set off/).innerText()).split(' ').at(-1)!;
    await goTo(page, 'Study');
    await goTo(page, 'Live');
    await expect.poll(async () => (await column(page, 2)).at(-1)).toBe(capitalised(walked));
    await expectAccessible(page, 'live-rig');
    await page.keyboard.press('s');
    await page.getByRole('button', { name: 'Start' }).waitFor();
    await expect.poll(() => page.getByLabel('Room', { exact: true }).isEnabled()).toBe(true);
  });

  it('says why a file is of no use', async () => {
    const { page } = await openWithModel();
    const layout = { tx: 1, rx: 2, subcarriers: mirroredSubcarriers(1, 28) };
    await replay(page, captureFile(emptyRoom(3, { layout })), '8×');
    await page
      .getByRole('alert')
      .getByText(/2x2x56.*these are 1x2x56/)
      .waitFor();
    await page.getByRole('button', { name: 'Start' }).waitFor();
    await expectAccessible(page, 'live-unfit');
  });
});
