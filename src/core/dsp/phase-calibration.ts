const TURN = 2 * Math.PI;

/** One stream's phase in radians at each tone. `offset` is where that stream starts in `iq`. */
export function rawPhase(iq: Int16Array, offset: number, tones: number): Float64Array {
  const phase = new Float64Array(tones);
  for (let tone = 0; tone < tones; tone++) {
    phase[tone] = Math.atan2(iq[offset + 2 * tone + 1]!, iq[offset + 2 * tone]!);
  }
  return phase;
}

/** Adds whole turns so that neighbours differ by half a turn at most. */
function unwrapPhase(phase: ArrayLike<number>): Float64Array {
  const unwrapped = new Float64Array(phase);
  let turns = 0;
  for (let tone = 1; tone < phase.length; tone++) {
    const jump = phase[tone]! - phase[tone - 1]!;
    if (Math.abs(jump) > Math.PI) turns += Math.sign(jump) * Math.round(Math.abs(jump) / TURN);
    unwrapped[tone]! -= turns * TURN;
  }
  return unwrapped;
}

/**
 * Removes what the radios' unsynchronised clocks add to one stream of one packet: the line through the
 * two end tones (a timing offset), then the mean (a carrier offset).
 */
export function calibratePhase(phase: ArrayLike<number>, subcarriers: readonly number[]): Float64Array {
  const calibrated = unwrapPhase(phase);
  const last = calibrated.length - 1;
  const slope = last > 0 ? (calibrated[last]! - calibrated[0]!) / (subcarriers[last]! - subcarriers[0]!) : 0;
  let total = 0;
  for (let tone = 0; tone <= last; tone++) {
    calibrated[tone]! -= slope * subcarriers[tone]!;
    total += calibrated[tone]!;
  }
  const centre = total / calibrated.length;
  for (let tone = 0; tone <= last; tone++) calibrated[tone]! -= centre;
  return calibrated;
}
