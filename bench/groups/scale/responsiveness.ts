import { cueResponses, verdictDelays } from '../../harness/cueing.ts';
import type { Row } from '../../harness/row.ts';
import { CAPTURE_SCREEN, cue, REVIEW_SCREEN, walkDetail } from '../../harness/sights.ts';
import { repeated, secondsFor, typical } from '../../harness/timing.ts';
import { StudioWindow } from '../../harness/window.ts';

const OPENINGS = 3;
const PRESSES = 15;
const AT_ONCE = { atMost: 0.05 };

/** Opening, browsing, labelling and capturing in the window. */
export async function* responsiveness(study: string, walks: number): AsyncGenerator<Row> {
  await using window = await StudioWindow.launch();
  const openings = await repeated(OPENINGS, async () => {
    await window.close();
    return secondsFor(() => window.open(study, 'review', REVIEW_SCREEN));
  });
  yield { work: 'open, to Review’s heatmap', ...typical(openings), target: { atMost: 1 } };
  yield* reviewing(window, walks);
  yield* capturing(window);
}

async function* reviewing(window: StudioWindow, walks: number): AsyncGenerator<Row> {
  const steps = await repeated(PRESSES, (run) => window.press('ArrowDown', walkDetail(run + 2)));
  yield { work: 'key to the next walk', ...typical(steps), target: AT_ONCE };
  const jumps = await repeated(PRESSES, (run) =>
    run % 2 ? window.press('Home', walkDetail(1)) : window.press('End', walkDetail(walks)),
  );
  yield { work: 'key to the far end', ...typical(jumps), target: AT_ONCE };
  const labellings = await repeated(PRESSES, (run) =>
    run % 2 ? window.press('2', ['main h2', /^Walk.*Right/]) : window.press('1', ['main h2', /^Walk.*Left/]),
  );
  yield { work: 'key to a new label', ...typical(labellings), target: AT_ONCE };
}

async function* capturing(window: StudioWindow): AsyncGenerator<Row> {
  const [walk] = await window.call('walks.list', { limit: 1 });
  await window.call('capture.configure', { room: walk!.room, volunteer: walk!.volunteer! });
  await window.press('Alt+1', CAPTURE_SCREEN);
  await window.press('Space', cue(/Ready/));
  yield { work: 'key to cue', ...typical(await cueResponses(window)), target: AT_ONCE };
  const delays = await verdictDelays(window, ['ArrowLeft', 'ArrowRight', 'ArrowUp']);
  yield { work: 'end of a walk to its verdict', ...typical(delays), target: { atMost: 0.2 } };
}
