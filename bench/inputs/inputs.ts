import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../src/backend/store/migrations/index.ts';
import { remark } from '../../src/cli/output.ts';
import { shapeOf } from '../../src/core/csi/layout.ts';
import { dataFile } from '../../test/support/requirements.ts';
import { walkwave } from '../harness/command-line.ts';
import { writeAtherosLog } from './atheros-log.ts';
import { PAPER_RADIO, type Radio, writeSimulatedStudy } from './simulated-study.ts';
import { unpack } from './unpack.ts';

const CACHE = join(import.meta.dirname, '../../node_modules/.cache/walkwave-bench');

/** The paths of what is measured on. Each is made once, and kept until the seed or the study format changes. */
export class Inputs {
  readonly seed: number;
  /** A simulated room's reflectors follow from its name, so each seed has a room of its own. */
  readonly room: string;
  readonly #folder: string;

  constructor(seed: number) {
    const key = `${seed}-${hash('sha256', MIGRATIONS.join()).slice(0, 8)}`;
    this.seed = seed;
    this.room = `room ${seed}`;
    this.#folder = join(CACHE, key);
    mkdirSync(this.#folder, { recursive: true });
    for (const name of readdirSync(CACHE)) if (name !== key) rmSync(join(CACHE, name), { recursive: true });
  }

  /** The public dataset's CSV files. */
  realFolder(): Promise<string> {
    return this.#cached('dataset', (path) => unpack(dataFile('walks.zip'), path));
  }

  realStudy(): Promise<string> {
    return this.#cached('real.walkwave', (path) =>
      walkwave('import', dataFile('walks.zip'), '--study', path),
    );
  }

  /** Studies with different `people` have no volunteer in common. */
  study(walks: number, { radio = PAPER_RADIO, people = 'V' } = {}): Promise<string> {
    return this.#cached(`${people}-${walks}-${shapeOf(radio.layout)}.walkwave`, (path) =>
      writeSimulatedStudy(path, { room: this.room, seed: this.seed, radio, people, walks }),
    );
  }

  log(records: number, radio: Radio = PAPER_RADIO): Promise<string> {
    return this.#cached(`${records}-${shapeOf(radio.layout)}.dat`, (path) =>
      writeAtherosLog(path, records, { room: this.room, seed: this.seed, ...radio }),
    );
  }

  async #cached(name: string, make: (path: string) => unknown): Promise<string> {
    const [path, drafts] = [join(this.#folder, name), join(this.#folder, 'drafts')];
    if (existsSync(path)) return path;
    remark(`Making ${name}`);
    rmSync(drafts, { recursive: true, force: true });
    mkdirSync(drafts);
    await make(join(drafts, name));
    renameSync(join(drafts, name), path);
    return path;
  }
}
