import { expect, it } from 'vitest';
import { browser, expectAccessible, openApp } from '../support/browser.ts';
import { cliJson } from '../support/cli.ts';
import { describeWith } from '../support/requirements.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

describeWith([browser], 'Review', () => {
  async function openReview() {
    const study = writeStudy(newStudyPath(), simulatedTakes());
    const app = await openApp({ study, screen: 'review' });
    const { page } = app;
    await page.getByRole('img', { name: /^Heatmap/ }).waitFor();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const answer = async (key: string, text: string) => {
      await press(key);
      await page.getByRole('dialog').waitFor();
      await page.keyboard.type(text);
      await press('Enter');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    };
    const lastEdit = (description: string) =>
      page.getByRole('button', { name: `Undo: ${description}` }).waitFor();
    return { ...app, press, answer, lastEdit, walks: () => cliJson('walks', '--study', study) };
  }

  it('edits walks by keyboard alone, and undoes that after a restart', async () => {
    const { page, press, answer, lastEdit, walks, restart } = await openReview();
    const before = await walks();

    await press('ArrowDown', 'BracketRight');
    await lastEdit('Trim walk 2');
    await press('ArrowRight');
    await lastEdit('Move walk 2');
    await answer('n', '<b>door</b> opened');
    await answer('x', 'Tripped');
    await page.getByText('<b>door</b> opened').waitFor();
    await press('ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown');
    await answer('l', 'Diagonal');
    await press('Escape', 'Home', 'ArrowDown');
    await expectAccessible(page, 'review');

    const after = await walks();
    expect(after[1]).toMatchObject({
      id: 2,
      startUs: 5.2e6,
      endUs: 10.1e6,
      note: '<b>door</b> opened',
      excluded: 'Tripped',
    });
    expect(after.filter((walk) => walk.label === 'diagonal').map((walk) => walk.id)).toEqual([3, 4, 5]);

    await restart('SIGKILL');
    await page.getByRole('heading', { name: 'Capture', level: 1 }).waitFor();
    await press('Alt+3');
    for (const edit of [
      'Relabel 3 walks',
      'Exclude walk 2',
      'Note on walk 2',
      'Move walk 2',
      'Trim walk 2',
    ]) {
      await lastEdit(edit);
      await press('Control+z');
    }
    await page.getByRole('button', { name: 'Redo: Trim walk 2' }).waitFor();
    expect(await walks()).toEqual(before);
    await press('Control+Shift+z');
    await lastEdit('Trim walk 2');
  });

  it('filters, and adds a walk to a recording afterwards', async () => {
    const { page, press, lastEdit, walks } = await openReview();
    await press('f', 'Tab', 'ArrowDown', 'ArrowDown', 'Enter');
    await page.getByRole('status').getByText('12 walks').waitFor();
    await page.getByRole('heading', { name: 'Walk 13' }).waitFor();

    await press('a');
    await page.getByRole('heading', { name: '5 s to 10 s' }).waitFor();
    await press('Shift+ArrowRight', '5');
    await lastEdit('Add a walk labelled empty');
    await expectAccessible(page, 'recordings');
    expect((await walks()).at(-1)).toMatchObject({
      volunteer: null,
      label: 'empty',
      startUs: 6e6,
      endUs: 11e6,
      flags: [{ kind: 'motion' }],
    });

    await press('?');
    await page.getByRole('dialog').getByText('Trim the start').waitFor();
    await expectAccessible(page, 'keys');
  });

  it('trims a walk by dragging its edge', async () => {
    const { page, lastEdit, walks } = await openReview();
    const { x, y, width, height } = (await page.getByTestId('span').boundingBox())!;
    await page.mouse.move(x + width - 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await page.mouse.up();
    await lastEdit('Trim walk 1');
    expect((await walks())[0].endUs / 1e6).toBeCloseTo(2.5, 0);
  });
});
