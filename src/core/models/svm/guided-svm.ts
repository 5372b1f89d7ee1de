/// <reference path="./ml-svm.d.ts" />
import SVM from 'ml-svm';

/** How far the margins may disagree at the end, as in libsvm. */
const TOLERANCE = 1e-3;
/** ml-svm drops any step shorter than this. */
const SHORTEST_STEP = 1e-3;
const MOST_STEPS_PER_POINT = 2000;

interface DualSolution {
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
  /** Once given a partner, ml-svm asks for its margin, steps, and asks for the next point's. */
  #callsUntilStepped = 0;
  #bias = 0;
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
      this.#callsUntilStepped = 2;
      return (this.#second + 0.5) / signs.length;
    };
    this.#kernel = kernel;
    this.#diagonal = new Float64Array(kernel.map((row, point) => row[point]!));
    this.#signs = signs;
    this.#cost = cost;
    this.#errors = new Float64Array(signs.map((sign) => -sign));
    this.#coefficients = new Float64Array(signs.length);
    this.#barredFromRising = new Float64Array(signs.map((sign) => (sign > 0 ? 0 : Infinity)));
    this.#barredFromFalling = new Float64Array(signs.map((sign) => (sign > 0 ? Infinity : 0)));
    this.#stepsLeft = MOST_STEPS_PER_POINT * signs.length;
  }

  solve(): DualSolution {
    // With no multipliers yet, any point of each sign is as far out as any other.
    this.#choosePair(this.#signs.indexOf(1), this.#signs.indexOf(-1));
    this.train(new Array(this.#signs.length).fill([]), this.#signs);
    return { coefficients: this.#coefficients, bias: this.#bias, converged: this.#stepsLeft > 0 };
  }

  /** ml-svm steps at a point whose margin is off its sign: only the first of the pair is shown to be. */
  protected override _marginOnePrecomputed(point: number): number {
    if (this.#callsUntilStepped > 0 && --this.#callsUntilStepped === 0) this.#absorbStep();
    const sign = this.#signs[point]!;
    return point === this.#first ? sign + this.#errors[point]! - this.#errors[this.#second]! : sign;
  }

  /** Brings the errors up to date, and finds the lowest that can rise and the highest that can fall. */
  #absorbStep(): void {
    const firstChange = this.#readCoefficient(this.#first);
    const secondChange = this.#readCoefficient(this.#second);
    const firstRow = this.#kernel[this.#first]!;
    const secondRow = this.#kernel[this.#second]!;
    const errors = this.#errors;
    const barredFromRising = this.#barredFromRising;
    const barredFromFalling = this.#barredFromFalling;
    let rising = 0;
    let falling = 0;
    let lowest = Infinity;
    let highest = -Infinity;
    for (let point = 0; point < errors.length; point++) {
      const error = errors[point]! + firstChange * firstRow[point]! + secondChange * secondRow[point]!;
      errors[point] = error;
      if (error + barredFromRising[point]! < lowest) {
        lowest = error;
        rising = point;
      }
      if (error - barredFromFalling[point]! > highest) {
        highest = error;
        falling = point;
      }
    }
    this.#choosePair(rising, falling);
  }

  /** Takes a point's multiplier from ml-svm, and answers with how much its coefficient has changed. */
  #readCoefficient(point: number): number {
    const sign = this.#signs[point]!;
    const alpha = this.alphas[point]!;
    const change = sign * alpha - this.#coefficients[point]!;
    this.#coefficients[point] = sign * alpha;
    const atCost = this.#cost - alpha > 2 * SHORTEST_STEP ? 0 : Infinity;
    const atZero = alpha > 2 * SHORTEST_STEP ? 0 : Infinity;
    this.#barredFromRising[point] = sign > 0 ? atCost : atZero;
    this.#barredFromFalling[point] = sign > 0 ? atZero : atCost;
    return change;
  }

  /** Fan, Chen and Lin's rule: the worst point, with the partner that gains the most. */
  #choosePair(rising: number, worstFalling: number): void {
    const errors = this.#errors;
    const lowest = errors[rising]!;
    // At the optimum the two extremes meet, at minus the bias.
    this.#bias = -(lowest + errors[worstFalling]!) / 2;
    this.#first = -1;
    if (errors[worstFalling]! - lowest < TOLERANCE || this.#stepsLeft-- <= 0) return;
    const row = this.#kernel[rising]!;
    const diagonal = this.#diagonal;
    const barredFromFalling = this.#barredFromFalling;
    const own = diagonal[rising]!;
    let falling = worstFalling;
    let bestGain = 0;
    for (let point = 0; point < errors.length; point++) {
      const gap = errors[point]! - barredFromFalling[point]! - lowest;
      const curvature = own + diagonal[point]! - 2 * row[point]!;
      if (gap * Math.abs(gap) > bestGain * curvature) {
        falling = point;
        bestGain = (gap * gap) / curvature;
      }
    }
    const risingIsSmaller = Math.abs(this.#coefficients[rising]!) < Math.abs(this.#coefficients[falling]!);
    this.#first = risingIsSmaller ? rising : falling;
    this.#second = risingIsSmaller ? falling : rising;
  }
}
