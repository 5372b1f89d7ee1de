import { loadTensorflow, selectFastestBackend } from '../../src/backend/native/tensorflow-backend.ts';
import { median } from '../../src/core/math/statistics.ts';
import { selectWasm } from '../../src/core/math/wasm-backend.ts';
import { cnn } from '../../src/core/models/cnn/pipeline.ts';
import { cnnSettings } from '../../src/core/models/paper/settings.ts';
import type { Job } from '../../src/core/models/pipeline.ts';
import { quietJob } from '../../test/support/memory-source.ts';
import { readPaperFeatures } from '../../test/support/paper-features.ts';
import { referenceData } from '../../test/support/requirements.ts';
import type { Group } from '../harness/group.ts';
import { runPeer } from '../harness/peer.ts';
import type { Peer } from '../harness/row.ts';

const EPOCHS = 4;
/** Of the paper's pooled split. */
const TRAINING_ROWS = 326;

export const network: Group = {
  title: 'the paper’s CNN on 326 × 1,600 real features, after its first epoch',
  needs: [referenceData],
  async *measure() {
    const paper = readPaperFeatures();
    const size = { rows: TRAINING_ROWS, columns: paper.features.columns, classCount: paper.labels.length };
    const peer = await runPeer<Peer>('stock-tfjs.ts', size);
    yield {
      work: 'An epoch on wasm',
      ours: await epochSeconds(paper, selectWasm),
      peer,
      target: { atMost: 2 },
    };
    if (loadTensorflow())
      yield { work: 'An epoch on tfjs-node', ours: await epochSeconds(paper, selectFastestBackend) };
  },
};

async function epochSeconds(
  paper: ReturnType<typeof readPaperFeatures>,
  select: Job['selectFastestBackend'],
): Promise<number> {
  const endsS: number[] = [];
  const job: Job = {
    ...quietJob(),
    report: ({ epoch }) => epoch && endsS.push(performance.now() / 1000),
    selectFastestBackend: select,
  };
  await paper.run(await cnn.prepare(paper.features), cnnSettings.parse({ epochs: EPOCHS }), 'pooled', 1, job);
  return median(endsS.slice(1).map((endS, at) => endS - endsS[at]!));
}
