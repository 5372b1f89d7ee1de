import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { type Client, clientOf, type Endpoint } from '../../contract/client.ts';
import { type Problem, problemOf } from '../../contract/errors.ts';
import { createEventHub } from '../../contract/event-hub.ts';
import { STUDY_EXTENSION, workspaceCommands } from '../../contract/features/workspace.ts';
import { Failure } from '../../core/failure.ts';
import type { Host } from '../context.ts';
import { dispatcher } from '../dispatch.ts';
import { logPath } from '../host.ts';
import { SettingsFile } from '../settings-file.ts';
import { createStudio, type Studio } from '../studio.ts';
import { browse } from './browse.ts';

const RECENT_STUDIES = 8;
const NO_STUDY: Problem = {
  code: 'not-found',
  message: 'No study is open.',
  hint: 'Open one, or start a new one.',
};

/** What a window talks to: one study at a time, and the means to change it. */
export class Workspace implements Endpoint, Client {
  readonly #host: Host;
  readonly #events = createEventHub();
  readonly #recent: SettingsFile<string[]>;
  readonly #dispatch: Endpoint['request'];
  #current: { path: string; studio: Studio } | undefined;
  #problem: Problem | null = null;

  readonly subscribe: Endpoint['subscribe'] = this.#events.subscribe;
  readonly request: Endpoint['request'] = async (name, input) => {
    if (Object.hasOwn(workspaceCommands, name)) return this.#dispatch(name, input);
    return this.#current?.studio.request(name, input) ?? { ok: false, problem: NO_STUDY };
  };
  readonly call: Client['call'] = clientOf(this).call;
  readonly on: Client['on'] = clientOf(this).on;

  constructor(host: Host) {
    this.#host = host;
    this.#recent = new SettingsFile(
      join(host.settingsFolder, 'recent-studies.json'),
      z.array(z.string()),
      [],
    );
    this.#dispatch = dispatcher(
      workspaceCommands,
      {
        'workspace.state': () => ({
          studyPath: this.#current?.path ?? null,
          problem: this.#problem,
          recent: this.#recent.read().filter(existsSync),
          logPath: logPath(),
        }),
        'workspace.open': ({ path }) => this.open(path),
        'workspace.create': ({ path }) => this.#create(path),
        'workspace.browse': ({ folder }) =>
          browse(folder ?? dirname(this.#current?.path ?? join(homedir(), '*'))),
      },
      host.log,
    );
  }

  /** Opens the study given, or the last one used, or on first launch a new one. A failure is kept for the window to show. */
  async resume(path: string | undefined = this.#recent.read()[0]): Promise<void> {
    const studiesFolder = process.env.WALKWAVE_HOME ?? join(homedir(), 'Walkwave');
    try {
      await this.open(path ?? join(studiesFolder, `First study.${STUDY_EXTENSION}`), { create: !path });
    } catch (error) {
      this.#problem = problemOf(error);
    }
  }

  /** The study that is open stays so if the other cannot be opened. */
  async open(givenPath: string, { create = false } = {}): Promise<void> {
    const path = resolve(givenPath);
    if (path === this.#current?.path) return;
    await this.#refuseWhileCapturing();
    const studio = createStudio(path, this.#host, { create });
    const previous = this.#current;
    this.#current = { path, studio };
    this.#problem = null;
    await previous?.studio.close();
    studio.subscribe(({ name, payload }) => this.#events.emit(name, payload));
    this.#recent.write([...new Set([path, ...this.#recent.read()])].slice(0, RECENT_STUDIES));
    this.#host.log.info(`Opened ${path}`);
    this.#events.emit('workspace.opened', { studyPath: path });
  }

  async close(): Promise<void> {
    const current = this.#current;
    this.#current = undefined;
    await current?.studio.close();
  }

  #create(givenPath: string): Promise<void> {
    const path = givenPath.endsWith(`.${STUDY_EXTENSION}`) ? givenPath : `${givenPath}.${STUDY_EXTENSION}`;
    if (existsSync(path)) {
      throw new Failure(
        'conflict',
        `${path} already exists, and a study is never overwritten.`,
        'Open it, or choose another name.',
      );
    }
    return this.open(path, { create: true });
  }

  async #refuseWhileCapturing(): Promise<void> {
    const capture = await this.#current?.studio.call('capture.state');
    if (capture && capture.status !== 'stopped') {
      throw new Failure(
        'conflict',
        'A capture is running in this study.',
        'Stop it before you open another.',
      );
    }
  }
}
