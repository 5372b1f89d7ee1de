/** Turns the median absolute deviation of normal noise into its standard deviation. */
export const MAD_TO_SIGMA = 1.4826;

/** Replaces each value that is over `sigmas` from its window's median by it. Windows shrink at the ends. */
export function hampel(series: Float64Array, halfWindow: number, sigmas: number): Float64Array {
  const filtered = series.slice();
  const window = new SortedWindow(2 * halfWindow + 1);
  for (const value of series.subarray(0, halfWindow)) window.add(value);
  for (let at = 0; at < series.length; at++) {
    if (at > halfWindow) window.remove(series[at - halfWindow - 1]!);
    if (at + halfWindow < series.length) window.add(series[at + halfWindow]!);
    const median = window.median();
    const limit = sigmas * MAD_TO_SIGMA * window.medianDistanceFrom(median);
    if (Math.abs(series[at]! - median) > limit) filtered[at] = median;
  }
  return filtered;
}

/** Stays sorted as it slides, so that neither median needs a sort. */
class SortedWindow {
  readonly #values: Float64Array;
  #size = 0;

  constructor(capacity: number) {
    this.#values = new Float64Array(capacity);
  }

  add(value: number): void {
    const values = this.#values;
    let at = this.#size++;
    for (; at > 0 && values[at - 1]! > value; at--) values[at] = values[at - 1]!;
    values[at] = value;
  }

  remove(value: number): void {
    const values = this.#values;
    const size = --this.#size;
    for (let at = 0; at < size; at++) if (values[at]! >= value) values[at] = values[at + 1]!;
  }

  median(): number {
    return (this.#values[(this.#size - 1) >> 1]! + this.#values[this.#size >> 1]!) / 2;
  }

  /** Drops the farther end until the nearer half is left. */
  medianDistanceFrom(centre: number): number {
    const values = this.#values;
    let low = 0;
    let high = this.#size - 1;
    let [farthest, previous] = [0, 0];
    for (let dropped = 0; dropped <= this.#size >> 1; dropped++) {
      previous = farthest;
      const below = centre - values[low]!;
      const above = values[high]! - centre;
      farthest = Math.max(below, above);
      if (below > above) low++;
      else high--;
    }
    return this.#size % 2 ? farthest : (farthest + previous) / 2;
  }
}
