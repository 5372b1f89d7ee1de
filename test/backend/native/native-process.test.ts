import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../support/scratch.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

const openOnWalks = () =>
  openStudio(writeStudy(newStudyPath(), simulatedTakes({ volunteers: ['1'], repeats: 2 })));

const smallCnn = (epochs) => ({
  task: 'train',
  input: { spec: { kind: 'cnn', settings: { epochs, filters: [2], units: [4] } }, split: null },
  jobId: 'job',
});

describe('the tfjs-node process', () => {
  it('trains on the backend that it says is there, reports each epoch and saves the model', async () => {
    const studio = openOnWalks();
    const epochs = [];
    studio.on('job.progress', ({ jobId, epoch }) => epoch && epochs.push([jobId, epoch.index]));
    const result = await studio.call('native.run', smallCnn(3));

    expect(epochs).toEqual([
      ['job', 0],
      ['job', 1],
      ['job', 2],
    ]);
    const backend = (await studio.call('native.available')) ? 'tfjs-node' : 'wasm';
    expect(JSON.stringify(result)).toContain(`"backend":"${backend}"`);
    expect(await studio.call('models.list')).toHaveLength(1);
  });

  it('stops when cancelled, and saves nothing', async () => {
    const studio = openOnWalks();
    studio.on('job.progress', ({ epoch }) => epoch && void studio.call('native.cancel', { jobId: 'job' }));
    await expect(studio.call('native.run', smallCnn(2000))).rejects.toMatchObject({ code: 'cancelled' });
    expect(await studio.call('models.list')).toEqual([]);
  });

  it("passes on a task's own failure, and refuses an unknown task", async () => {
    const studio = openStudio();
    await expect(studio.call('native.run', smallCnn(1))).rejects.toMatchObject({
      message: expect.stringMatching(/walks/),
    });
    await expect(studio.call('native.run', { ...smallCnn(1), task: 'constructor' })).rejects.toThrow(
      'no task called',
    );
  });

  it('survives a library that crashes', async () => {
    const entry = join(scratchFolder(), 'crash.js');
    writeFileSync(entry, 'process.exit(139)');
    const studio = openStudio(newStudyPath(), { nativeProcess: pathToFileURL(entry) });
    expect(await studio.call('native.available')).toBe(false);
    await expect(studio.call('native.run', smallCnn(1))).rejects.toThrow('stopped (status 139)');
  });
});
