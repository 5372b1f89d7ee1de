import type { Layout } from '../csi/layout.ts';
import type { TimedPacket } from '../csi/packet.ts';
import { Failure } from '../failure.ts';
import { MOTION_RATE_HZ, motionChannels } from '../features/motion-channels.ts';
import { requireLayout } from '../models/model-file.ts';
import { EMPTY } from '../walks/labels.ts';
import { activityOf } from './activity.ts';
import type { DetectionModel } from './detection-model.ts';
import { LONGEST_EXEMPLAR_S } from './exemplars.ts';
import { GLIMPSE_TICKS, GLIMPSE_US, glimpseOf } from './glimpse.ts';
import { RecentPackets } from './recent-packets.ts';
import { type Track, Tracker } from './tracker.ts';
import { SURE_ABOVE, type WalkEvent } from './walk-event.ts';

/** One moment of the motion trace. */
export interface Reading {
  tUs: number;
  /** About 0 in a still room, towards 1 as somebody moves. */
  activity: number;
  /** A walk seems to be under way. */
  following: boolean;
}

export interface Findings {
  events: WalkEvent[];
  readings: Reading[];
}

const TICK_US = 1e6 / MOTION_RATE_HZ;
const STEP_US = 5 * TICK_US;
/** After a longer silence, what came before says nothing about what follows. */
const LONGEST_GAP_US = 1_500_000;
const SLOWEST_RATE_HZ = 7;
const PATIENCE_US = 5_000_000;

/**
 * Finds walks in one stream of packets, with no cue. It is causal, and how the stream is cut into
 * batches makes no difference. Await each call before making the next.
 */
export class Detector {
  readonly #model: DetectionModel;
  readonly #recent: RecentPackets;
  #tracker: Tracker;
  #nextStepUs = 0;
  #judgedUs = -Infinity;
  #checked: { layout: Layout; mismatch: Failure | null } | null = null;
  /** The stretch since the last glimpse that could be judged. */
  #unjudged: { lengthUs: number; toUs: number; fitted: boolean } | null = null;

  constructor(model: DetectionModel) {
    this.#model = model;
    this.#recent = new RecentPackets(model.layout, LONGEST_EXEMPLAR_S * 1e6);
    this.#tracker = new Tracker(model.stages.labels.length);
  }

  /** Why the last few seconds of packets were of no use, if they were not. */
  get obstacle(): Failure | null {
    return this.#unjudged && this.#unjudged.lengthUs >= PATIENCE_US ? this.#whyUnjudged() : null;
  }

  /** Packets of another layout than the model's are passed over. */
  async push(packets: readonly TimedPacket[]): Promise<Findings> {
    const findings: Findings = { events: [], readings: [] };
    for (const packet of packets) {
      this.#unjudged ??= { lengthUs: 0, toUs: packet.tUs, fitted: false };
      // One long silence is a lost link, and says nothing of the packets on either side.
      this.#unjudged.lengthUs += Math.min(packet.tUs - this.#unjudged.toUs, LONGEST_GAP_US);
      this.#unjudged.toUs = packet.tUs;
      if (!this.#fits(packet.layout)) continue;
      this.#unjudged.fitted = true;
      if (packet.tUs - (this.#recent.lastUs ?? packet.tUs) > LONGEST_GAP_US)
        findings.events.push(...(await this.flush()));
      if (this.#recent.add(packet) && packet.tUs >= this.#nextStepUs) await this.#step(packet.tUs, findings);
    }
    return findings;
  }

  /** Tells the walk that the stream broke off in, if it was far enough along, and starts afresh. */
  async flush(): Promise<WalkEvent[]> {
    const events = await this.#name(this.#tracker.finish());
    this.#tracker = new Tracker(this.#model.stages.labels.length);
    this.#recent.clear();
    return events;
  }

  /** Fails if nothing so far could be judged, since "no walks" would then be a false answer. */
  requireJudged(): void {
    if (this.#judgedUs === -Infinity) throw this.#whyUnjudged();
  }

  async #step(packetUs: number, { events, readings }: Findings): Promise<void> {
    const endUs = packetUs + TICK_US;
    const fromUs = endUs - GLIMPSE_US - TICK_US / 2;
    if (this.#recent.firstUs! > fromUs + TICK_US) return;
    this.#nextStepUs = packetUs + STEP_US - TICK_US / 2;
    const series = this.#recent.series(fromUs, GLIMPSE_US);
    const heard = [
      ...new Set(series.tUs.map((tUs) => Math.min(GLIMPSE_TICKS - 1, Math.round(tUs / TICK_US)))),
    ];
    if (heard.length < (SLOWEST_RATE_HZ * GLIMPSE_US) / 1e6) {
      if (packetUs - this.#judgedUs > LONGEST_GAP_US) events.push(...(await this.flush()));
      return;
    }
    this.#judgedUs = packetUs;
    this.#unjudged = null;

    const channels = motionChannels(series);
    const glimpse = glimpseOf(channels);
    // A jump passes for order in the channels, and a spike, once its steps are limited, in the glimpse.
    const activity = Math.min(activityOf(channels, heard), activityOf(glimpse, heard));
    events.push(
      ...(await this.#name(this.#tracker.step(endUs, this.#model.stages.scores(glimpse), activity))),
    );
    readings.push({ tUs: endUs, activity, following: this.#tracker.following });
  }

  /** The tracker says when; the model, which sees the walk whole, says which way and how surely. */
  async #name(tracks: readonly Track[]): Promise<WalkEvent[]> {
    const events: WalkEvent[] = [];
    for (const track of tracks) {
      const [startUs, endUs] = [Math.max(track.startUs, this.#recent.firstUs!), track.endUs];
      const [prediction] = await this.#model.predictor.predict([
        this.#recent.series(startUs - TICK_US / 2, endUs - startUs),
      ]);
      const { label, confidence: chance } = prediction!;
      if (label === EMPTY) continue;
      // Where the two disagree, each is right about half of the time, however sure the model is.
      const confidence = (chance ?? 1) / (label === this.#model.stages.labels[track.label] ? 1 : 2);
      events.push({
        startUs,
        endUs,
        toldUs: this.#recent.lastUs!,
        label,
        confidence,
        sure: confidence > SURE_ABOVE,
      });
    }
    return events;
  }

  #fits(layout: Layout): boolean {
    if (layout !== this.#checked?.layout)
      this.#checked = { layout, mismatch: mismatchOf(this.#model.layout, layout) };
    return !this.#checked.mismatch;
  }

  #whyUnjudged(): Failure {
    if (!this.#unjudged?.fitted && this.#checked?.mismatch) return this.#checked.mismatch;
    return new Failure(
      'bad-input',
      `Finding walks takes at least ${GLIMPSE_US / 1e6} s of packets at ${SLOWEST_RATE_HZ} a second or more, and these are fewer.`,
      'Send packets more often, or capture for longer.',
    );
  }
}

function mismatchOf(expected: Layout, actual: Layout): Failure | null {
  try {
    requireLayout(expected, actual);
    return null;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}
