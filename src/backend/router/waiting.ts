import type { Clock } from '../clock.ts';

/** Rejects as soon as `signal` is aborted. */
export function pause(clock: Clock, delayMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => {
      cancel();
      reject(signal.reason);
    };
    const cancel = clock.after(delayMs, () => {
      signal.removeEventListener('abort', abort);
      resolve();
    });
    signal.addEventListener('abort', abort, { once: true });
  });
}

const LOOK_EVERY_MS = 250;
const QUIET_LOOKS = 8;

/**
 * Notices when nothing has been heard for a while. It must also have looked several times in real time, so
 * that neither a stalled event loop nor a hurried clock is taken for a dead link.
 */
export class SilenceWatch {
  readonly #clock: Clock;
  readonly #timer: NodeJS.Timeout;
  #heardUs: number;
  #quietLooks = 0;

  /** `onSilence` is called at each look for as long as the silence lasts. */
  constructor(clock: Clock, limitMs: () => number, onSilence: () => void) {
    this.#clock = clock;
    this.#heardUs = clock.nowUs();
    this.#timer = setInterval(() => {
      if (++this.#quietLooks >= QUIET_LOOKS && clock.nowUs() - this.#heardUs >= limitMs() * 1000) onSilence();
    }, LOOK_EVERY_MS);
  }

  heard(): void {
    this.#heardUs = this.#clock.nowUs();
    this.#quietLooks = 0;
  }

  cancel(): void {
    clearInterval(this.#timer);
  }
}

/** How long a stream may be silent before it counts as dead. A sender gets longer to start. */
export function silenceLimitMs(intervalMs: number, started: boolean): number {
  return Math.max(started ? 2000 : 5000, 10 * intervalMs);
}
