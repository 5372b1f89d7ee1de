import { expect, it } from 'vitest';
import { browser, expectAccessible, openApp } from '../support/browser.ts';
import { cliJson } from '../support/cli.ts';
import { faultyStudy } from '../support/faulty-study.ts';
import { describeWith } from '../support/requirements.ts';

describeWith([browser], 'Audit', () => {
  it('shows each finding’s walks, applies fixes by keyboard, and undoes them', async () => {
    const { study, trueLabels } = faultyStudy();
    const { page } = await openApp({ study, screen: 'review' });
    const status = (text: string) => page.getByRole('status').getByText(text).waitFor();
    const choose = (name: string) =>
      page.getByRole('button', { name, exact: true, disabled: false }).press('Enter');
    await page.getByRole('img', { name: /^Heatmap/ }).waitFor();
    await page.keyboard.press('u');
    await status('Checked 37 walks: 3 findings');
    await expectAccessible(page, 'audit');

    await choose('Show 2 walks');
    await page.waitForURL(/ids=37%2C36/);
    await page.goBack();
    await choose('Swap up and down for volunteer 2');
    await status('2 findings');
    await choose('Relabel walk 1 as left');
    await status('1 finding');
    await choose('Exclude walk 37');
    await status('Checked 36 walks: no findings');
    await expectAccessible(page, 'audit-clean');
    expect((await cliJson('walks', '--study', study)).map(({ label }) => label)).toEqual(trueLabels);

    await choose('Undo: Exclude walk 37');
    await page.getByRole('heading', { name: 'Duplicate walks' }).waitFor();
  });
});
