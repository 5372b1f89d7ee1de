import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { browser, choosePath, expectAccessible, goTo, openApp } from '../support/browser.ts';
import { cliJson } from '../support/cli.ts';
import { describeWith } from '../support/requirements.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

describeWith([browser], 'Studies in the window', () => {
  it('keeps people and rooms, and withdraws a volunteer after saying what goes', async () => {
    const study = writeStudy(newStudyPath(), simulatedTakes());
    const { page } = await openApp({ study, screen: 'study' });
    const click = (name: string) => page.getByRole('button', { name, exact: true }).click();

    await click('Edit volunteer 1');
    await page.getByLabel('Code').fill('2');
    await click('Save');
    await page.getByRole('alert').getByText('There is already a volunteer “2”.').waitFor();
    await page.getByLabel('Code').fill('P01');
    await page.getByLabel('Height (cm)').fill('171');
    await page.getByLabel('Consent given on').fill('2026-12-01');
    await click('Save');
    await page.getByRole('row', { name: /P01.*171 cm.*2026-12-01.*12/ }).waitFor();
    await click('Edit lab');
    await page.getByLabel('Width (m)').fill('6.5');
    await page.getByLabel('Length (m)').fill('8');
    await click('Save');
    await click('Back up now');
    await page.getByText('Backed up').waitFor();
    await expectAccessible(page, 'study');

    await click('Withdraw volunteer 2');
    await page.getByRole('dialog').getByText('12 walks').waitFor();
    await page.getByRole('dialog').getByText('The same data inside the backup').waitFor();
    expect(await page.getByRole('button', { name: 'Erase for good' }).isDisabled()).toBe(true);
    await page.getByLabel('I understand').check();
    await expectAccessible(page, 'withdraw');
    await click('Erase for good');
    await page.getByText('Erased', { exact: true }).waitFor();
    const walks = await cliJson('walks', '--study', study);
    expect(new Set(walks.map((walk) => walk.volunteer))).toEqual(new Set(['P01', '3']));
  });

  it('starts another study, refuses a file that is none, and says so when the last one has gone', async () => {
    const { page, restart } = await openApp({ screen: 'review' });
    await page.getByText('No walks yet').waitFor();
    await expectAccessible(page, 'review-empty');
    const folder = join(scratchFolder(), 'studies');
    mkdirSync(folder);
    writeFileSync(join(folder, 'notes.walkwave'), 'Bring the long cable.');
    const fromMenu = async (study: string, item: string) => {
      await page.getByRole('button', { name: study }).click();
      await page.getByRole('menuitem', { name: item }).click();
    };

    await fromMenu('First study', 'Open a study');
    await expectAccessible(page, 'path-dialog');
    await choosePath(page, join(folder, 'notes.walkwave'));
    await page.getByRole('alert').getByText('is not a Walkwave study').waitFor();
    await fromMenu('First study', 'New study');
    await choosePath(page, join(folder, 'Corridor'));
    await page.getByRole('button', { name: 'Corridor' }).waitFor();

    rmSync(folder, { recursive: true });
    await restart();
    await page.getByRole('alert').getByText('There is no study at').waitFor();
    await expectAccessible(page, 'welcome');
    await page.getByRole('button', { name: 'First study' }).click();
    await goTo(page, 'Study');
  });
});
