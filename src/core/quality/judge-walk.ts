import { lossOf } from '../capture/link-meter.ts';
import type { PacketSeries } from '../csi/series.ts';
import { isMoving } from '../features/motion-level.ts';
import type { Prediction } from '../models/pipeline.ts';
import { EMPTY } from '../walks/labels.ts';
import type { Flag } from '../walks/walk.ts';
import { counted, percent } from '../words.ts';

/** What is known of a walk that has just ended. */
export interface Evidence {
  label: string;
  /** Its packets of the commonest shape. */
  series: PacketSeries;
  packetsOfOtherShapes: number;
  /** The time between packets that was asked for. */
  intervalUs: number;
  /** The reason for each of the recording's gaps that it touches. */
  gapReasons: readonly string[];
  /** What the room's model makes of it, where there is one that knows its label. */
  prediction: Prediction | null;
}

/** A healthy link loses up to a tenth, mostly as records that hold no CSI. */
const MAX_LOSS = 0.2;
const MAX_OTHER_SHAPES = 0.02;
/** Ten times the worst walk of the public dataset. */
const MAX_CLIPPED = 0.01;
/** An Atheros radio's values have ten bits. */
const FULL_SCALE = 511;
const VALUES_SAMPLED = 100_000;
/** With less than this, motion cannot be told from noise. */
const LEAST_FOR_MOTION = { packets: 20, durationUs: 1e6 };
const LEAST_CONFIDENCE = 0.6;

/** The longest silence that is ordinary loss, and no gap. */
export function longestSilenceUs(intervalUs: number): number {
  return Math.max(500_000, 5 * intervalUs);
}

/** Everything that may make the walk unfit for training. None means that it is good. */
export function judgeWalk(evidence: Evidence): Flag[] {
  const damage = [gap(evidence) ?? loss(evidence), shapeChanges(evidence), clipping(evidence)].filter(
    (flag) => !!flag,
  );
  // What a damaged walk seems to show is no news, and would hide the cause.
  const doubt = damage.length > 0 ? undefined : (motion(evidence) ?? disagreement(evidence));
  return doubt ? [doubt] : damage;
}

function gap({ series, intervalUs, gapReasons }: Evidence): Flag | undefined {
  let [lastUs, silenceUs] = [0, 0];
  for (const tUs of [...series.tUs, series.durationUs])
    [lastUs, silenceUs] = [tUs, Math.max(silenceUs, tUs - lastUs)];
  if (gapReasons.length === 0 && silenceUs <= longestSilenceUs(intervalUs)) return undefined;
  const message = [`No packets for ${(silenceUs / 1e6).toFixed(1)} s`, ...new Set(gapReasons)].join('. ');
  return { kind: 'gap', message };
}

function loss({ series, packetsOfOtherShapes, intervalUs }: Evidence): Flag | undefined {
  const lost = lossOf(series.tUs.length + packetsOfOtherShapes, series.durationUs, intervalUs);
  return lost > MAX_LOSS
    ? { kind: 'loss', message: `${percent(lost, 0)} of the packets were lost` }
    : undefined;
}

function shapeChanges({ series, packetsOfOtherShapes: others }: Evidence): Flag | undefined {
  if (others <= MAX_OTHER_SHAPES * (others + series.tUs.length)) return undefined;
  return { kind: 'shape', message: `${counted(others, 'packet')} had another number of streams or tones` };
}

function clipping({ series: { iq } }: Evidence): Flag | undefined {
  // An odd stride meets real and imaginary parts alike.
  const stride = Math.ceil(iq.length / VALUES_SAMPLED) | 1;
  let atLimit = 0;
  for (let i = 0; i < iq.length; i += stride) {
    const size = Math.abs(iq[i]!);
    if (size > FULL_SCALE + 1) return undefined;
    if (size >= FULL_SCALE) atLimit++;
  }
  const share = (atLimit * stride) / iq.length;
  if (share <= MAX_CLIPPED) return undefined;
  return { kind: 'clipping', message: `${percent(share, 0)} of the values are at the radio's limit` };
}

function motion({ label, series }: Evidence): Flag | undefined {
  if (series.tUs.length < LEAST_FOR_MOTION.packets || series.durationUs < LEAST_FOR_MOTION.durationUs)
    return undefined;
  const moving = isMoving(series);
  if (label === EMPTY)
    return moving ? { kind: 'motion', message: 'Something moved during an empty take' } : undefined;
  return moving ? undefined : { kind: 'still', message: 'No motion was seen' };
}

function disagreement({ label, prediction }: Evidence): Flag | undefined {
  if (!prediction || prediction.label === label || (prediction.confidence ?? 1) < LEAST_CONFIDENCE)
    return undefined;
  return { kind: 'model', message: `The room's model takes it for “${prediction.label}”` };
}
