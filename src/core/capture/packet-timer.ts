import type { Packet, TimedPacket } from '../csi/packet.ts';

/** A radio's clock steps back by a few milliseconds in ordinary use. More than this is a jump. */
const LARGEST_BACK_STEP_US = 50_000;
const LARGEST_PLAIN_STEP_US = 500_000;
/** The least delay over this long, and this many bursts, is taken for the error of our own estimate. */
const DRIFT_WINDOW_US = 3_000_000;
const DRIFT_WINDOW_BURSTS = 20;
/** Ten times a crystal's drift, and too little to disturb the spacing. */
const MAX_SLEW = 0.001;
/** An error that slewing would take minutes to remove is removed at once. */
const LARGEST_SLEWED_ERROR_US = 250_000;

/**
 * Puts packets on the host's clock. They arrive in bursts, so their spacing comes from the radio's clock;
 * that wraps, drifts and jumps, so it is tied to the arrivals that were delayed least.
 * Times never decrease, and are never later than the arrival.
 */
export class PacketTimer {
  readonly #intervalUs: number;
  #lastDeviceUs: number | null = null;
  /** A clock that has never moved is no clock: some programs give every record the same timestamp. */
  #clockHasMoved = false;
  /** The last packet's time, unrounded, and what it was given. */
  #estimateUs = 0;
  #lastUs = -Infinity;
  #windowStartUs = -Infinity;
  #bursts = 0;
  #leastDelayUs = Infinity;
  #owedUs = 0;

  /** `intervalUs` spaces the packets of a radio that has no clock. */
  constructor(intervalUs: number) {
    this.#intervalUs = intervalUs;
  }

  /** After a lost link, the radio's clock says nothing of how long it was gone. */
  restart(): void {
    this.#lastDeviceUs = null;
  }

  /** `packets` arrived together. */
  stamp(packets: readonly Packet[], arrivalUs: number): TimedPacket[] {
    const timed: TimedPacket[] = [];
    for (const { anchored, elapsedUs } of this.#runsOf(packets)) {
      const startUs = this.#placeRun(elapsedUs.at(-1)!, anchored, arrivalUs);
      for (const sinceStartUs of elapsedUs) {
        this.#lastUs = Math.max(this.#lastUs, Math.round(startUs + sinceStartUs));
        timed.push({ ...packets[timed.length]!, tUs: this.#lastUs });
      }
    }
    this.#watchDrift(arrivalUs);
    return timed;
  }

  /** Cuts a burst wherever the radio's clock may have jumped. An anchored run follows on from the last. */
  #runsOf(packets: readonly Packet[]): { anchored: boolean; elapsedUs: number[] }[] {
    const runs: { anchored: boolean; elapsedUs: number[] }[] = [];
    for (const { deviceUs } of packets) {
      const run = runs.at(-1);
      // A signed 32-bit difference makes a wrap an ordinary step.
      const stepUs =
        deviceUs === null || this.#lastDeviceUs === null ? null : (deviceUs - this.#lastDeviceUs) | 0;
      this.#lastDeviceUs = deviceUs;
      this.#clockHasMoved ||= !!stepUs;
      const clockless = deviceUs === null || (stepUs === 0 && !this.#clockHasMoved);
      if (run && clockless) run.elapsedUs.push(run.elapsedUs.at(-1)! + this.#intervalUs);
      else if (clockless || stepUs === null || stepUs < -LARGEST_BACK_STEP_US)
        runs.push({ anchored: false, elapsedUs: [0] });
      else if (run && stepUs <= LARGEST_PLAIN_STEP_US)
        run.elapsedUs.push(run.elapsedUs.at(-1)! + Math.max(0, stepUs));
      else runs.push({ anchored: true, elapsedUs: [Math.max(0, stepUs)] });
    }
    return runs;
  }

  /** Answers with the time from which the run's packets are counted. */
  #placeRun(lengthUs: number, anchored: boolean, arrivalUs: number): number {
    const slewUs = Math.min(this.#owedUs, lengthUs * MAX_SLEW);
    this.#owedUs -= slewUs;
    this.#estimateUs = anchored ? Math.min(arrivalUs, this.#estimateUs + lengthUs + slewUs) : arrivalUs;
    return this.#estimateUs - lengthUs;
  }

  #watchDrift(arrivalUs: number): void {
    this.#leastDelayUs = Math.min(this.#leastDelayUs, arrivalUs - this.#estimateUs);
    if (++this.#bursts < DRIFT_WINDOW_BURSTS || arrivalUs - this.#windowStartUs < DRIFT_WINDOW_US) return;
    const atOnce = this.#leastDelayUs > LARGEST_SLEWED_ERROR_US;
    if (atOnce) this.#estimateUs += this.#leastDelayUs;
    this.#owedUs = atOnce ? 0 : this.#leastDelayUs;
    [this.#windowStartUs, this.#bursts, this.#leastDelayUs] = [arrivalUs, 0, Infinity];
  }
}
