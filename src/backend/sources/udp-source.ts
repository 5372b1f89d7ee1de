import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import type { RigSettings } from '../../contract/features/rig.ts';
import { Failure } from '../../core/failure.ts';
import type { Clock } from '../clock.ts';
import { RecordReader, type Tally } from '../router/record-reader.ts';
import { SilenceWatch, silenceLimitMs } from '../router/waiting.ts';
import type { Radio } from '../store/recordings.ts';
import type { Sink, Source } from './source.ts';

/** The system may grant less. Whatever overflows it is lost without a trace. */
const RECEIVE_BUFFER_BYTES = 2 * 2 ** 20;

/** The datagrams of the paper's recvCSI2, which someone else starts and stops. */
export class UdpSource implements Source {
  readonly origin = 'captured';
  readonly description = 'recvCSI2 over UDP';
  readonly stage = null;
  readonly intervalMs: number;
  readonly #settings: RigSettings['udp'];
  readonly #clock: Clock;
  #listening: Promise<Socket> | undefined;
  #silence: SilenceWatch | undefined;
  #reader: RecordReader | undefined;

  constructor({ udp, intervalMs }: RigSettings, clock: Clock) {
    this.#settings = udp;
    this.intervalMs = intervalMs;
    this.#clock = clock;
  }

  /** Only once it has started. */
  get tally(): Tally {
    return this.#reader!.tally;
  }

  async start(sink: Sink): Promise<Radio> {
    this.#listening = this.#listen();
    const socket = await this.#listening;
    let state: 'waiting' | 'up' | 'down' = 'waiting';
    const silence = new SilenceWatch(
      this.#clock,
      () => silenceLimitMs(this.intervalMs, state !== 'waiting'),
      () => {
        if (state === 'down') return;
        state = 'down';
        sink.link({ state, reason: 'No packets are arriving from recvCSI2.' });
      },
    );
    const reader = new RecordReader('datagram', this.#settings.transmitterMac ?? undefined, {
      skipped: (reason) => sink.skipped(reason),
      packets(packets) {
        silence.heard();
        if (state !== 'up') sink.link({ state: 'up' });
        state = 'up';
        sink.packets(packets);
      },
    });
    // A second receiver hears the same transmitter through another channel, and must not be mixed in.
    let receiver: string | undefined;
    socket.on('message', (datagram, { address }) => {
      if (receiver && address !== receiver) return sink.skipped('from another receiver');
      reader.push(datagram);
      if (reader.tally.packets > 0) receiver = address;
    });
    socket.on('error', ({ message }) =>
      sink.link({ state: 'ended', reason: `The UDP socket failed: ${message}.` }),
    );
    this.#silence = silence;
    this.#reader = reader;
    return { intervalMs: this.intervalMs };
  }

  async stop(): Promise<void> {
    const listening = this.#listening;
    this.#listening = undefined;
    const socket = await listening?.catch(() => null);
    this.#silence?.cancel();
    if (socket) await once(socket.close(), 'close');
  }

  async #listen(): Promise<Socket> {
    const { address, port } = this.#settings;
    const socket = createSocket({ type: 'udp4', recvBufferSize: RECEIVE_BUFFER_BYTES });
    try {
      await once(socket.bind(port, address), 'listening');
      return socket;
    } catch (error) {
      socket.close();
      const { code } = error as NodeJS.ErrnoException;
      throw code === 'EADDRINUSE'
        ? new Failure(
            'conflict',
            `Another program is listening on UDP port ${port}.`,
            'Close it, or send to another port.',
          )
        : new Failure(
            'refused',
            `This computer cannot listen on ${address}, port ${port} (${code}).`,
            'Give one of its own addresses, and a port above 1023.',
          );
    }
  }
}
