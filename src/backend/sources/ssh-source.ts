import { problemOf } from '../../contract/errors.ts';
import { ROLE_NAMES } from '../../contract/features/rig.ts';
import { Failure } from '../../core/failure.ts';
import type { Origin } from '../../core/walks/walk.ts';
import { insistOn } from '../router/checks/check.ts';
import { inspectRig } from '../router/checks/setup-checks.ts';
import { streamChecks } from '../router/checks/stream-checks.ts';
import { CsiStream } from '../router/csi-stream.ts';
import { type RigAccess, RouterPair } from '../router/router-pair.ts';
import { pause } from '../router/waiting.ts';
import type { Radio } from '../store/recordings.ts';
import type { Sink, Source, Stage } from './source.ts';

const JOIN_PATIENCE_MS = 30_000;
const RETRY_MS = 1000;
/** A link that has just died is not waited on for long: the next connection clears up. */
const DEAD_LINK_PATIENCE_MS = 1000;

/** Two routers over SSH. After any break it connects afresh, for as long as it takes. */
export class SshSource implements Source {
  readonly origin: Origin;
  readonly description: string;
  readonly intervalMs: number;
  readonly stage: Stage | null;
  readonly #access: RigAccess;
  readonly #stopping = new AbortController();
  #running: Promise<unknown> = Promise.resolve();

  /** Routers with a stage are simulated ones. */
  constructor(access: RigAccess, stage: Stage | null) {
    this.#access = access;
    this.stage = stage;
    this.origin = stage ? 'simulated' : 'captured';
    this.description = stage ? 'Simulated routers' : 'Routers over SSH';
    this.intervalMs = access.settings.intervalMs;
  }

  async start(sink: Sink): Promise<Radio> {
    const connecting = this.#connect(sink);
    this.#running = connecting.then(
      (stream) => this.#keepStreaming(stream, sink),
      () => {},
    );
    return this.#radioOf(await connecting);
  }

  async stop(): Promise<void> {
    this.#stopping.abort(new Failure('cancelled', 'Capture was stopped.'));
    await this.#running;
  }

  async #connect(sink: Sink): Promise<CsiStream> {
    const pair = await RouterPair.open(this.#access, this.#stopping.signal);
    let stream: CsiStream | undefined;
    try {
      const { rig, checks } = await inspectRig(pair, JOIN_PATIENCE_MS);
      insistOn(checks);
      let up = false;
      stream = new CsiStream(pair, rig, {
        packets(packets) {
          if (!up) sink.link({ state: 'up' });
          up = true;
          sink.packets(packets);
        },
        skipped: (reason) => sink.skipped(reason),
      });
      await stream.start();
      if (stream.tally.packets > 0) return stream;
      for (const router of [pair.receiver, pair.transmitter]) if (!router.open) throw router.lost();
      insistOn(streamChecks(stream, pair.settings.mcs));
      throw new Failure('unreachable', await stream.ended);
    } catch (error) {
      await stream?.stop();
      pair.close();
      throw error;
    }
  }

  async #keepStreaming(first: CsiStream, sink: Sink): Promise<void> {
    const { signal } = this.#stopping;
    for (let stream: CsiStream | null = first; stream; stream = await this.#reconnect(sink)) {
      const reason = await stream.ended;
      if (signal.aborted) return stream.stop();
      const stopped = stream.stop(DEAD_LINK_PATIENCE_MS);
      sink.link({ state: 'down', reason });
      await stopped;
    }
  }

  /** Null once the source has been stopped. */
  async #reconnect(sink: Sink): Promise<CsiStream | null> {
    const { signal } = this.#stopping;
    let lastReason = '';
    for (;;) {
      try {
        await pause(this.#access.clock, RETRY_MS, signal);
        return await this.#connect(sink);
      } catch (error) {
        if (signal.aborted) return null;
        const { message: reason } = problemOf(error);
        if (reason !== lastReason) sink.link({ state: 'down', reason });
        lastReason = reason;
      }
    }
  }

  #radioOf({ rig, sender, pinError }: CsiStream): Radio {
    const { transmitter, receiver, link } = rig;
    const { mcs, intervalMs } = this.#access.settings;
    return {
      transmitter: `${ROLE_NAMES[transmitter.router.role]}: ${transmitter.model}, ${transmitter.firmware}`,
      receiver: `${ROLE_NAMES[receiver.router.role]}: ${receiver.model}, ${receiver.firmware}`,
      frequencyMHz: link!.frequencyMHz ?? 'unknown',
      widthMHz: link!.widthMHz ?? 'unknown',
      mcs: mcs === null || pinError ? 'automatic' : mcs,
      sender: sender!.program,
      intervalMs,
    };
  }
}
