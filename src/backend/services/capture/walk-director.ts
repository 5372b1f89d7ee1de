import { problemOf } from '../../../contract/errors.ts';
import type { Ending, WalkInProgress } from '../../../contract/features/capture.ts';
import { IDLE, nextWalkState, type WalkEvent, type WalkState } from '../../../core/capture/walk-machine.ts';
import { EMPTY } from '../../../core/walks/labels.ts';
import type { StudioContext } from '../../context.ts';
import { Adviser } from './adviser.ts';
import { modelNeedOf, saveWalk, type Take } from './save-walk.ts';
import type { CaptureStream } from './stream.ts';

export interface WalkListener {
  changed(): void;
  ended(take: Take, ending: Ending): void;
}

/** Drives the walk state machine over one stream, and does what each phase calls for. */
export class WalkDirector {
  readonly #context: StudioContext;
  readonly #stream: CaptureStream;
  readonly #listener: WalkListener;
  readonly #adviser: Adviser;
  #state: WalkState<Take> = IDLE;
  #saving: Promise<void> | undefined;

  constructor(context: StudioContext, stream: CaptureStream, listener: WalkListener) {
    this.#context = context;
    this.#stream = stream;
    this.#listener = listener;
    this.#adviser = new Adviser(context);
  }

  get inProgress(): WalkInProgress | null {
    if (this.#state.phase === 'idle') return null;
    const { phase, cue, startUs, endUs } = this.#state;
    return {
      label: cue.label,
      phase: phase === 'settling' ? 'saving' : phase,
      lengthMs: (endUs - startUs) / 1000,
      remainingMs: Math.max(0, endUs - this.#stream.nowUs) / 1000,
    };
  }

  cue(take: Take): void {
    this.#adviser.prepare(modelNeedOf(this.#context.store, this.#stream.recorder.recordingId));
    this.#apply({ type: 'cue', cue: take, nowUs: this.#stream.nowUs });
    if (take.countdownS === 0) this.#advance(0);
  }

  /** A walk that is already over is saved all the same. */
  cancel(ending: Ending = { kind: 'cancelled' }): void {
    const before = this.#state;
    if (before.phase === 'idle' || !this.#apply({ type: 'cancel' })) return;
    this.#stream.source.stage?.walk(EMPTY, before.cue.durationS);
    this.#listener.ended(before.cue, ending);
  }

  tick(): void {
    this.#advance(0);
    const settling = this.#state.phase === 'settling';
    this.#stream.tick(settling);
    if (settling) this.#advance(this.#stream.settledUs);
  }

  /** Once the stream has closed: saves a walk that was only waiting for packets. */
  async close(): Promise<void> {
    this.#advance(Infinity);
    await this.#saving;
    this.#adviser.close();
  }

  #advance(settledUs: number): void {
    if (!this.#apply({ type: 'tick', nowUs: this.#stream.nowUs, settledUs })) return;
    const state = this.#state;
    if (state.phase === 'walking') this.#stream.source.stage?.walk(state.cue.label, state.cue.durationS);
    if (state.phase === 'saving') this.#saving = this.#save(state.cue, state.startUs, state.endUs);
  }

  async #save(take: Take, startUs: number, endUs: number): Promise<void> {
    const parts = { store: this.#context.store, stream: this.#stream, adviser: this.#adviser };
    const stretch = { recordingId: this.#stream.recorder.recordingId, startUs, endUs };
    const ending = await saveWalk(parts, take, stretch).then<Ending, Ending>(
      (walk) => ({ kind: 'saved', walk }),
      (error: unknown) => {
        this.#context.log.error(error, 'A walk was not saved');
        return { kind: 'lost', problem: problemOf(error) };
      },
    );
    this.#apply({ type: 'saved' });
    this.#listener.ended(take, ending);
  }

  /** Answers whether anything changed. */
  #apply(event: WalkEvent<Take>): boolean {
    const before = this.#state;
    this.#state = nextWalkState(before, event);
    if (this.#state !== before) this.#listener.changed();
    return this.#state !== before;
  }
}
