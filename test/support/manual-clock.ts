import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../src/backend/clock.ts';

/** A clock that moves only when the test says so. */
export class ManualClock implements Clock {
  #nowUs = 1e9;
  readonly #timers = new Set<{ dueUs: number; action: () => void }>();

  nowUs() {
    return this.#nowUs;
  }

  after(delayMs: number, action: () => void) {
    const timer = { dueUs: this.#nowUs + Math.round(delayMs * 1000), action };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Moves on at a stroke, as for a process that was kept waiting: what fell due meanwhile fires once, late. */
  async leap(seconds: number) {
    for (const timer of this.#timers) timer.dueUs = Math.max(timer.dueUs, this.#nowUs + seconds * 1e6);
    await this.pass(seconds);
  }

  /** Fires each timer at its time, and lets promises settle after each. */
  async pass(seconds: number) {
    const endUs = this.#nowUs + Math.round(seconds * 1e6);
    for (;;) {
      await setImmediate();
      const [next] = [...this.#timers].sort((a, b) => a.dueUs - b.dueUs);
      if (!next || next.dueUs > endUs) break;
      this.#timers.delete(next);
      this.#nowUs = next.dueUs;
      next.action();
    }
    this.#nowUs = endUs;
  }
}
