import { statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { Store } from '../../../src/backend/store/store.ts';
import { runTask } from '../../../src/contract/tasks.ts';
import { captureBench } from '../../support/capture-bench.ts';
import { quietJob } from '../../support/memory-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

const HOURS = Number(process.env.WALKWAVE_SOAK_HOURS ?? 0.5);
const STAGES = 8;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function liveMegabytes() {
  // The first pass only queues the freeing of buffers.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

it(`stores every packet of ${HOURS} hours, in flat memory`, { timeout: 120_000 + HOURS * 120_000 }, async ({
  annotate,
}) => {
  const { call, clock, source, store, path, state } = captureBench();
  const packetsPerStage = (HOURS * 3600 * 20) / STAGES;
  const [live, resident] = [[], []] as number[][];
  await call('capture.start');
  for (let stage = 1; stage <= STAGES; stage++) {
    while (source.sent < stage * packetsPerStage) {
      await call('capture.cue', { label: 'left', countdownS: 55 });
      while (state().walk) await clock.leap(1);
    }
    live.push(liveMegabytes());
    resident.push(process.memoryUsage.rss() / 1e6);
  }
  const logMegabytes = statSync(`${path}-wal`).size / 1e6;
  await call('capture.stop');

  const stored = store.sql.get(
    'SELECT count(*) AS packets, count(DISTINCT sequence) AS different, max(t_us) AS lastUs FROM packet',
  );
  await annotate(JSON.stringify({ stored, walks: store.walks.ids({}).length, live, resident, logMegabytes }));
  expect(stored).toMatchObject({
    packets: source.sent,
    different: source.sent,
    lastUs: (source.sent - 1) * 50_000,
  });
  expect(store.recordings.gaps(1)).toEqual([]);
  // Keeping the packets would take 4 MB a stage, even in the short run.
  expect(Math.max(...live.slice(1)) - live[1]).toBeLessThan(6);
  expect(logMegabytes).toBeLessThan(100);
});

it('loses no packet over SSH while models are trained and the study is backed up', async () => {
  const { call, on, path } = openStudio(writeStudy(newStudyPath(), simulatedTakes()));
  let storedPackets = 0;
  on('capture.health', (health) => {
    storedPackets = health.storedPackets;
  });
  await call('rig.configure', {
    settings: { intervalMs: 5, simulated: { lossless: true } },
    remember: false,
  });
  await call('capture.start');
  const { recordingId } = await call('capture.state');
  // On the capturing thread itself, which is worse than the window's worker ever is.
  for (const kind of ['motion', 'svm'] as const)
    await runTask('train', { room: 'lab', spec: { kind } }, call, quietJob());
  await call('study.backup');
  const before = storedPackets;
  await expect.poll(() => storedPackets).toBeGreaterThan(before + 200);
  await call('capture.stop');

  const store = new Store(path);
  const sequences = store.sql.column<number>(
    'SELECT sequence FROM packet WHERE recording_id = ? ORDER BY t_us, rowid',
    recordingId,
  );
  expect(store.recordings.gaps(recordingId!)).toEqual([]);
  store.close();
  expect(sequences).toEqual(sequences.map((_, index) => (sequences[0] + index) % 4096));
});
