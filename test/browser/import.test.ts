import { expect, it } from 'vitest';
import { browser, choosePath, expectAccessible, openApp } from '../support/browser.ts';
import { atherosLog, folderOf, paperCsv } from '../support/captures.ts';
import { dataFile, describeWith, referenceData } from '../support/requirements.ts';

describeWith([browser, referenceData], 'the public dataset', () => {
  it('is imported from its zip and trained on', async () => {
    const { page } = await openApp({ screen: 'import' });
    await page.getByRole('link', { name: 'Open the dataset’s page' }).waitFor();
    await expectAccessible(page, 'import-empty');

    await page.getByRole('button', { name: 'Choose files' }).click();
    await choosePath(page, dataFile('walks.zip'));
    await page.getByText('56 files · 161 MB · 7 volunteers · 2 rooms · 4 labels').waitFor();
    await expectAccessible(page, 'import-preview');

    await page.getByRole('button', { name: 'Import 56 files' }).click();
    await page.getByText('Imported 287 walks and 28,700 packets').waitFor();
    expect(await page.getByRole('row').nth(1).innerText()).toMatch(/1\/meeting room\/Right.*5 surplus rows/s);
    await expectAccessible(page, 'import-report');

    await page.getByRole('link', { name: 'Train a model' }).click();
    await page.getByRole('button', { name: 'Train', exact: true }).click();
    const accuracy = await page.getByRole('status', { name: 'Accuracy' }).first().innerText();
    expect(Number.parseFloat(accuracy)).toBeGreaterThan(50);
  });
});

describeWith([browser], 'the Import screen', () => {
  it('previews a pattern as it is typed, and reports each file', async () => {
    const folder = folderOf({
      'hall-p1-sit.dat': atherosLog(1, 60),
      'hall-p2-stand.dat': atherosLog(2, 60).subarray(0, -100),
      'hall-p2-sit.csv': paperCsv(3, 3).replace(/,55,[\d.]+/, ',55,oops'),
      'README.md': 'Our captures',
    });
    const { page } = await openApp({ screen: 'import' });
    await page.keyboard.press('f');
    await choosePath(page, folder);
    const rowOf = (name: string) => page.getByRole('row', { name });
    await rowOf('hall-p1-sit.dat').getByText('No label').waitFor();

    await page.getByLabel('Path pattern').fill('{place}');
    await page.getByRole('alert').getByText('unknown field, {place}').waitFor();
    expect(await page.getByRole('button', { name: 'Import 3 files' }).isDisabled()).toBe(true);
    await page.getByLabel('Path pattern').fill('{room}-{volunteer}-{label}');
    await page.getByLabel('Each file is').selectOption('whole-file');
    expect(await rowOf('hall-p1-sit.dat').innerText()).toMatch(/Atheros\s+p1\s+hall\s+Sit/);
    await expectAccessible(page, 'import-pattern');

    await page.getByLabel('Path pattern').press('Enter');
    await page.getByText('Imported 2 walks and 119 packets').waitFor();
    expect(await rowOf('hall-p2-sit.csv').innerText()).toMatch(/Failed.*Row 1, column 57 holds “oops”/s);
    expect(await rowOf('hall-p2-stand.dat').innerText()).toContain('cut off');
    expect(await rowOf('README.md').innerText()).toContain('Passed over');
    await expectAccessible(page, 'import-mixed-report');

    await page.getByRole('button', { name: 'Back to the preview' }).click();
    await page.getByRole('button', { name: 'Import 3 files' }).click();
    await page.getByText('2 files already here').waitFor();
  });

  it('takes a dropped file', async () => {
    const { page } = await openApp();
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'Up_direction.csv'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      paperCsv(1, 100),
    );
    await page.getByLabel('Room', { exact: true }).and(page.getByPlaceholder('From path')).fill('lab');
    await page.getByRole('button', { name: 'Import 1 file' }).click();
    await page.getByText('Imported 1 walk and 100 packets').waitFor();
  });
});
