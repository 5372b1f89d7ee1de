import { Failure } from '../../failure.ts';
import { counted } from '../../words.ts';

// A table and two terms of the series give sine and cosine to 1e-8, several times faster than Math does.
const STEPS = 1024;
const STEP = (2 * Math.PI) / STEPS;
const COSINES = Float64Array.from({ length: STEPS }, (_, step) => Math.cos(step * STEP));
const SINES = Float64Array.from({ length: STEPS }, (_, step) => Math.sin(step * STEP));

/** How far from whole I and Q the radio's own values land once printed. */
const TOLERANCE = 0.2;

/** Below this mean amplitude, rounding to whole numbers would bury the signal. */
const LEAST_ROUNDABLE_AMPLITUDE = 10;

/** Turns amplitudes and phases back into the radio's integers, and watches that this is what they were. */
export class PolarValues {
  #values = 0;
  #inexact = 0;
  #inexactAmplitude = 0;
  #inexactBeyondTurn = 0;
  #firstInexactRow = 0;

  /** Reads the amplitudes at `from` and the phases after them. Answers with the column at fault, if one is. */
  toIq(cells: Float64Array, from: number, iq: Int16Array, row: number): number | undefined {
    const count = iq.length >> 1;
    this.#values += count;
    for (let value = 0; value < count; value++) {
      const amplitude = cells[from + value]!;
      const phase = cells[from + count + value]!;
      const step = Math.floor(phase * (1 / STEP) + 0.5);
      const rest = phase - step * STEP;
      const along = amplitude * (1 - rest * rest * 0.5);
      const across = amplitude * rest;
      const cosine = COSINES[step & (STEPS - 1)]!;
      const sine = SINES[step & (STEPS - 1)]!;
      const real = along * cosine - across * sine;
      const imaginary = along * sine + across * cosine;
      iq[2 * value] = Math.floor(real + 0.5);
      iq[2 * value + 1] = Math.floor(imaginary + 0.5);
      const error = Math.abs(real - iq[2 * value]!) + Math.abs(imaginary - iq[2 * value + 1]!);
      if (error < TOLERANCE && amplitude >= 0) continue;
      if (!(Math.abs(phase) < 1e6)) return from + count + value;
      if (!(error <= 1 && amplitude >= 0)) return from + value;
      this.#noteInexact(amplitude, phase, row);
    }
    return undefined;
  }

  /** A remark if rounding changed any value. Throws if the values cannot be a radio's. */
  verdict(): string | undefined {
    if (this.#inexact === 0) return undefined;
    const since = `from row ${this.#firstInexactRow} on`;
    if (this.#inexact > this.#values / 4) {
      if (this.#inexactBeyondTurn > this.#inexact / 2) {
        throw new Failure(
          'bad-input',
          `The phases, ${since}, are not in radians.`,
          'Save them as the radio gave them, between −π and π.',
        );
      }
      if (this.#inexactAmplitude / this.#inexact < LEAST_ROUNDABLE_AMPLITUDE) {
        throw new Failure(
          'bad-input',
          `The amplitudes, ${since}, have been scaled or filtered, and would be lost as whole I and Q.`,
          'Import the raw values.',
        );
      }
    }
    return `Rounded ${counted(this.#inexact, 'value')}, ${since}, to whole I and Q. They were edited or saved with few decimals, and may differ from the radio’s.`;
  }

  #noteInexact(amplitude: number, phase: number, row: number): void {
    this.#inexact++;
    this.#inexactAmplitude += amplitude;
    if (Math.abs(phase) > 2 * Math.PI) this.#inexactBeyondTurn++;
    this.#firstInexactRow ||= row;
  }
}
