import assert from 'node:assert/strict';
import { attemptWalkwave, walkwave } from '../../harness/command-line.ts';
import type { Peer, Row } from '../../harness/row.ts';
import { scratchFolder } from '../../harness/scratch.ts';
import type { Inputs } from '../../inputs/inputs.ts';

const LIMITS = new Map([
  [4000, { time: { atMost: 15 }, memory: { atMost: 1.5e9 } }],
  [40_000, { time: { atMost: 300 }, memory: { atMost: 2e9 } }],
]);
/** Ten times the walks may not lose more than four of the strangers'. */
const KEEPS_ACCURACY = { ratio: 0.99 };
/** The SVM's Gram matrix of this many walks takes 19 GB. */
const TOO_MANY_FOR_SVM = 40_000;

/** Trains on studies of growing size, and tests every model on the same strangers. */
export class DefaultModel {
  readonly #inputs: Inputs;
  /** The accuracy from the first study, which is small enough to be solved exactly. */
  #exact: Peer | undefined;

  constructor(inputs: Inputs) {
    this.#inputs = inputs;
  }

  async *measure(study: string, walks: number): AsyncGenerator<Row> {
    using scratch = scratchFolder();
    const [model, limits] = [scratch.path('room.wwmodel'), LIMITS.get(walks)];
    const { seconds, peakBytes, json } = await walkwave('train', '--study', study, '--out', model);
    assert.equal(json.trained, walks);
    yield { work: 'train', ours: seconds, target: limits?.time };
    yield { work: 'train, peak memory', unit: 'bytes', ours: peakBytes, target: limits?.memory };

    const strangers = scratch.copyOf(await this.#inputs.study(400, { people: 'S' }));
    const accuracy = (await walkwave('predict', model, '--study', strangers)).json.accuracy!;
    const peer = this.#exact;
    yield {
      work: 'accuracy on strangers',
      unit: 'share',
      ours: accuracy,
      peer,
      target: peer && KEEPS_ACCURACY,
    };
    this.#exact ??= { name: `${walks} walks`, value: accuracy };
    if (walks >= TOO_MANY_FOR_SVM) yield await svmRefusal(study);
  }
}

async function svmRefusal(study: string): Promise<Row> {
  const { seconds, stderr } = await attemptWalkwave('train', '--study', study, '--model', 'svm');
  assert.match(stderr, /needs about/);
  return { work: 'the SVM says that it cannot fit', ours: seconds };
}
