import { type Problem, problemOf } from '../../../contract/errors.ts';
import type {
  CaptureSetup,
  CaptureState,
  Ending,
  Outcome,
  Scene,
} from '../../../contract/features/capture.ts';
import { Failure } from '../../../core/failure.ts';
import type { Clock } from '../../clock.ts';
import type { StudioContext } from '../../context.ts';
import type { Source, Stage } from '../../sources/source.ts';
import { CaptureRun, type RunListener } from './capture-run.ts';
import type { Take } from './save-walk.ts';

export interface StartOptions extends Partial<Scene> {
  /** The clock that paces the source, if it is not the studio's. */
  clock?: Clock;
}

interface DeskListener extends Omit<RunListener, 'ended'> {
  ended(ending: Ending): void;
}

type Running = NonNullable<CaptureRun['parts']>;

/** The operator's controls: what may be asked at any moment, across any number of captures. */
export class CaptureDesk {
  readonly #context: StudioContext;
  readonly #listener: DeskListener;
  #run: CaptureRun | undefined;
  #outcome: Outcome | null = null;
  #outcomes = 0;
  #retake: { take: Take; recordingId: number; savedId: number | undefined } | undefined;

  constructor(context: StudioContext, listener: DeskListener) {
    this.#context = context;
    this.#listener = listener;
  }

  get #running(): Running | null {
    return this.#run?.status === 'running' ? this.#run.parts : null;
  }

  get stage(): Stage | null {
    return this.#running?.stream.source.stage ?? null;
  }

  state(): Omit<CaptureState, 'protocol'> {
    const { store } = this.#context;
    const recordingId = this.#running?.stream.recorder.recordingId ?? null;
    const outcome = this.#outcome;
    const undone = outcome?.kind === 'saved' && !this.#exists(outcome.walk.id);
    return {
      ...store.captureSetup.get(),
      ...(recordingId && this.#sceneOf(recordingId)),
      status: this.#run?.status ?? 'stopped',
      origin: this.#running?.stream.source.origin ?? null,
      recordingId,
      walk: this.#run?.parts?.director.inProgress ?? null,
      outcome: undone ? null : outcome,
      alarm: this.#run?.alarm ?? null,
      problem: this.#run?.problem ?? null,
    };
  }

  async start(
    openSource: () => Promise<Source>,
    { room, volunteer, clock }: StartOptions = {},
  ): Promise<void> {
    if (this.#run && this.#run.status !== 'stopped') {
      throw new Failure('conflict', 'A capture is already running.', 'Stop it first.');
    }
    const scene = (): Scene => {
      const setup = this.#context.store.captureSetup.get();
      return { room: room ?? setup.room, volunteer: volunteer === undefined ? setup.volunteer : volunteer };
    };
    const listener = {
      ...this.#listener,
      ended: (take: Take, ending: Ending) => this.#noteEnding(take, ending),
    };
    [this.#outcome, this.#retake] = [null, undefined];
    this.#run = new CaptureRun(this.#context, listener, openSource(), scene, clock ?? this.#context.clock);
    this.#listener.changed();
    await this.#run.started;
  }

  async stop(problem?: Problem): Promise<void> {
    await this.#run?.stop(problem);
  }

  configure(change: Partial<CaptureSetup>): void {
    if (change.room !== undefined || change.volunteer !== undefined) this.#refuseDuringWalk();
    const { store } = this.#context;
    store.captureSetup.change(change);
    // The study's own spelling, since names match whatever their letter case.
    const { room, volunteer } = store.captureSetup.get();
    this.#moveTo({ ...(change.room && { room }), ...(change.volunteer && { volunteer }) });
  }

  cue(take: Take, scene: Partial<Scene> = {}): void {
    const running = this.#running;
    if (!running) throw new Failure('conflict', 'Nothing is being captured.', 'Start the capture first.');
    this.#refuseDuringWalk();
    const { fault } = running.stream;
    if (fault)
      throw new Failure(
        'unreachable',
        `A walk now would not be saved. ${fault}`,
        'Wait for the alarm to clear.',
      );
    this.#moveTo(scene);
    running.director.cue(take);
  }

  cancel(): void {
    this.#running?.director.cancel();
  }

  retake(): void {
    if (!this.#retake) throw new Failure('conflict', 'There is no walk to retake.');
    if (this.#running?.director.inProgress?.phase === 'countdown') this.cancel();
    const { take, recordingId, savedId } = this.#retake;
    // If that walk has been undone, the new one replaces whatever it had replaced.
    const replaces = savedId !== undefined && this.#exists(savedId);
    this.cue(replaces ? { ...take, replacesId: savedId } : take, this.#sceneOf(recordingId));
  }

  #exists(walkId: number): boolean {
    return this.#context.store.walks.ids({ ids: [walkId] }).length > 0;
  }

  #sceneOf(recordingId: number): Scene {
    const { room, volunteer } = this.#context.store.recordings.get(recordingId);
    return { room, volunteer };
  }

  #moveTo(change: Partial<Scene>): void {
    const stream = this.#running?.stream;
    if (!stream) return;
    const before = this.#sceneOf(stream.recorder.recordingId);
    const scene = { ...before, ...change };
    if (scene.room === before.room && scene.volunteer === before.volunteer) return;
    try {
      stream.changeScene(scene);
    } catch (error) {
      // Packets must not go on into the recording of someone who has left.
      void this.stop(problemOf(error));
      throw error;
    }
  }

  #refuseDuringWalk(): void {
    if (this.#running?.director.inProgress) {
      throw new Failure('conflict', 'A walk is in progress.', 'Let it finish, or cancel it.');
    }
  }

  #noteEnding(take: Take, ending: Ending): void {
    this.#outcome = { ...ending, serial: ++this.#outcomes, label: take.label };
    if (ending.kind !== 'cancelled') {
      const { recordingId } = this.#run!.parts!.stream.recorder;
      this.#retake = { take, recordingId, savedId: ending.kind === 'saved' ? ending.walk.id : undefined };
    }
    if (ending.kind === 'lost' && ending.problem.code === 'storage') void this.stop(ending.problem);
    this.#listener.ended(ending);
  }
}
