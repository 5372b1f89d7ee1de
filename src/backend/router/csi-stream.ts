import { once } from 'node:events';
import { type PacketListener, RecordReader, type Tally } from './record-reader.ts';
import type { RouterPair } from './router-pair.ts';
import { type Sender, startSender } from './sender.ts';
import type { RigSurvey } from './survey.ts';
import { pause, SilenceWatch, silenceLimitMs } from './waiting.ts';

/** Opening the device does not empty its ring, so what comes this soon is from an earlier capture. */
const STALE_MS = 250;

/** The transmitter sending and the receiver streaming its CSI, for as long as both connections last. */
export class CsiStream {
  readonly rig: RigSurvey;
  /** Resolves, with the reason, once no more packets can be expected. */
  readonly ended: Promise<string>;
  sender: Sender | undefined;
  /** Why the rate could not be pinned. CSI usually keeps its shape regardless. */
  pinError: string | null = null;
  readonly #pair: RouterPair;
  readonly #reader: RecordReader;
  readonly #flowing: Promise<void>;
  #end!: (reason: string) => void;
  #silence: SilenceWatch | undefined;
  #stopped = false;

  /** `rig` must have passed its checks. */
  constructor(pair: RouterPair, rig: RigSurvey, listener: PacketListener) {
    this.#pair = pair;
    this.rig = rig;
    let flow: () => void;
    this.#flowing = new Promise((resolve) => {
      flow = resolve;
    });
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
    this.#reader = new RecordReader('device', rig.link!.from.mac, {
      skipped: (reason) => listener.skipped(reason),
      packets: (packets) => {
        this.#silence?.heard();
        flow();
        listener.packets(packets);
      },
    });
  }

  get tally(): Tally {
    return this.#reader.tally;
  }

  /** Resolves at the first packet, or when it is plain that none is coming. Always follow it with `stop`. */
  async start(): Promise<void> {
    const { transmitter, receiver, clock, settings, signal } = this.#pair;
    signal.throwIfAborted();
    signal.addEventListener('abort', this.#callOff);
    let stale = true;
    const { channel, exited } = await receiver.spawn('read');
    channel.on('data', (chunk: Buffer) => {
      if (stale) this.#reader.discard(chunk);
      else if (!this.#stopped) this.#reader.push(chunk);
    });
    exited.then(() => this.#end(`The ${receiver.name} stopped answering.`));
    await Promise.race([once(channel.stderr.resume(), 'data'), this.ended]);
    // Pinning is seen to its end even when called off, or it could come after `stop` has lifted it.
    await this.#pinRate();
    await pause(clock, STALE_MS, signal);
    stale = false;

    this.sender = await startSender(this.#pair, this.rig);
    this.sender.exited.then(() => this.#end(`The ${transmitter.name} stopped sending.`));
    const limitMs = (): number => silenceLimitMs(settings.intervalMs, this.tally.packets > 0);
    this.#silence = new SilenceWatch(clock, limitMs, () => this.#end('Packets stopped arriving.'));
    await Promise.race([this.#flowing, this.ended]);
    signal.throwIfAborted();
  }

  /** Leaves the routers as they were found, if they answer within `patienceMs`, and disconnects. */
  async stop(patienceMs = 5000): Promise<void> {
    const pair = this.#pair;
    this.#stopped = true;
    pair.signal.removeEventListener('abort', this.#callOff);
    this.#silence?.cancel();
    this.sender?.stop();
    const giveUp = setTimeout(() => pair.close(), patienceMs);
    await Promise.allSettled([
      pair.receiver.run('stop'),
      pair.transmitter.run('stop'),
      pair.settings.mcs !== null && pair.transmitter.run('set-rates', [this.rig.link!.from.name]),
    ]);
    clearTimeout(giveUp);
    pair.close();
  }

  readonly #callOff = (): void => this.#end('It was stopped.');

  async #pinRate(): Promise<void> {
    const { transmitter, settings } = this.#pair;
    const { from, frequencyMHz } = this.rig.link!;
    if (settings.mcs === null) return;
    const band = (frequencyMHz ?? 0) > 4000 ? 'ht-mcs-5' : 'ht-mcs-2.4';
    await transmitter.run('set-rates', [from.name, band, settings.mcs]).catch((error: Error) => {
      this.pinError = error.message;
    });
  }
}
