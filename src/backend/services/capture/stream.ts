import type { Scene } from '../../../contract/features/capture.ts';
import { LivePreview } from '../../../core/capture/live-preview.ts';
import { PacketTimer } from '../../../core/capture/packet-timer.ts';
import type { Packet, TimedPacket } from '../../../core/csi/packet.ts';
import { longestSilenceUs } from '../../../core/quality/judge-walk.ts';
import type { Clock } from '../../clock.ts';
import type { StudioContext } from '../../context.ts';
import type { LinkState, Source } from '../../sources/source.ts';
import type { Radio } from '../../store/recordings.ts';
import { LinkWatch } from './link-watch.ts';
import { Recorder } from './recorder.ts';

/** A crash loses the packets of this long, and of one tick more. */
const FLUSH_EVERY_US = 80_000;
const HEALTH_EVERY_US = 250_000;
const LOCKED_BEFORE_ALARM_US = 2_000_000;
/** How long the last packets before a moment may take to arrive on a sound link. */
const DELIVERY_US = 100_000;

/** One source flowing into the study, a recording for each scene, and on to whoever is watching. */
export class CaptureStream {
  readonly source: Source;
  readonly clock: Clock;
  readonly intervalUs: number;
  /** Set once `open` has resolved. */
  recorder!: Recorder;
  readonly #context: Pick<StudioContext, 'store' | 'emit'>;
  readonly #timer: PacketTimer;
  readonly #watch: LinkWatch;
  #preview = new LivePreview();
  #radio: Radio = {};
  /** Packets that came before the source had finished starting, on the host's clock. */
  #early: TimedPacket[] | null = [];
  /** When the recording began, on the host's clock like the two times below. */
  #originUs = 0;
  #reportedAtUs = 0;
  #lockedSinceUs: number | null = null;
  #storedPackets = 0;

  constructor(context: Pick<StudioContext, 'store' | 'emit'>, source: Source, clock: Clock) {
    this.#context = context;
    this.source = source;
    this.clock = clock;
    this.intervalUs = source.intervalMs * 1000;
    this.#timer = new PacketTimer(this.intervalUs);
    this.#watch = new LinkWatch(this.intervalUs, clock.nowUs());
  }

  /** On the recording's clock. */
  get nowUs(): number {
    return this.clock.nowUs() - this.#originUs;
  }

  get link(): LinkState {
    return this.#watch.link;
  }

  /** Why nothing is being saved, or null. */
  get fault(): string | null {
    const locked = this.clock.nowUs() - (this.#lockedSinceUs ?? Infinity) > LOCKED_BEFORE_ALARM_US;
    return locked
      ? 'Another program has locked the study. Packets are waiting in memory.'
      : this.#watch.fault;
  }

  /** Every packet before this that will ever come has been committed. */
  get settledUs(): number {
    const { committedUs, hasQueue } = this.recorder;
    if (hasQueue) return committedUs;
    if (this.#watch.fault) return this.nowUs;
    return Math.max(committedUs, Math.min(committedUs + this.intervalUs, this.nowUs - DELIVERY_US));
  }

  async connect(): Promise<void> {
    this.#radio = await this.source.start({
      packets: (packets) => this.#receive(packets),
      skipped: (reason) => this.#watch.skipped(reason),
      link: (link) => this.#noteLink(link),
    });
  }

  /** Begins the first recording. */
  open(scene: Scene): void {
    const early = this.#early!;
    this.#watch.restart(this.clock.nowUs());
    this.#reportedAtUs = this.clock.nowUs();
    this.#begin(scene, early[0]?.tUs ?? this.clock.nowUs());
    this.#early = null;
    this.#record(early);
  }

  changeScene(scene: Scene): void {
    // Cut before the packets that are still on their way, so that they keep their spacing.
    const cutUs = Math.max(this.recorder.newestUs, this.nowUs - longestSilenceUs(this.intervalUs));
    this.#sendPreview();
    this.#storedPackets += this.recorder.finish(cutUs);
    this.#begin(scene, this.#originUs + cutUs);
  }

  /** `urgent` commits at once, for a walk that waits to be saved. */
  tick(urgent: boolean): void {
    const nowUs = this.clock.nowUs();
    this.#watch.tick(nowUs);
    // By the age of what is on disk, so that a backlog or a flush that met a lock does not wait its turn again.
    if (urgent || this.nowUs - this.recorder.committedUs >= FLUSH_EVERY_US) this.#flush(nowUs);
    this.#sendPreview();
    if (nowUs - this.#reportedAtUs < HEALTH_EVERY_US) return;
    this.#reportedAtUs = nowUs;
    this.#context.emit('capture.health', {
      ...this.#watch.health(nowUs),
      storedPackets: this.#storedPackets,
    });
  }

  /** After the source has stopped. `endUs` is when it was asked to. */
  close(endUs: number): void {
    this.#sendPreview();
    this.recorder.finish(endUs);
  }

  #begin(scene: Scene, originUs: number): void {
    const { origin, description, intervalMs, stage } = this.source;
    const recording = { ...scene, origin, source: description, radio: { intervalMs, ...this.#radio } };
    this.recorder = new Recorder(this.#context.store, recording, longestSilenceUs(this.intervalUs));
    this.#originUs = originUs;
    this.#preview = new LivePreview();
    this.#noteLink(this.#watch.link);
    stage?.setScene(scene.room, scene.volunteer);
  }

  #receive(packets: Packet[]): void {
    if (packets.length === 0) return;
    this.#watch.heard(packets);
    const timed = this.#timer.stamp(packets, this.clock.nowUs());
    if (this.#early) for (const packet of timed) this.#early.push(packet);
    else this.#record(timed);
  }

  #record(packets: TimedPacket[]): void {
    for (const packet of packets) packet.tUs = Math.max(0, packet.tUs - this.#originUs);
    this.recorder.add(packets);
    this.#preview.add(packets);
  }

  #noteLink(link: LinkState): void {
    this.#watch.link = link;
    if (link.state !== 'down') return;
    this.#timer.restart();
    // Not the link's own reason, which can name a host: studies get shared.
    this.recorder?.interrupt('The link was down');
  }

  #flush(nowUs: number): void {
    const stored = this.recorder.flush();
    this.#lockedSinceUs = stored === null ? (this.#lockedSinceUs ?? nowUs) : null;
    this.#storedPackets += stored ?? 0;
  }

  #sendPreview(): void {
    const series = this.#preview.take();
    if (!series) return;
    const { layout, tUs, iq } = series;
    this.#context.emit('capture.packets', { recordingId: this.recorder.recordingId, layout, tUs, iq });
  }
}
