import { expect, it } from 'vitest';
import { MODEL_NAMES } from '../../src/core/models/spec.ts';
import { browser, openApp } from '../support/browser.ts';
import { describeWith } from '../support/requirements.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

describeWith([browser], "the paper's classifiers in the window", () => {
  it('each train in the worker, and the CNN names the backend that it ran on', async () => {
    const study = writeStudy(newStudyPath(), simulatedTakes({ volunteers: ['1', '2'], repeats: 2 }));
    const { page } = await openApp({ study, screen: 'models' });
    for (const kind of ['svm', 'rf', 'knn', 'cnn']) {
      await page.getByLabel('Model', { exact: true }).selectOption(kind);
      if (kind === 'cnn') {
        await page.getByLabel('Epochs').fill('3');
        await page.getByLabel('Filters').fill('4, 4');
        await page.getByLabel('Units').fill('16');
      }
      await page.getByRole('button', { name: 'Train', exact: true }).click();
      await page.getByRole('heading', { name: MODEL_NAMES[kind] }).waitFor();
      await page.getByText('model saved').waitFor();
    }
    expect(await page.getByRole('main').innerText()).toMatch(/backend: (wasm|webgl|webgpu)/);
  });
});
