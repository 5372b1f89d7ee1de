import { SCREEN_NAMES, type ScreenName } from '../../src/contract/screens.ts';
import { capitalised } from '../../src/core/words.ts';
import { browser, typePath } from '../../test/support/chromium.ts';
import type { Group } from '../harness/group.ts';
import type { Row } from '../harness/row.ts';
import type { Sight } from '../harness/sight.ts';
import {
  CAPTURE_SCREEN,
  cue,
  IMPORT_SCREEN,
  MODELS_SCREEN,
  REVIEW_SCREEN,
  walkDetail,
} from '../harness/sights.ts';
import { repeated, typical } from '../harness/timing.ts';
import { StudioWindow } from '../harness/window.ts';

const WALKS = 100;
const ONE_WALK_OF_RECORDS = 200;

const USABLE: Record<ScreenName, Sight> = {
  capture: CAPTURE_SCREEN,
  live: ['main', /needs a motion model|Motion/],
  review: REVIEW_SCREEN,
  signal: ['[aria-label="Raw against denoised amplitude"]'],
  models: MODELS_SCREEN,
  experiments: ['button', /^Run the whole paper/],
  import: IMPORT_SCREEN,
  export: ['main', /Publication bundle/],
  rig: ['button', /^Run preflight/],
  study: ['[aria-label="Edit volunteer V1"]'],
};

export const screens: Group = {
  title: `every other screen and action, on ${WALKS} simulated walks`,
  needs: [browser],
  async *measure({ inputs, scratch }) {
    await using window = await StudioWindow.launch();
    await window.open(scratch.copyOf(await inputs.study(WALKS)), 'capture', cue(/Not capturing/));
    await window.call('capture.configure', { room: inputs.room });
    for (const screen of SCREEN_NAMES.toReversed())
      yield { work: `First visit to ${capitalised(screen)}`, ours: await visit(window, screen) };
    yield* analysing(window);
    yield* withFiles(
      window,
      await inputs.log(ONE_WALK_OF_RECORDS),
      scratch.path('walks.npz'),
      scratch.path('report'),
    );
    await visit(window, 'rig');
    yield { work: 'Preflight', ours: await window.click('Run preflight', ['main', /rig is ready/]) };
    await visit(window, 'study');
    yield { work: 'Back up', ours: await window.click('Back up now', ['body', /Backed up/]) };
  },
};

function visit(window: StudioWindow, screen: ScreenName): Promise<number> {
  const link = window.page.getByRole('navigation').getByRole('link', { name: screen });
  return window.click(link, USABLE[screen]);
}

async function* analysing(window: StudioWindow): AsyncGenerator<Row> {
  await visit(window, 'signal');
  const steps = await repeated(9, (run) => window.press('ArrowRight', walkDetail(run + 2)));
  yield { work: 'Signal: key to the next walk', ...typical(steps), target: { atMost: 0.05 } };
  await visit(window, 'review');
  yield { work: 'Audit', ours: await window.press('u', ['[role="status"]', /Checked \d+ walks/]) };
  await visit(window, 'models');
  yield {
    work: 'Train, to the last of its checks',
    ours: await window.click('Train', ['[aria-label="Learning curve"]']),
  };
  await visit(window, 'experiments');
  yield {
    work: 'Run the whole paper',
    ours: await window.click('Run the whole paper', [
      'main:not(:has(progress)) button:enabled',
      /^Write the report/,
    ]),
  };
}

async function* withFiles(
  window: StudioWindow,
  log: string,
  npz: string,
  report: string,
): AsyncGenerator<Row> {
  const { page } = window;
  await page.getByRole('button', { name: 'Write the report' }).click();
  yield {
    work: 'Write the report',
    ours: await window.click(await typePath(page, report), ['body', /report is ready/]),
  };
  await visit(window, 'export');
  await page.getByRole('region', { name: 'NumPy' }).getByRole('button').click();
  yield {
    work: 'Export for NumPy',
    ours: await window.click(await typePath(page, npz), ['body', /Exported \d+/]),
  };
  await visit(window, 'live');
  for (const name of ['File', '8×', 'Start']) await page.getByRole('button', { name, exact: true }).click();
  const told = await window.click(await typePath(page, log), ['table[aria-label="Events"] td']);
  yield { work: 'Live: replay 10 s at 8×, to its event', ours: told };
}
