import assert from 'node:assert/strict';
import { type CommandRun, walkwave } from '../../harness/command-line.ts';
import type { Row } from '../../harness/row.ts';
import { scratchFolder } from '../../harness/scratch.ts';
import type { Inputs } from '../../inputs/inputs.ts';

const PACKETS_PER_WALK = 100;
/** Ten times the walks may take 12.5 times as long, in 1.5 times the memory. */
const LINEAR = { ratio: 0.8 };
const FLAT = { ratio: 0.67 };

/** Imports and exports studies of growing size, and sets each against the one before. */
export class Transfers {
  readonly #inputs: Inputs;
  readonly #before = new Map<string, CommandRun & { walks: number }>();

  constructor(inputs: Inputs) {
    this.#inputs = inputs;
  }

  async *measure(study: string, walks: number): AsyncGenerator<Row> {
    const log = await this.#inputs.log(walks * PACKETS_PER_WALK);
    const commands = {
      'import a log': ['import', log, '--walk-seconds', '5', '--room', 'lab', '--label', 'left', '--study'],
      'import a study': ['import', study, '--study'],
      'export npz': ['export', '--study', study, '--format', 'npz', '--out'],
      'export parquet': ['export', '--study', study, '--format', 'parquet', '--out'],
    };
    for (const [work, args] of Object.entries(commands)) {
      using scratch = scratchFolder();
      const run = await walkwave(
        ...args,
        scratch.path(`made.${args[0] === 'import' ? 'walkwave' : args[4]}`),
      );
      assert.equal(run.json.walks, walks);
      yield* this.#compared(work, { ...run, walks });
    }
  }

  *#compared(work: string, run: CommandRun & { walks: number }): Generator<Row> {
    const before = this.#before.get(work);
    this.#before.set(work, run);
    if (!before) return;
    const [name, growth] = [`${before.walks.toLocaleString('en')} walks`, run.walks / before.walks];
    const scaledUp = { name: `${growth} × ${name}`, value: growth * before.seconds };
    yield { work, ours: run.seconds, peer: scaledUp, target: LINEAR };
    const peer = { name, value: before.peakBytes };
    yield { work: `${work}, peak memory`, unit: 'bytes', ours: run.peakBytes, peer, target: FLAT };
  }
}
