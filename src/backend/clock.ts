/** Monotonic time, passed in so that tests and soaks can run faster than real time. */
export interface Clock {
  nowUs(): number;
  /** Returns the function that cancels it. */
  after(delayMs: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  nowUs: () => Math.round(performance.now() * 1000),
  after(delayMs, action) {
    const timer = setTimeout(action, Math.max(0, delayMs));
    return () => clearTimeout(timer);
  },
};

/** Time that passes `speed` times as fast, for simulated rigs. */
export function scaledClock(speed: number): Clock {
  return {
    nowUs: () => Math.round(performance.now() * 1000 * speed),
    after: (delayMs, action) => systemClock.after(delayMs / speed, action),
  };
}
