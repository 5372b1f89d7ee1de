import type { TimedPacket } from '../csi/packet.ts';
import { Failure } from '../failure.ts';
import { counted } from '../words.ts';
import type { Timeline } from './timeline.ts';

/** `automatic` cuts a CSV, or a labelled capture, into walks, and leaves any other capture continuous. */
export const MODES = ['automatic', 'whole-file', 'fixed-length', 'continuous'] as const;
export type Mode = (typeof MODES)[number];

export const DEFAULT_WALK_S = 5;

/** A capture that was stopped by hand may fall this much short of its last walk. */
const SHORTFALL = 0.05;

export interface Cut {
  startUs: number;
  endUs: number;
}

export interface CutOptions {
  mode: Mode;
  walkS?: number | undefined;
  /** A table's rows have no clock, and its walks are counted off in rows. */
  isTable: boolean;
}

/** Finds the walks of one file as its packets stream past. */
export class Cutter {
  readonly notes: string[] = [];
  readonly #timeline: Timeline;
  readonly #mode: Mode;
  readonly #walkUs: number;
  readonly #rowsPerWalk: number | undefined;
  /** The numbers of the walk-long slots that hold packets. */
  readonly #slots = new Set<number>();
  #heldBack: TimedPacket[] = [];

  constructor(timeline: Timeline, { mode, walkS = DEFAULT_WALK_S, isTable }: CutOptions) {
    this.#timeline = timeline;
    this.#mode = isTable && mode === 'automatic' ? 'fixed-length' : mode;
    if (isTable && this.#mode === 'fixed-length') {
      this.#rowsPerWalk = Math.max(1, Math.round((walkS * 1e6) / timeline.stepUs));
    }
    this.#walkUs = this.#rowsPerWalk ? this.#rowsPerWalk * timeline.stepUs : Math.round(walkS * 1e6);
  }

  /** Answers with the packets to keep. A table's rows wait until they make a whole walk. */
  push(packets: TimedPacket[]): TimedPacket[] {
    for (const { tUs } of packets) this.#slots.add(Math.floor(tUs / this.#walkUs));
    if (!this.#rowsPerWalk) return packets;
    const rows = this.#heldBack.concat(packets);
    this.#heldBack = rows.splice(rows.length - (rows.length % this.#rowsPerWalk));
    return rows;
  }

  end(labelled: boolean): Cut[] {
    const durationUs = this.#timeline.durationUs();
    const whole = [{ startUs: 0, endUs: durationUs }];
    if (this.#mode === 'continuous') return [];
    if (this.#mode === 'whole-file') return whole;
    if (this.#rowsPerWalk) return this.#cutRows(this.#rowsPerWalk);
    if (this.#mode === 'fixed-length') return this.#cutTime(durationUs);
    if (!labelled) {
      this.notes.push('It has no label, so it was kept as a continuous recording to label in Review.');
      return [];
    }
    if (durationUs < 2 * this.#walkUs) return whole;
    this.notes.push(`It lasts ${seconds(durationUs)}, so it was cut into walks of ${seconds(this.#walkUs)}.`);
    return this.#cutTime(durationUs);
  }

  #cutRows(rowsPerWalk: number): Cut[] {
    const [rows, surplus] = [this.#timeline.packets, this.#heldBack.length];
    if (rows === surplus) throw tooShort(`It has ${counted(rows, 'row')}, and a walk takes ${rowsPerWalk}.`);
    if (surplus > 0) {
      this.notes.push(
        `Left out ${counted(surplus, 'surplus row')} at the end: it has ${rows}, and a walk takes ${rowsPerWalk}.`,
      );
    }
    return this.#cutsOf(Math.floor(rows / rowsPerWalk));
  }

  #cutTime(durationUs: number): Cut[] {
    const count = Math.floor(durationUs / this.#walkUs + SHORTFALL);
    if (count === 0)
      throw tooShort(`It lasts ${seconds(durationUs)}, and a walk takes ${seconds(this.#walkUs)}.`);
    const cuts = this.#cutsOf(count);
    const surplusUs = durationUs - count * this.#walkUs;
    if (cuts.length < count)
      this.notes.push(`Skipped ${counted(count - cuts.length, 'walk')} with no packets.`);
    if (surplusUs > SHORTFALL * this.#walkUs) {
      this.notes.push(`The last ${seconds(surplusUs)} make no whole walk, and are in the recording only.`);
    }
    return cuts;
  }

  #cutsOf(count: number): Cut[] {
    return [...this.#slots]
      .filter((slot) => slot < count)
      .map((slot) => ({ startUs: slot * this.#walkUs, endUs: (slot + 1) * this.#walkUs }));
  }
}

function seconds(us: number): string {
  return `${Number((us / 1e6).toFixed(2))} s`;
}

function tooShort(message: string): Failure {
  return new Failure(
    'bad-input',
    message,
    'Import it as one walk (--whole-file), or give a shorter walk length.',
  );
}
