/** Radios step back by a few milliseconds now and then. Anything more is a restart. */
const MAX_BACKSTEP_US = 100_000;

/** A longer silence cannot be told from a jump of the counter. */
const MAX_SILENCE_US = 600_000_000;

/** Turns a radio's 32-bit microsecond counter, which wraps and jumps, into time that never decreases. */
export class DeviceClock {
  /** How often the counter jumped, as it does when the radio restarts or joins another network. */
  jumps = 0;
  #counterUs: number | undefined;
  #elapsedUs = 0;
  #lastStepUs = 0;

  /** Microseconds since the first reading. A jump counts as one ordinary step. */
  elapsedUs(counterUs: number): number {
    const stepUs = (counterUs - (this.#counterUs ?? counterUs)) | 0;
    if (stepUs < 0 && stepUs >= -MAX_BACKSTEP_US) return this.#elapsedUs;
    if (stepUs < 0 || stepUs > MAX_SILENCE_US) this.jumps++;
    else this.#lastStepUs = stepUs;
    this.#counterUs = counterUs;
    this.#elapsedUs += this.#lastStepUs;
    return this.#elapsedUs;
  }
}
