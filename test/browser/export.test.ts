import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { browser, choosePath, expectAccessible, goTo, openApp } from '../support/browser.ts';
import { asCaptured } from '../support/exporting.ts';
import { describeWith } from '../support/requirements.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

async function exportAs(page, format, path) {
  await page.getByRole('region', { name: format }).getByRole('button').click();
  await choosePath(page, path);
}

describeWith([browser], 'the Export screen', () => {
  it('points a study with no walks to where they come from', async () => {
    const { page } = await openApp({ screen: 'export' });
    await page.getByRole('link', { name: 'Import walks' }).waitFor();
    await expectAccessible(page, 'export-empty');
    await goTo(page, 'Experiments');
    await page.getByRole('heading', { name: 'No walks to experiment on yet' }).waitFor();
  });

  it('asks before replacing a file, keeps simulated walks apart, and shows the key to a bundle', async () => {
    const few = { labels: ['left', 'right'], repeats: 2, durationS: 1 };
    const takes = [
      ...asCaptured(simulatedTakes({ ...few, volunteers: ['first', 'second'] })),
      ...simulatedTakes({ ...few, volunteers: ['3'] }),
    ];
    const { page } = await openApp({ study: writeStudy(newStudyPath(), takes), screen: 'export' });
    await page.getByText('Left out: 4 simulated').waitFor();
    await expectAccessible(page, 'export');

    const folder = scratchFolder();
    await exportAs(page, 'Publication bundle', join(folder, 'bundle.zip'));
    await page.getByText('Exported 8 walks').waitFor();
    expect(await page.getByText('P02').locator('..').innerText()).toMatch(/P02\s+second/);
    await expectAccessible(page, 'export-done');

    const path = join(folder, 'walks.npz');
    writeFileSync(path, 'precious');
    await page.getByRole('button', { name: 'Simulated' }).click();
    await exportAs(page, 'NumPy', path);
    await page.getByText('already exists').waitFor();
    expect(readFileSync(path, 'utf8')).toBe('precious');
    await page.getByRole('button', { name: 'Replace' }).click();
    await page.getByText('Exported 4 simulated walks').waitFor();
    expect(readFileSync(path, 'latin1')).toContain('csi.npy');
  });
});
