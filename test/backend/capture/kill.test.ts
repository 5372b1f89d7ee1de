import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { Store } from '../../../src/backend/store/store.ts';
import { packetsOf } from '../../../src/core/csi/series.ts';
import { encodeRecord } from '../../../src/core/formats/atheros/encoder.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { range, sum } from '../../../src/core/math/statistics.ts';
import { simulateWalk } from '../../../src/core/simulation/simulate-walk.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { newStudyPath } from '../../support/studio.ts';

const KILLS = Number(process.env.WALKWAVE_KILLS ?? 4);
const KILLS_PER_STUDY = 2;
const WALKS_PER_FILE = 60;
const CHILD = join(import.meta.dirname, '../../support/busy-studio.ts');

const captureFiles = range(6).map((seed) => {
  const packets = packetsOf(simulateWalk({ room: 'archive', volunteer: 'old', label: 'up', seed }));
  const records = range(WALKS_PER_FILE * 100).map((index) => {
    const { layout, iq } = packets[index % 97];
    const radio = { rssiDbm: -40, channelMhz: 2462, transmitter: '02:00:00:00:00:01' };
    const fields = { layout, iq, ...radio, deviceUs: index * 50_000, sequence: index % 4096 };
    return encodeRecord(fields, { framing: 'log', byteOrder: 'big' });
  });
  const path = join(scratchFolder(), `old-${seed}.dat`);
  writeFileSync(path, Buffer.concat(records));
  return path;
});

/** Kills the child some time after it has started to capture, and answers with all that it had told of. */
async function runAndKill(study: string, imports: string[], afterMs: number) {
  const child = spawn(process.execPath, [CHILD, study, ...imports], {
    env: { ...process.env, WALKWAVE_HOME: scratchFolder() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = new Promise((resolve) => child.on('close', (_, signal) => resolve(signal)));
  const news = [];
  let killedAtUs = 0;
  for await (const line of createInterface(child.stdout)) {
    news.push(JSON.parse(line));
    if (!news.at(-1).running) continue;
    setTimeout(() => {
      killedAtUs = Number(process.hrtime.bigint() / 1000n);
      child.kill('SIGKILL');
    }, afterMs);
  }
  expect(await ended).toBe('SIGKILL');
  return { told: (key: string) => news.flatMap((item) => item[key] ?? []), killedAtUs };
}

it(`loses no saved walk and at most 250 ms of packets in ${KILLS} kills`, {
  timeout: KILLS * 60_000,
}, async ({ annotate }) => {
  const random = seededRandom(5);
  const totals = { savedWalks: 0, killsDuringImport: 0, worstLossMs: 0, worstWallClockLossMs: 0 };
  let study = '';
  for (const kill of range(KILLS)) {
    if (kill % KILLS_PER_STUDY === 0) study = newStudyPath();
    const { told, killedAtUs } = await runAndKill(
      study,
      kill % 2 ? [] : captureFiles,
      random.between(0, 2500),
    );
    const store = new Store(study);
    store.recordings.recoverAbandoned();
    expect(store.check()).toEqual([]);
    const recordings = store.recordings.list();
    expect(recordings.filter(({ status }) => status === 'open')).toEqual([]);

    for (const { id, packets } of told('saved')) {
      const walk = store.walks.get(id);
      expect(store.walks.read(walk.revision).tUs.length).toBeGreaterThanOrEqual(packets);
      if (told('relabelled').includes(id)) expect(walk.label).toBe('right');
    }

    const imports = recordings.filter(({ origin }) => origin === 'imported');
    expect(imports.map(({ source }) => source)).toEqual(
      expect.arrayContaining(told('imported').map((path) => basename(path))),
    );
    for (const { id } of imports) expect(store.walks.ids({ recordingId: id })).toHaveLength(WALKS_PER_FILE);
    expect(
      store.sql.column('SELECT DISTINCT recording_id FROM packet EXCEPT SELECT id FROM recording'),
    ).toEqual([]);

    const shown = told('shown').at(-1);
    if (shown) {
      const [storedUs] = store.sql.column<number>(
        'SELECT coalesce(max(t_us), 0) FROM packet WHERE recording_id = ?',
        shown.recordingId,
      );
      expect(shown.tUs - storedUs).toBeLessThanOrEqual(250_000);
      // The packets that were shown soonest tie the recording's clock to the host's.
      const ofRecording = told('shown').filter(({ recordingId }) => recordingId === shown.recordingId);
      const storedAtUs = Math.min(...ofRecording.map(({ hostUs, tUs }) => hostUs - tUs)) + storedUs;
      // All that the routers sent after that is lost, shown or not. A busy machine can keep the child waiting
      // for any length of time, so only the time for which it ran is held against it.
      const beatsSince = told('beat').filter(({ hostUs }) => hostUs > storedAtUs);
      const lossMs = sum(beatsSince.map(({ hostUs, ranUs }) => Math.min(ranUs, hostUs - storedAtUs))) / 1000;
      expect(lossMs).toBeLessThanOrEqual(250);
      totals.worstLossMs = Math.max(totals.worstLossMs, lossMs);
      totals.worstWallClockLossMs = Math.max(totals.worstWallClockLossMs, (killedAtUs - storedAtUs) / 1000);
    }
    totals.savedWalks += told('saved').length;
    totals.killsDuringImport += Number(told('importing').at(-1) ?? 0);
    store.close();
  }
  await annotate(JSON.stringify(totals));
  expect(totals.worstLossMs).toBeGreaterThan(0);
  expect(totals.savedWalks).toBeGreaterThan(0);
  expect(totals.killsDuringImport).toBeGreaterThan(0);
});
