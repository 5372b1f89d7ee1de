/// <reference path="./ml-svm.d.ts" />
import SVM from 'ml-svm';

/** How far the margins may disagree at the end. libsvm stops at 1e-3. */
const TOLERANCE = 5e-4;
/** ml-svm drops any step shorter than this. */
const SHORTEST_STEP = 1e-3;
const MOST_STEPS_PER_POINT = 2000;

export interface DualSolution {
  /** Each point's multiplier times its sign. */
  coefficients: Float64Array;
  bias: number;
  converged: boolean;
}

/**
 * ml-svm's sequential minimal optimisation, told which pair to step on next. Left alone it draws pairs at
 * random and sums each margin afresh, which is slow, and it lets the first of a pair pass the cost bound.
 * That happens only when the first has the larger multiplier, so here the smaller always goes first.
 */
export class GuidedSvm extends SVM {
  readonly #kernel: readonly Float64Array[];
  readonly #diagonal: Float64Array;
  readonly #signs: readonly number[];
  readonly #cost: number;
  /** Each point's margin without the bias, less its sign. */
  readonly #errors: Float64Array;
  /** The coefficients that `#errors` reflects. */
  readonly #coefficients: Float64Array;
  /** 0 where a coefficient has room to rise, or to fall, and infinity where it has none. */
  readonly #barredFromRising: Float64Array;
  readonly #barredFromFalling: Float64Array;
  #first = -1;
  #second = -1;
  #stage: 'sweeping' | 'paired' | 'stepped' = 'sweeping';
  #stepsLeft: number;

  /** `signs` are 1 and −1. The kernel must be scaled so that multipliers far exceed the shortest step. */
  constructor(kernel: readonly Float64Array[], signs: readonly number[], cost: number) {
    super({
      C: cost,
      tol: 0,
      maxPasses: 1,
      maxIterations: Infinity,
      whitening: false,
      kernel: { compute: () => 0 },
    });
    this.kernel = { compute: () => kernel };
    this.options.random = () => {
      this.#stage = 'paired';
      return (this.#second + 0.5) / signs.length;
    };
    this.#kernel = kernel;
    this.#diagonal = Float64Array.from(kernel, (row, point) => row[point]!);
    this.#signs = signs;
    this.#cost = cost;
    this.#errors = Float64Array.from(signs, (sign) => -sign);
    this.#coefficients = new Float64Array(signs.length);
    this.#barredFromRising = Float64Array.from(signs, (sign) => (sign > 0 ? 0 : Infinity));
    this.#barredFromFalling = Float64Array.from(signs, (sign) => (sign > 0 ? Infinity : 0));
    this.#stepsLeft = MOST_STEPS_PER_POINT * signs.length;
  }

  solve(): DualSolution {
    this.#choosePair();
    this.train(
      this.#signs.map((_, point) => [point]),
      this.#signs,
    );
    const [rising, falling] = this.#extremes();
    return {
      coefficients: this.#coefficients,
      bias: -(this.#errors[rising]! + this.#errors[falling]!) / 2,
      converged: this.#stepsLeft > 0,
    };
  }

  /** ml-svm steps at a point whose margin is off its sign: only the first of the pair is shown to be. */
  protected override _marginOnePrecomputed(point: number): number {
    if (this.#stage === 'stepped') {
      this.#absorb(this.#first);
      this.#absorb(this.#second);
      this.#choosePair();
    }
    this.#stage = this.#stage === 'paired' ? 'stepped' : 'sweeping';
    const gap = point === this.#first ? this.#errors[point]! - this.#errors[this.#second]! : 0;
    return this.#signs[point]! + gap;
  }

  #absorb(point: number): void {
    const sign = this.#signs[point]!;
    const alpha = this.alphas[point]!;
    const change = sign * alpha - this.#coefficients[point]!;
    const errors = this.#errors;
    const row = this.#kernel[point]!;
    for (let other = 0; other < errors.length; other++) errors[other]! += change * row[other]!;
    this.#coefficients[point] = sign * alpha;
    const atCost = this.#cost - alpha > 2 * SHORTEST_STEP ? 0 : Infinity;
    const atZero = alpha > 2 * SHORTEST_STEP ? 0 : Infinity;
    this.#barredFromRising[point] = sign > 0 ? atCost : atZero;
    this.#barredFromFalling[point] = sign > 0 ? atZero : atCost;
  }

  /** Fan, Chen and Lin's rule: the worst point, with the partner that gains the most. */
  #choosePair(): void {
    const [rising, worstFalling] = this.#extremes();
    const errors = this.#errors;
    this.#first = -1;
    if (errors[worstFalling]! - errors[rising]! < TOLERANCE || this.#stepsLeft-- <= 0) return;
    const row = this.#kernel[rising]!;
    let falling = worstFalling;
    let bestGain = 0;
    for (let point = 0; point < errors.length; point++) {
      const gap = errors[point]! - this.#barredFromFalling[point]! - errors[rising]!;
      const curvature = row[rising]! + this.#diagonal[point]! - 2 * row[point]!;
      if (gap * Math.abs(gap) > bestGain * curvature) {
        falling = point;
        bestGain = (gap * gap) / curvature;
      }
    }
    const risingIsSmaller = Math.abs(this.#coefficients[rising]!) < Math.abs(this.#coefficients[falling]!);
    this.#first = risingIsSmaller ? rising : falling;
    this.#second = risingIsSmaller ? falling : rising;
  }

  /** The lowest error that can rise and the highest that can fall. At the optimum they meet at the bias. */
  #extremes(): [rising: number, falling: number] {
    const errors = this.#errors;
    let [rising, falling, lowest, highest] = [0, 0, Infinity, -Infinity];
    for (let point = 0; point < errors.length; point++) {
      if (errors[point]! + this.#barredFromRising[point]! < lowest) {
        lowest = errors[point]!;
        rising = point;
      }
      if (errors[point]! - this.#barredFromFalling[point]! > highest) {
        highest = errors[point]!;
        falling = point;
      }
    }
    return [rising, falling];
  }
}
