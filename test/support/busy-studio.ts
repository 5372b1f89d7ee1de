// A child process that captures, labels and imports until it is killed. It tells of each step once it is done.
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createHost } from '../../src/backend/host.ts';
import { createStudio } from '../../src/backend/studio.ts';

const [study, ...captureFiles] = process.argv.slice(2);
const { call, on } = createStudio(study, createHost({ info() {}, error: console.error }), { create: true });
const tell = (news: object) => writeSync(1, `${JSON.stringify(news)}\n`);
const hostUs = () => Number(process.hrtime.bigint() / 1000n);

on('capture.packets', ({ recordingId, tUs }) =>
  tell({ shown: { recordingId, tUs: tUs.at(-1), hostUs: hostUs() } }),
);
// Each beat tells how long this thread has been computing or idle since the last. The rest was others' turn.
const BEAT_US = 10_000;
const cpuUs = () => process.threadCpuUsage().user + process.threadCpuUsage().system;
let last = { hostUs: hostUs(), cpuUs: cpuUs() };
setInterval(() => {
  const now = { hostUs: hostUs(), cpuUs: cpuUs() };
  const ranUs = Math.min(now.hostUs - last.hostUs, BEAT_US + now.cpuUs - last.cpuUs);
  tell({ beat: { hostUs: now.hostUs, ranUs } });
  last = now;
}, BEAT_US / 1000);

await call('rig.configure', { settings: { intervalMs: 10, simulated: { lossless: true } }, remember: false });
await call('capture.start');
tell({ running: true });

void (async () => {
  for (const path of captureFiles) {
    tell({ importing: true });
    await call('imports.run', { paths: [path], room: 'archive', volunteer: 'old', label: 'up', walkS: 5 });
    tell({ importing: false, imported: path });
  }
})();

for (let turn = 0; ; turn++) {
  await call('capture.configure', { volunteer: `V${turn % 3}` });
  await call('capture.cue', { label: 'left', countdownS: 0, durationS: 0.5 });
  while ((await call('capture.state')).walk) await sleep(2);
  const { outcome } = await call('capture.state');
  if (outcome?.kind !== 'saved') continue;
  tell({ saved: outcome.walk });
  const changes = [{ ids: [outcome.walk.id], change: { label: 'right' } }];
  await call('walks.change', { description: 'Relabel', changes });
  tell({ relabelled: outcome.walk.id });
}
