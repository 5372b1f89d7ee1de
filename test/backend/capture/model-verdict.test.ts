import { describe, expect, it } from 'vitest';
import { runTask } from '../../../src/contract/tasks.ts';
import { captureBench } from '../../support/capture-bench.ts';
import { quietJob } from '../../support/memory-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

describe("the room's model", () => {
  it('flags a walk that went the other way, and passes one that went as cued', async () => {
    const path = writeStudy(newStudyPath(), simulatedTakes());
    await runTask('train', { room: 'lab', split: null }, openStudio(path).call, quietJob());
    const { call, clock, source, state } = captureBench({ path });
    await call('capture.start', { room: 'lab' });

    async function flagsOf(cued: string, walked: string) {
      source.walksAs = walked;
      await call('capture.cue', { label: cued });
      await clock.pass(8.2);
      await expect.poll(() => state().walk).toBeNull();
      const { outcome } = state();
      return outcome?.kind === 'saved' && outcome.walk.flags;
    }

    // A busy machine may take longer to start the model's thread than a walk waits for it.
    await expect
      .poll(() => flagsOf('left', 'right'))
      .toEqual([{ kind: 'model', message: "The room's model takes it for “right”" }]);
    expect(await flagsOf('left', 'left')).toEqual([]);
    expect(await flagsOf('unknown to the model', 'left')).toEqual([]);
  });
});
