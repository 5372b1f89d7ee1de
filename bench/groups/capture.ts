import { setTimeout as sleep } from 'node:timers/promises';
import { Store } from '../../src/backend/store/store.ts';
import { browser } from '../../test/support/chromium.ts';
import { cueResponses } from '../harness/cueing.ts';
import type { Group } from '../harness/group.ts';
import { epochMs, watchPlots } from '../harness/plot-watch.ts';
import type { Row } from '../harness/row.ts';
import { cue } from '../harness/sights.ts';
import { typical } from '../harness/timing.ts';
import { StudioWindow } from '../harness/window.ts';
import { checksumOf, WatchedRouters } from '../inputs/watched-routers.ts';

const CAPTURES = [
  { rateHz: 20, durationS: 6 },
  { rateHz: 5000, durationS: 60 },
];
/** What was sent in the last moments before Stop may rightly never be read. */
const DRAIN_MS = 500;

export const capture: Group = {
  title: 'simulated routers in another process, over SSH into SQLite, with the live plots on screen',
  needs: [browser],
  async *measure({ scratch }) {
    for (const plan of CAPTURES) yield* captureAt(plan, scratch.path('captured.walkwave'));
  },
};

async function* captureAt(
  { rateHz, durationS }: (typeof CAPTURES)[number],
  study: string,
): AsyncGenerator<Row> {
  await using routers = await WatchedRouters.start(rateHz);
  await using window = await StudioWindow.launch();
  const plotted = await watchPlots(window.page);
  await window.open(study, 'capture', cue(/Not capturing/));
  await window.call('rig.configure', routers.configuration);
  await window.press('Space', cue(/Ready/));

  const startMs = epochMs();
  const [responses] = await Promise.all([cueResponses(window), sleep(durationS * 1000)]);
  const endMs = startMs + durationS * 1000;
  await sleep(DRAIN_MS);
  await window.press('Shift+Q', cue(/Not capturing/));

  const sent = routers.sent.filter(({ atMs }) => atMs >= startMs && atMs < endMs);
  const sentAtMs = new Map(sent.map(({ checksum, atMs }) => [checksum, atMs]));
  const delays = (await plotted()).flatMap(({ iq, paintedAtMs }) => {
    const atMs = sentAtMs.get(checksumOf(iq));
    return atMs === undefined ? [] : (paintedAtMs - atMs) / 1000;
  });
  const stored = storedChecksums(study);
  const kept = sent.filter(({ checksum }) => stored.has(checksum)).length;

  const name = `${rateHz.toLocaleString('en')} packets/s`;
  yield {
    work: `${name}: saved in ${durationS} s`,
    unit: 'count',
    ours: kept,
    target: { atLeast: rateHz * durationS },
  };
  yield { work: `${name}: lost`, unit: 'count', ours: sent.length - kept, target: { atMost: 0 } };
  yield { work: `${name}: packet to plot`, ...typical(delays), target: { atMost: 0.1 } };
  yield { work: `${name}: key to cue`, ...typical(responses), target: { atMost: 0.05 } };
}

function storedChecksums(study: string): Set<number> {
  const store = new Store(study);
  const checksums = new Set<number>();
  for (const { id: recordingId, durationUs } of store.recordings.list()) {
    for (const page of store.packets.pages({ recordingId, startUs: 0, endUs: durationUs }))
      for (const { iq } of page) checksums.add(checksumOf(iq));
  }
  store.close();
  return checksums;
}
