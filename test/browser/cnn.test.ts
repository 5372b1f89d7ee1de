import { expect, it } from 'vitest';
import { browser, openApp } from '../support/browser.ts';
import { describeWith } from '../support/requirements.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

describeWith([browser], 'the CNN in the window', () => {
  it('trains in a worker, and names the backend that it ran on', async () => {
    const study = writeStudy(newStudyPath(), simulatedTakes({ volunteers: ['1', '2'], repeats: 2 }));
    const { page } = await openApp({ study, screen: 'models' });
    await page.getByLabel('Model', { exact: true }).selectOption('cnn');
    await page.getByLabel('Epochs').fill('3');
    await page.getByLabel(/^Filters/).fill('4, 4');
    await page.getByLabel(/units/i).fill('16');
    await page.getByRole('button', { name: 'Train', exact: true }).click();
    await expect
      .poll(() => page.getByRole('main').innerText(), { timeout: 90_000 })
      .toMatch(/\b(wasm|webgl|webgpu)\b/);
  });
});
