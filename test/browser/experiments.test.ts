import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { browser, choosePath, expectAccessible, openApp } from '../support/browser.ts';
import { describeWith } from '../support/requirements.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

const openExperiments = (plan) =>
  openApp({ study: writeStudy(newStudyPath(), simulatedTakes(plan)), screen: 'experiments' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

describeWith([browser], 'the Experiments screen', () => {
  it('runs the whole paper by one click, writes the report, reruns and compares', async () => {
    const { page } = await openExperiments({ repeats: 2, durationS: 2 });
    await expect
      .poll(() => page.getByLabel('CNN').innerText())
      .toMatch(/In the comparison \(about \d+ minutes? more\)/);
    await expectAccessible(page, 'experiments-empty');

    await button(page, 'Run the whole paper').click();
    const folder = scratchFolder();
    await button(page, 'Write the report…').click();
    await choosePath(page, folder);
    await page.getByText('The report is ready').waitFor();
    const shown = await page
      .getByRole('table', { name: 'Classifiers and inputs, lab' })
      .locator('td small')
      .first()
      .innerText();
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain(shown);
    await page.getByText('Simulated', { exact: true }).first().waitFor();
    await expectAccessible(page, 'experiments');

    await button(page, 'Rerun').click();
    await page.getByLabel('Compare with').selectOption('1');
    await button(page, 'Training share').click();
    await page.getByRole('columnheader', { name: 'Motion, simulated run 1' }).waitFor();
    await button(page, 'Run the whole paper').waitFor();
    await expectAccessible(page, 'experiments-compared');

    await button(page, 'Delete this run').click();
    await button(page, 'Delete').click();
    await page.getByLabel('Compare with').waitFor({ state: 'detached' });
  });

  it('keeps the finished trials of a cancelled run, and offers to go on', async () => {
    const { page } = await openExperiments({ volunteers: ['1'], repeats: 2, durationS: 1 });
    await button(page, 'Settings…').click();
    await page.getByLabel('CNN epochs').fill('2000');
    await page.getByLabel('Seeds', { exact: true }).fill('2');
    await expectAccessible(page, 'experiments-settings');
    await button(page, 'Apply').click();
    await page.getByLabel('CNN').selectOption('all');
    await button(page, 'Run the whole paper').click();
    await page.getByRole('progressbar', { name: /1D-CNN/ }).waitFor();
    await button(page, 'Cancel').click();
    await page.getByText(/This run was stopped after [1-9]\d* of/).waitFor();
    await page.getByRole('rowheader', { name: 'Motion' }).waitFor();
    await button(page, 'Go on').click();
    await page.getByRole('progressbar', { name: /1D-CNN/ }).waitFor();
  });

  it('says why one label is not enough', async () => {
    const { page } = await openExperiments({ labels: ['left'], durationS: 1 });
    await button(page, 'Run the whole paper').click();
    expect(await page.getByRole('alert').innerText()).toContain('the one label “left”');
  });
});
