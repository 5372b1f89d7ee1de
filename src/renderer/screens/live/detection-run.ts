import { type Remote, wrap } from 'comlink';
import { type Problem, unwrap } from '../../../contract/errors.ts';
import type { CaptureState, LivePackets } from '../../../contract/features/capture.ts';
import type { Reading } from '../../../core/detection/detector.ts';
import type { WalkEvent } from '../../../core/detection/walk-event.ts';
import { Failure } from '../../../core/failure.ts';
import { call, on } from '../../client.ts';
import { Observable } from '../../observable.ts';
import type { DetectorWorker } from '../../workers/detector-worker.ts';

export const TRACE_US = 40e6;

export interface RunState {
  phase: 'preparing' | 'connecting' | 'detecting' | 'ended';
  recordingId: number | null;
  /** The last `TRACE_US` of the recording. */
  readings: Reading[];
  /** Why the packets now arriving are of no use. */
  obstacle: Problem | null;
  error: unknown;
}

/** Starts the capture to detect on. Null joins one that is running, and leaves it running afterwards. */
type Feed = (() => Promise<void>) | null;

/** One model following the capture in a worker, until either is stopped. It outlives the screen. */
export class DetectionRun {
  readonly modelId: number;
  readonly state = new Observable<RunState>({
    phase: 'preparing',
    recordingId: null,
    readings: [],
    obstacle: null,
    error: null,
  });
  readonly #worker = new Worker(new URL('../../workers/detector-worker.ts', import.meta.url), {
    type: 'module',
  });
  readonly #detector: Remote<DetectorWorker> = wrap(this.#worker);
  readonly #subscriptions: (() => void)[] = [];
  #ownsCapture = false;
  #stopAsked = false;
  #queue = Promise.resolve();

  constructor(modelId: number, feed: Feed) {
    this.modelId = modelId;
    this.#worker.onerror = ({ message }) =>
      this.#fail(new Error(message ?? 'The detector could not be started.'));
    this.#start(feed).catch((error: unknown) => this.#fail(error));
  }

  async stop(): Promise<void> {
    const { phase } = this.state.get();
    this.#stopAsked = true;
    if (this.#ownsCapture) await call('capture.stop');
    if (phase === 'detecting') this.#finish();
    else this.#end();
  }

  get #ended(): boolean {
    return this.state.get().phase === 'ended';
  }

  async #start(feed: Feed): Promise<void> {
    unwrap(await this.#detector.load(await call('models.file', { id: this.modelId })));
    if (this.#ended) return;
    this.#subscriptions.push(on('capture.packets', (packets) => this.#enqueue(() => this.#push(packets))));
    this.#subscriptions.push(
      on('live.replayFailed', ({ code, message, hint }) =>
        this.#update({ error: new Failure(code, message, hint) }),
      ),
    );
    this.#update({ phase: 'connecting' });
    this.#ownsCapture = feed !== null;
    await feed?.().catch((error: unknown) => {
      this.#ownsCapture = false;
      throw error;
    });
    // A stop that came while a file was still being opened found no capture to stop.
    if (this.#ended) return feed ? call('capture.stop') : undefined;
    this.#update({ phase: 'detecting' });
    const follow = ({ status }: CaptureState): void => {
      if (status === 'stopped') this.#finish();
    };
    this.#subscriptions.push(on('capture.state', follow));
    follow(await call('capture.state'));
  }

  async #push(packets: LivePackets): Promise<void> {
    if (packets.recordingId !== this.state.get().recordingId) {
      await this.#log(await this.#detector.endRecording());
      this.#update({ recordingId: packets.recordingId, readings: [] });
    }
    const { events, readings, obstacle } = await this.#detector.push(packets);
    const before = this.state.get();
    if (readings.length > 0 || obstacle?.message !== before.obstacle?.message) {
      const fromUs = packets.tUs[0]! - TRACE_US;
      this.#update({
        obstacle,
        readings: [...before.readings.filter(({ tUs }) => tUs > fromUs), ...readings],
      });
    }
    await this.#log(events);
  }

  async #log(events: readonly WalkEvent[]): Promise<void> {
    for (const event of events) {
      await call('detections.add', {
        ...event,
        modelId: this.modelId,
        recordingId: this.state.get().recordingId!,
      });
    }
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(() => (this.#ended ? undefined : work()))
      .catch((error: unknown) => this.#fail(error));
  }

  /** Packets that are still queued are judged first. */
  #finish(): void {
    this.#ownsCapture = false;
    this.#enqueue(async () => {
      if (!this.#stopAsked) unwrap(await this.#detector.checkJudged());
      await this.#log(await this.#detector.endRecording());
      this.#end();
    });
  }

  #fail(error: unknown): void {
    if (this.#ended) return;
    if (this.#ownsCapture) void call('capture.stop');
    this.#update({ error });
    this.#end();
  }

  #end(): void {
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    this.#worker.terminate();
    this.#update({ phase: 'ended', obstacle: null });
  }

  #update(change: Partial<RunState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }
}
