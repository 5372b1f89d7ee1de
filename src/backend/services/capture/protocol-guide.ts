import type { Ending, ProtocolPlan, ProtocolProgress } from '../../../contract/features/capture.ts';
import { needsMove, planSteps, restBeforeS } from '../../../core/capture/protocol-plan.ts';
import { Failure } from '../../../core/failure.ts';
import type { StudioContext } from '../../context.ts';
import type { StoredStep } from '../../store/protocols.ts';
import type { CaptureDesk } from './capture-desk.ts';

const STEPS_SHOWN = 8;
/** How often a hands-free step is tried again while nothing would be saved. */
const RETRY_MS = 1000;

/** Leads the desk through the study's protocol. The steps are in the study; only the pace is held here. */
export class ProtocolGuide {
  readonly #context: StudioContext;
  readonly #desk: CaptureDesk;
  readonly #changed: () => void;
  /** The protocol goes on only in the capture in which it was resumed. */
  #resumed = false;
  #rest: { untilUs: number; cancel(): void } | undefined;

  constructor(context: StudioContext, desk: CaptureDesk, changed: () => void) {
    this.#context = context;
    this.#desk = desk;
    this.#changed = changed;
  }

  progress(): ProtocolProgress | null {
    const { store, clock } = this.#context;
    const settings = store.protocols.settings();
    if (!settings) return null;
    const steps = this.#steps();
    const { due = [], done = [], skipped = [] } = Object.groupBy(steps, ({ status }) => status);
    return {
      ...settings,
      total: steps.length,
      done: done.length,
      skipped: skipped.length,
      upcoming: due.slice(0, STEPS_SHOWN).map(({ volunteer, label }) => ({ volunteer, label })),
      before: due[0] ? whatComesBefore(due[0], done) : null,
      paused: !this.#resumed,
      restingMs: this.#rest ? Math.max(0, this.#rest.untilUs - clock.nowUs()) / 1000 : null,
    };
  }

  begin(plan: ProtocolPlan): void {
    if (this.#desk.state().walk)
      throw new Failure('conflict', 'A walk is in progress.', 'Let it finish first.');
    this.#context.store.protocols.begin(plan, planSteps(plan));
    this.suspend();
    this.#setScene();
  }

  /** `start` starts the rig. */
  async advance(start: () => Promise<void>): Promise<void> {
    if (!this.#due()[0]) throw new Failure('conflict', 'No step of a protocol is due.');
    if (this.#resumed) return this.#cueNext();
    this.#setScene();
    if (this.#desk.state().status === 'stopped') await start();
    this.#resumed = this.#desk.state().status === 'running';
    // Real routers may have made a rehearsed step due again.
    if (this.#resumed) this.#setScene();
    this.#restBeforeNext({ pastHandover: true });
  }

  pause(): void {
    this.suspend();
    this.#desk.cancel();
  }

  /** Stops leading, as when the capture ends. */
  suspend(): void {
    this.#resumed = false;
    this.stopResting();
  }

  skip(what: 'step' | 'volunteer'): void {
    // The step under way is the one meant, and one that is being saved is past skipping.
    if (this.#desk.state().walk?.phase === 'saving') return;
    this.#desk.cancel();
    const due = this.#due();
    const skipped =
      what === 'step' ? due.slice(0, 1) : due.filter(({ volunteer }) => volunteer === due[0]!.volunteer);
    this.#context.store.protocols.skip(skipped.map(({ id }) => id));
    this.#goOn();
  }

  setHandsFree(handsFree: boolean): void {
    this.#context.store.protocols.setHandsFree(handsFree);
    if (!this.#desk.state().walk) this.#restBeforeNext();
  }

  end(): void {
    this.pause();
    this.#context.store.protocols.end();
  }

  walkEnded({ kind }: Ending): void {
    if (kind !== 'cancelled') this.#goOn();
  }

  stopResting(): void {
    this.#rest?.cancel();
    this.#rest = undefined;
    this.#changed();
  }

  #steps(): StoredStep[] {
    return this.#context.store.protocols.steps(this.#desk.state().origin === 'captured');
  }

  #due(): StoredStep[] {
    return this.#steps().filter(({ status }) => status === 'due');
  }

  #goOn(): void {
    if (!this.#resumed) return;
    this.#setScene();
    this.#restBeforeNext();
  }

  /** As soon as a volunteer is due, so that their coming in is not in the last one's recording. */
  #setScene(): void {
    const [next] = this.#due();
    if (next)
      this.#desk.configure({
        room: this.#context.store.protocols.settings()!.room,
        volunteer: next.volunteer,
      });
  }

  #cueNext(): void {
    const [next] = this.#due();
    if (!next) return;
    const { room, countdownS, durationS } = this.#context.store.protocols.settings()!;
    this.#desk.cue(
      { label: next.label, countdownS, durationS, stepId: next.id },
      { room, volunteer: next.volunteer },
    );
    this.stopResting();
  }

  /** Even hands-free, only a key can say that another volunteer has come in. */
  #restBeforeNext({ pastHandover = false } = {}): void {
    this.stopResting();
    const progress = this.progress();
    if (!this.#resumed || !progress?.handsFree || progress.upcoming.length === 0) return;
    if (progress.before === 'handover' && !pastHandover) return;
    this.#restFor(restBeforeS(progress.before !== null, progress.restS) * 1000);
  }

  #restFor(delayMs: number): void {
    const { clock, log } = this.#context;
    const cancel = clock.after(delayMs, () => {
      this.stopResting();
      try {
        const { alarm, walk } = this.#desk.state();
        if (alarm || walk) this.#restFor(RETRY_MS);
        else this.#cueNext();
      } catch (error) {
        log.error(error, 'The protocol could not go on');
        this.suspend();
      }
    });
    this.#rest = { untilUs: clock.nowUs() + delayMs * 1000, cancel };
  }
}

function whatComesBefore(next: StoredStep, done: readonly StoredStep[]): ProtocolProgress['before'] {
  const last = done.findLast(({ id }) => id < next.id);
  if (last && last.volunteer !== next.volunteer) return 'handover';
  return needsMove(last, next) ? 'move' : null;
}
