import { expect, it } from 'vitest';
import { browser, expectAccessible, openApp } from '../support/browser.ts';
import { describeWith } from '../support/requirements.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

const openOnWalks = () =>
  openApp({
    study: writeStudy(newStudyPath(), simulatedTakes({ volunteers: ['1'], repeats: 2 })),
    screen: 'signal',
  });

const picture = (page, name) => page.getByRole('img', { name }).evaluate((canvas) => canvas.toDataURL());

describeWith([browser], 'the Signal screen', () => {
  it('says what to do while there are no walks', async () => {
    const { page } = await openApp({ screen: 'signal' });
    await page.getByRole('heading', { name: 'No walks to explore yet' }).waitFor();
    await expectAccessible(page, 'signal-empty');
  });

  it('redraws a walk as the settings, the channel and the walk change', async () => {
    const { page } = await openOnWalks();
    await page.getByRole('img', { name: 'The directions side by side' }).waitFor();
    await page.getByText('1,600 features from tones 11, 22, 33 and 44.').waitFor();
    await page.getByRole('region', { name: 'Plots' }).getByText('Simulated').waitFor();
    await expectAccessible(page, 'signal');

    const seen = [];
    for (const change of [
      async () => {},
      () => page.keyboard.press('ArrowRight'),
      () => page.keyboard.press('ArrowUp'),
      () => page.keyboard.press('s'),
      () => page.getByLabel('Wavelet level').fill('4'),
      () => page.getByLabel('Wavelet', { exact: true }).selectOption('haar'),
    ]) {
      await change();
      await expect
        .poll(async () => seen.includes(await picture(page, 'Raw against denoised amplitude')))
        .toBe(false);
      seen.push(await picture(page, 'Raw against denoised amplitude'));
    }
    await page.getByRole('heading', { name: 'Walk 2' }).waitFor();
    expect(await page.getByLabel('Tone shown').inputValue()).toBe('12');
  });

  it('explains a bad setting, and hands good ones to the Models screen', async () => {
    const { page } = await openOnWalks();
    await page.getByLabel('Wavelet level').fill('2.5');
    await page.getByText('A whole number from 0 to 8').waitFor();
    await page.getByLabel('Tones').fill('3, 99');
    await page.getByRole('alert').getByText('These walks have no tone 99.').waitFor();
    expect(await page.getByLabel('Wavelet level').inputValue()).toBe('2');
    await expectAccessible(page, 'signal-bad-tone');

    await page.getByLabel('Tones').fill('3 9');
    await page.getByRole('button', { name: 'Both' }).click();
    await page.getByText('1,600 features from tones 3 and 9.').waitFor();
    await page.getByRole('button', { name: 'Train with these' }).click();
    await page.getByRole('heading', { level: 1, name: 'Models' }).waitFor();
    expect(await page.getByLabel('Model', { exact: true }).inputValue()).toBe('svm');
    expect(await page.getByLabel('Tones').inputValue()).toBe('3, 9');
  });

  it('offers a way back from a link to a walk that is gone', async () => {
    const { page } = await openOnWalks();
    await page.evaluate("location.hash = '#/signal?walk=999'");
    await page.getByRole('heading', { name: 'There is no walk 999' }).waitFor();
    await page.getByRole('link', { name: 'Show the first walk' }).click();
    await page.getByRole('heading', { name: 'Walk 1' }).waitFor();
  });
});
