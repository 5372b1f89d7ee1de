import { type Problem, problemOf } from '../../../contract/errors.ts';
import type { Scene } from '../../../contract/features/capture.ts';
import type { Clock } from '../../clock.ts';
import type { StudioContext } from '../../context.ts';
import type { Source } from '../../sources/source.ts';
import { CaptureStream } from './stream.ts';
import { WalkDirector, type WalkListener } from './walk-director.ts';

const TICK_MS = 30;

export interface RunListener extends WalkListener {
  stopping(): void;
}

/** One capture from start to stop. Whatever stops it, the source is stopped and what arrived is saved. */
export class CaptureRun {
  status: 'connecting' | 'running' | 'stopping' | 'stopped' = 'connecting';
  /** What stopped it, if the operator did not. */
  problem: Problem | null = null;
  /** Null until it runs. */
  parts: { stream: CaptureStream; director: WalkDirector } | null = null;
  readonly started: Promise<void>;
  readonly #context: StudioContext;
  readonly #listener: RunListener;
  readonly #source: Promise<Source>;
  #stopped = Promise.resolve();
  #stopTicking = (): void => {};
  #lastFault: string | null = null;

  constructor(
    context: StudioContext,
    listener: RunListener,
    source: Promise<Source>,
    scene: () => Scene,
    clock: Clock,
  ) {
    this.#context = context;
    this.#listener = listener;
    this.#source = source;
    this.started = this.#start(scene, clock);
  }

  /** Why nothing is being saved although it should be. */
  get alarm(): string | null {
    if (this.parts && this.problem) return `Capture has stopped. ${this.problem.message}`;
    return this.status === 'running' ? this.parts!.stream.fault : null;
  }

  stop(problem: Problem | null = null): Promise<void> {
    this.problem ??= problem;
    if (this.status === 'connecting' || this.status === 'running') this.#stopped = this.#stop();
    return this.#stopped;
  }

  async #start(scene: () => Scene, clock: Clock): Promise<void> {
    try {
      const stream = new CaptureStream(this.#context, await this.#source, clock);
      if (this.status === 'connecting') await stream.connect();
      if (this.status === 'connecting') await this.#open(stream, scene());
      else await stream.source.stop();
    } catch (error) {
      if (this.status === 'stopping') return;
      this.problem = problemOf(error);
      this.#setStatus('stopped');
      throw error;
    }
  }

  async #open(stream: CaptureStream, scene: Scene): Promise<void> {
    try {
      stream.open(scene);
    } catch (error) {
      await stream.source.stop();
      throw error;
    }
    this.parts = { stream, director: new WalkDirector(this.#context, stream, this.#listener) };
    this.#setStatus('running');
    this.#tick();
  }

  #tick(): void {
    const { stream, director } = this.parts!;
    try {
      director.tick();
    } catch (error) {
      this.#context.log.error(error, 'Capture stopped');
      void this.stop(problemOf(error));
      return;
    }
    if (stream.fault !== this.#lastFault) {
      this.#lastFault = stream.fault;
      this.#context.log.info(
        stream.fault ? `Nothing is being saved: ${stream.fault}` : 'Packets are being saved again',
      );
      this.#listener.changed();
    }
    this.#stopTicking = stream.clock.after(TICK_MS, () => this.#tick());
    if (stream.link.state !== 'ended') return;
    // A file is meant to end. A rig is not.
    const finished = stream.source.origin === 'replayed';
    void this.stop(finished ? null : { code: 'unreachable', message: stream.link.reason });
  }

  async #stop(): Promise<void> {
    this.#setStatus('stopping');
    this.#listener.stopping();
    const endUs = this.parts?.stream.nowUs ?? 0;
    this.parts?.director.cancel(this.problem ? { kind: 'lost', problem: this.problem } : undefined);
    // Stopping the source also breaks off its connecting.
    await this.#attempt(async () => (await this.#source.catch(() => null))?.stop());
    await this.started;
    this.#stopTicking();
    if (this.parts) {
      const { stream, director } = this.parts;
      const closed = await this.#attempt(() => stream.close(endUs));
      if (!closed)
        await this.#attempt(() => this.#context.store.recordings.interrupt(stream.recorder.recordingId));
      await director.close();
    }
    this.#setStatus('stopped');
  }

  /** A step of stopping that fails must not keep the others from being taken. */
  async #attempt(step: () => unknown): Promise<boolean> {
    try {
      await step();
      return true;
    } catch (error) {
      this.#context.log.error(error, 'Capture did not stop cleanly');
      this.problem ??= problemOf(error);
      return false;
    }
  }

  #setStatus(status: CaptureRun['status']): void {
    this.status = status;
    this.#listener.changed();
  }
}
