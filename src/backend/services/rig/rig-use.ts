import type { RigSettings, RigState } from '../../../contract/features/rig.ts';
import { Failure } from '../../../core/failure.ts';
import type { Source } from '../../sources/source.ts';
import { lockRouter } from './router-lock.ts';

type Purpose = NonNullable<RigState['busyWith']>;

const REFUSALS: Record<Purpose, [message: string, hint: string]> = {
  capture: ['The rig is capturing.', 'Stop the capture first.'],
  preflight: ['The rig is being checked.', 'Wait for the preflight to end.'],
  wifi: ['The rig’s Wi-Fi is being read or changed.', 'Wait for that to end.'],
};

/** Lets one thing at a time use the routers, since two readers of a CSI device split its records. */
export class RigUse {
  busyWith: Purpose | null = null;
  readonly #settingsFolder: string;
  readonly #onChange: () => void;
  readonly #closing = new AbortController();
  #running: Promise<unknown> | undefined;

  constructor(settingsFolder: string, onChange: () => void) {
    this.#settingsFolder = settingsFolder;
    this.#onChange = onChange;
  }

  insistIdle(): void {
    if (this.busyWith) throw new Failure('conflict', ...REFUSALS[this.busyWith]);
  }

  run<Result>(
    purpose: Purpose,
    settings: RigSettings,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const release = this.#take(purpose, settings);
    const running = work(this.#closing.signal).finally(release);
    this.#running = running;
    return running;
  }

  /** The same source, holding the rig from its start to its stop. */
  guard(source: Source, settings: RigSettings): Source {
    const { origin, description, intervalMs, stage } = source;
    let release: (() => void) | undefined;
    const stop = async (): Promise<void> => {
      await source.stop();
      release?.();
      release = undefined;
    };
    const start: Source['start'] = async (sink) => {
      release = this.#take('capture', settings);
      try {
        return await source.start(sink);
      } catch (error) {
        await stop();
        throw error;
      }
    };
    return { origin, description, intervalMs, stage, start, stop };
  }

  async close(): Promise<void> {
    this.#closing.abort(new Failure('cancelled', 'It was stopped before it finished.'));
    await Promise.allSettled([this.#running]);
  }

  #take(purpose: Purpose, settings: RigSettings): () => void {
    this.insistIdle();
    const unlock = settings.kind === 'ssh' ? lockRouter(this.#settingsFolder, settings.accessPoint) : null;
    this.#become(purpose);
    return () => {
      unlock?.();
      this.#become(null);
    };
  }

  #become(purpose: Purpose | null): void {
    this.busyWith = purpose;
    this.#onChange();
  }
}
