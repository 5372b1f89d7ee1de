import { range } from '../../math/statistics.ts';

/** Turns scores into chances: a softmax, mixed with a guess for the walks that fit no pattern. */
export interface Calibration {
  sharpness: number;
  /** The share of walks whose label has nothing to do with their scores. */
  lapse: number;
}

export interface ScoredWalk {
  /** From a fit that saw nothing of this walk's group. */
  scores: readonly number[];
  truth: number;
}

/** With few walks to go on, the fit stays near these. */
const USUAL_SHARPNESS = 10;
const SHARPNESS_LOG_SPREAD = 0.6;
const PRIOR_WALKS = { lapsed: 0.5, regular: 10 };

const SHARPNESSES = range(17).map((step) => USUAL_SHARPNESS * 2 ** ((step - 11) / 2.5));
const LAPSES = [0.002, 0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.22, 0.33, 0.5, 0.75];

/** The most probable calibration, given how the scores of unseen groups turned out. */
export function calibrate(walks: readonly ScoredWalk[]): Calibration {
  let best = { sharpness: USUAL_SHARPNESS, lapse: 0, logChance: -Infinity };
  const guess = 1 / (walks[0]?.scores.length ?? 1);
  const shares = new Float64Array(walks.length);
  for (const sharpness of SHARPNESSES) {
    for (let i = 0; i < walks.length; i++)
      shares[i] = softmaxAt(walks[i]!.scores, walks[i]!.truth, sharpness);
    for (const lapse of LAPSES) {
      let logChance = logPrior(sharpness, lapse);
      for (let i = 0; i < shares.length; i++) logChance += Math.log((1 - lapse) * shares[i]! + lapse * guess);
      if (logChance > best.logChance) best = { sharpness, lapse, logChance };
    }
  }
  return { sharpness: best.sharpness, lapse: best.lapse };
}

export function chanceOf(
  scores: readonly number[],
  label: number,
  { sharpness, lapse }: Calibration,
): number {
  return (1 - lapse) * softmaxAt(scores, label, sharpness) + lapse / scores.length;
}

function softmaxAt(scores: readonly number[], label: number, sharpness: number): number {
  let total = 0;
  for (let other = 0; other < scores.length; other++)
    total += Math.exp(sharpness * (scores[other]! - scores[label]!));
  return 1 / total;
}

function logPrior(sharpness: number, lapse: number): number {
  const deviation = Math.log(sharpness / USUAL_SHARPNESS) / SHARPNESS_LOG_SPREAD;
  return (
    PRIOR_WALKS.lapsed * Math.log(lapse) + PRIOR_WALKS.regular * Math.log(1 - lapse) - deviation ** 2 / 2
  );
}
