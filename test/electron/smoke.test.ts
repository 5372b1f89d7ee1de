import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { goTo } from '../support/browser.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

// Run by `npm run test:electron`, wherever Electron's binary can be downloaded and there is a display.
it('captures over SSH, runs a job thread and trains in the real window', async () => {
  const study = writeStudy(newStudyPath(), simulatedTakes());
  const app = await _electron.launch({
    executablePath: createRequire(import.meta.url)('electron'),
    args: [join(import.meta.dirname, '../..'), study],
    env: { ...process.env, WALKWAVE_HOME: scratchFolder() },
  });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  await goTo(page, 'Capture');
  expect(await page.evaluate('[location.protocol, typeof require]')).toEqual(['walkwave:', 'undefined']);

  // The handshake with the old Dropbear's algorithms, under Electron's own crypto library.
  expect(await page.evaluate('walkwave.request("capture.start")')).toMatchObject({ ok: true });
  await page.evaluate('walkwave.request("capture.cue", { label: "left", countdownS: 0 })');
  await expect
    .poll(() => page.evaluate('walkwave.request("walks.ids").then(({ value }) => value.length)'))
    .toBe(37);
  expect(await page.evaluate('walkwave.request("study.check")')).toEqual({ ok: true, value: [] });

  await goTo(page, 'Models');
  await page
    .getByRole('button', { name: /^(Re)?train/i })
    .first()
    .click();
  await page.getByText('Confusion matrix').waitFor();
});
