import { join } from 'node:path';
import { expect, it } from 'vitest';
import { browser, choosePath, expectAccessible, goTo, openApp } from '../support/browser.ts';
import { describeWith } from '../support/requirements.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

const openModels = (plan) =>
  openApp({ study: writeStudy(newStudyPath(), simulatedTakes(plan)), screen: 'models' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, label) => page.getByLabel(label, { exact: true });
const rowsOf = (page, table) => page.getByRole('table', { name: table }).locator('tbody tr');

describeWith([browser], 'the Models screen', () => {
  it('points a study with no walks to where they come from', async () => {
    const { page } = await openModels({ repeats: 0 });
    await page.getByRole('link', { name: 'Record walks' }).waitFor();
    await expectAccessible(page, 'models-empty');
  });

  it('gives a newcomer a model in one click, and finds it again after a restart', async () => {
    const { page, restart } = await openModels({ volunteers: ['1'], repeats: 2 });
    await press(page, 'Train');
    await page.getByText('There is only one volunteer').waitFor();
    await page.getByRole('heading', { name: 'Motion in lab Simulated' }).waitFor();
    const accuracy = await field(page, 'Accuracy').textContent();
    expect(Number.parseFloat(accuracy)).toBeGreaterThan(50);
    await page.getByRole('heading', { name: /Learning curve/ }).waitFor();
    await expectAccessible(page, 'models-newcomer');

    await restart();
    await goTo(page, 'Models');
    await page.getByText('model saved').waitFor();
    expect(await field(page, 'Accuracy').textContent()).toBe(accuracy);
  });

  it('shows honest scores, opens a cell in Review, and compares and reruns', async () => {
    const { page } = await openModels({ rooms: ['hall', 'lab'] });
    await field(page, 'Room').selectOption('lab');
    await page.getByRole('heading', { name: 'Nothing trained here yet' }).click();
    await page.keyboard.press('t');
    await page.getByRole('img', { name: 'Learning curve' }).waitFor();
    expect(await field(page, 'Score of each volunteer').getByRole('listitem').count()).toBe(3);
    for (const name of ['Shuffled walks', 'Unseen room', 'No-motion control']) {
      expect(await page.getByRole('listitem').filter({ hasText: name }).textContent()).toMatch(/\d% to \d/);
    }
    await expectAccessible(page, 'models-result');

    const cell = page.getByRole('button', { name: /Labelled left, predicted left/ });
    const count = Number(await cell.textContent());
    await cell.click();
    await page.getByText('Labelled left, predicted left').waitFor();
    expect(new URLSearchParams(page.url().split('?').at(-1)).get('ids').split(',')).toHaveLength(count);

    await goTo(page, 'Models');
    await field(page, 'Model').selectOption('SVM');
    await field(page, 'Cost C').fill('-1');
    await press(page, 'Train');
    await page.getByRole('alert').getByText(/cost/i).waitFor();
    await field(page, 'Cost C').fill('1');
    await press(page, 'Both');
    await press(page, 'Train');
    await page.getByRole('heading', { name: 'SVM (input both) in lab' }).waitFor();
    const accuracy = await field(page, 'Accuracy').textContent();

    await press(page, 'Past runs');
    for (const box of await page.getByLabel(/Compare run/).all()) await box.check();
    expect(await rowsOf(page, 'Comparison').first().textContent()).toContain(accuracy);
    await expectAccessible(page, 'models-runs');
    await page
      .getByRole('button', { name: /Rerun run/ })
      .first()
      .click();
    await page.getByRole('button', { name: 'Rerun', disabled: false }).waitFor();
    expect(await field(page, 'Accuracy').textContent()).toBe(accuracy);
    await press(page, 'Past runs');
    await expect.poll(() => rowsOf(page, 'Past runs').count()).toBe(3);
  });

  it('exports, deletes and imports a model', async () => {
    const { page } = await openModels({ volunteers: ['1'], repeats: 1 });
    const path = join(scratchFolder(), 'lab.wwmodel');
    await press(page, 'Train');
    await page.getByText('too few walks to test on').waitFor();
    await press(page, 'Saved models');
    await press(page, 'Export model 1');
    await choosePath(page, path);
    await page.getByText('Exported lab.wwmodel').waitFor();
    await press(page, 'Delete model 1');
    await press(page, 'Delete');
    await page.getByText('No models yet').waitFor();
    await press(page, 'Import a model');
    await choosePath(page, path);
    expect(await rowsOf(page, 'Saved models').textContent()).toMatch(
      /Motion.*lab.*Simulated.*Imported.*Current/,
    );
    await expectAccessible(page, 'models-saved');
  });

  it("draws a CNN's curve as it trains, cancels it, and then finishes a shorter one", async () => {
    const { page } = await openModels({ repeats: 2 });
    await field(page, 'Model').selectOption('1D-CNN');
    await field(page, 'Score on').selectOption('One random share');
    for (const [label, text] of Object.entries({ Filters: '4', Units: '8', Epochs: '2000' })) {
      await field(page, label).fill(text);
    }
    await press(page, 'Train');
    await page.getByText(/After \d+ epochs/).waitFor();
    await page.getByRole('img', { name: 'Training loss by epoch' }).waitFor();
    await press(page, 'Cancel');
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    await page.getByRole('heading', { name: 'Nothing trained here yet' }).waitFor();

    await field(page, 'Epochs').fill('5');
    await press(page, 'Train');
    await page.getByText(/Run 1 .*backend: (wasm|webgl|webgpu)/).waitFor();
    await page.getByText('After 5 epochs').waitFor();
    await expectAccessible(page, 'models-cnn');
  });
});
