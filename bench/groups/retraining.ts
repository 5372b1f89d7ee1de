import { MODEL_NAMES, type ModelKind } from '../../src/core/models/spec.ts';
import { browser } from '../../test/support/chromium.ts';
import { referenceData } from '../../test/support/requirements.ts';
import type { Group } from '../harness/group.ts';
import type { Sight } from '../harness/sight.ts';
import { MODELS_SCREEN } from '../harness/sights.ts';
import { repeated, typical } from '../harness/timing.ts';
import { StudioWindow } from '../harness/window.ts';
import { addWalkLike } from '../inputs/one-more-walk.ts';

const ROOM = 'classroom';
const RUNS = 3;
const TARGET = { atMost: 1 };

/** The checks that follow a result end with the learning curve. */
const CHECKED: Sight = ['main:not(:has(progress)) [aria-label="Learning curve"]'];

export const retraining: Group = {
  title: 'the real classroom’s 145 walks, from the click to the scored and saved model',
  needs: [browser, referenceData],
  async *measure({ inputs, scratch }) {
    await using window = await StudioWindow.launch();
    for (const kind of ['motion', 'svm'] as const) {
      const runs = await repeated(RUNS, async () =>
        trainTwice(window, scratch.copyOf(await inputs.realStudy()), kind),
      );
      const name = MODEL_NAMES[kind];
      yield {
        work: `${name}, first after launch`,
        ...typical(runs.map(({ first }) => first)),
        target: TARGET,
      };
      yield {
        work: `${name}, after one more walk`,
        ...typical(runs.map(({ again }) => again)),
        target: TARGET,
      };
    }
  },
};

async function trainTwice(
  window: StudioWindow,
  study: string,
  kind: ModelKind,
): Promise<{ first: number; again: number }> {
  await window.open(study, 'models', MODELS_SCREEN);
  await window.page.getByLabel('Room', { exact: true }).selectOption(ROOM);
  await window.page.getByLabel('Model', { exact: true }).selectOption(kind);
  const walks = await window.call('walks.list', { room: ROOM });
  const first = await window.click('Train', scoreOf(walks.length));
  await window.until(CHECKED);
  await addWalkLike(window.call, walks[0]!);
  const again = await window.click('Train', scoreOf(walks.length + 1));
  await window.close();
  return { first, again };
}

function scoreOf(walks: number): Sight {
  return ['[aria-label="Accuracy"] + p', new RegExp(`of ${walks} right`)];
}
