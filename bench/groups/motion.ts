import { writeFileSync } from 'node:fs';
import { nodeJob } from '../../src/backend/node-job.ts';
import { withStudio } from '../../src/cli/with-studio.ts';
import type { Call } from '../../src/contract/commands.ts';
import { learningTasks } from '../../src/contract/tasks/learning.ts';
import { walkSource } from '../../src/contract/walk-source.ts';
import { streamCount } from '../../src/core/csi/layout.ts';
import type { PacketSeries } from '../../src/core/csi/series.ts';
import { median } from '../../src/core/math/statistics.ts';
import { prepare } from '../../src/core/models/prepare.ts';
import { defaultSpec } from '../../src/core/models/spec.ts';
import type { Walk } from '../../src/core/walks/walk.ts';
import { percent } from '../../src/core/words.ts';
import { memorySource, quietJob } from '../../test/support/memory-source.ts';
import { python } from '../../test/support/python.ts';
import { referenceData } from '../../test/support/requirements.ts';
import { walkwave } from '../harness/command-line.ts';
import type { Group } from '../harness/group.ts';
import { runPeer } from '../harness/peer.ts';
import type { Peer, Row } from '../harness/row.ts';
import type { Scratch } from '../harness/scratch.ts';
import { repeated, secondsFor, typical, warmSeconds } from '../harness/timing.ts';
import { addWalkLike } from '../inputs/one-more-walk.ts';

const RUNS = 5;

export const motion: Group = {
  title: 'the motion model on all 287 real walks',
  needs: [python, referenceData],
  async *measure({ inputs, scratch }) {
    const study = scratch.copyOf(await inputs.realStudy());
    const scored = await repeated(RUNS, () => walkwave('evaluate', '--study', study));
    yield {
      work: 'Cold: evaluate, whole command',
      ours: median(scored.map(({ seconds }) => seconds)),
      target: { atMost: 1 },
      note: `${percent(scored[0]!.json.accuracy!)} on unseen volunteers`,
    };
    const trained = await repeated(RUNS, () => walkwave('train', '--study', study, '--split', 'volunteer'));
    const seconds = trained.map((run) => run.seconds);
    yield { work: 'Cold: score, train and save, whole command', ...typical(seconds), target: { atMost: 1 } };
    yield* await withStudio(study, async ({ call }) => {
      const walks = await call('walks.list');
      return [
        await againstNumpy(walks, await walkSource(call, walks).read(walks), scratch),
        await afterOneMoreWalk('score', call, walks, learningTasks.evaluate),
        await afterOneMoreWalk('score, train and save', call, walks, learningTasks.train),
      ];
    });
  },
};

async function againstNumpy(walks: Walk[], series: PacketSeries[], scratch: Scratch): Promise<Row> {
  const source = memorySource(walks.map((walk, row) => ({ ...walk, series: series[row]! })));
  const ours = await warmSeconds(RUNS, () => prepare(defaultSpec('motion'), source, quietJob()));
  const [{ layout, tUs }, iq] = [series[0]!, scratch.path('walks.i16')];
  for (const walk of series) writeFileSync(iq, walk.iq, { flag: 'a' });
  const shape = [series.length, tUs.length, streamCount(layout), layout.subcarriers.length, 2];
  const peer = await runPeer<Peer>('motion.py', { iq, shape, runs: RUNS });
  return { work: 'Features and Gram matrix, warm', ours, peer, note: 'ours also inverts it' };
}

/** With one job throughout, as the window's worker has. */
async function afterOneMoreWalk(
  work: string,
  call: Call,
  walks: Walk[],
  task: typeof learningTasks.evaluate,
): Promise<Row> {
  const job = nodeJob(() => {});
  await task(call, {}, job);
  const seconds = await repeated(9, async (run) => {
    await addWalkLike(call, walks[run]!);
    return secondsFor(() => task(call, {}, job));
  });
  return { work: `One more walk: ${work}`, ...typical(seconds), target: { atMost: 0.1 } };
}
