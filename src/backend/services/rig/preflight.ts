import type { Check, CheckId, PreflightReport, RigSettings } from '../../../contract/features/rig.ts';
import { Failure } from '../../../core/failure.ts';
import type { Clock } from '../../clock.ts';
import { CHECK_TITLES, checksOf, failed, hasFailed, passed, skipped } from '../../router/checks/check.ts';
import { inspectRig } from '../../router/checks/setup-checks.ts';
import { recordChecks, streamChecks } from '../../router/checks/stream-checks.ts';
import { TestCapture } from '../../router/checks/test-capture.ts';
import { CsiStream } from '../../router/csi-stream.ts';
import { type RigAccess, RouterPair } from '../../router/router-pair.ts';
import { UdpSource } from '../../sources/udp-source.ts';

const JOIN_PATIENCE_MS = 10_000;
const CHECK_IDS = Object.keys(CHECK_TITLES) as CheckId[];

/** One run of the checks. A fault of the rig's is a finding, never an error. */
export class Preflight {
  readonly #signal: AbortSignal;
  readonly #onChecked: (checks: Check[]) => void;
  readonly #found: Pick<PreflightReport, 'checks' | 'routers' | 'capture'> = {
    checks: [],
    routers: [],
    capture: null,
  };

  constructor(signal: AbortSignal, onChecked: (checks: Check[]) => void) {
    this.#signal = signal;
    this.#onChecked = onChecked;
  }

  async ofRouters(settings: RigSettings, reach: () => Promise<RigAccess>): Promise<PreflightReport> {
    await this.#blaming('login', async () => {
      const pair = await RouterPair.open(await reach(), this.#signal);
      this.#add(checksOf({ login: passed('Both routers accepted the login, with trusted host keys.') }));
      await this.#checkRouters(pair).finally(() => pair.close());
    });
    return this.#report(CHECK_IDS, settings);
  }

  async ofUdp(settings: RigSettings, clock: Clock): Promise<PreflightReport> {
    const source = new UdpSource(settings, clock);
    const test = new TestCapture(clock, settings.intervalMs);
    const silent = failed(
      `Nothing arrives on UDP port ${settings.udp.port}.`,
      `Start the sender, run “recvCSI2 ADDRESS ${settings.udp.port}” on the receiver with this computer’s address, and open that port in its firewall.`,
    );
    await this.#blaming('records', async () => {
      await new Promise((settled, reject) => {
        source
          .start({ packets: (packets) => test.packets(packets), skipped() {}, link: settled })
          .catch(reject);
      });
      if (source.tally.packets > 0) await test.complete(this.#signal);
      this.#add(recordChecks(source.tally, silent));
      this.#judge(test.judge(source.tally));
    }).finally(() => source.stop());
    return this.#report(CHECK_IDS.slice(CHECK_IDS.indexOf('records')), settings);
  }

  async #checkRouters(pair: RouterPair): Promise<void> {
    const { rig, checks } = await inspectRig(pair, JOIN_PATIENCE_MS);
    this.#found.routers = [rig.transmitter, rig.receiver].map(({ router, model, firmware }) => ({
      role: router.role,
      model,
      firmware,
    }));
    this.#add(checks);
    if (checks.some(hasFailed)) return;

    const test = new TestCapture(pair.clock, pair.settings.intervalMs);
    const stream = new CsiStream(pair, rig, test);
    try {
      await stream.start();
      if (stream.tally.packets > 0) await test.complete(this.#signal);
      for (const router of [pair.receiver, pair.transmitter]) if (!router.open) throw router.lost();
    } finally {
      await stream.stop();
    }
    this.#add(streamChecks(stream, pair.settings.mcs));
    this.#judge(test.judge(stream.tally));
  }

  async #blaming(id: CheckId, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#signal.throwIfAborted();
      if (!(error instanceof Failure)) throw error;
      this.#add(checksOf({ [id]: failed(error.message, error.hint ?? 'Try again.') }));
    }
  }

  #judge({ checks, capture }: Pick<PreflightReport, 'checks' | 'capture'>): void {
    this.#found.capture = capture;
    this.#add(checks);
  }

  #add(checks: Check[]): void {
    this.#found.checks = [...this.#found.checks, ...checks];
    this.#onChecked(this.#found.checks);
  }

  #report(ids: CheckId[], { kind }: RigSettings): PreflightReport {
    const notMade = (id: CheckId): Check =>
      checksOf({ [id]: skipped('Not checked, since an earlier check failed.') })[0]!;
    const checks = ids.map((id) => this.#found.checks.findLast((check) => check.id === id) ?? notMade(id));
    return { ...this.#found, checks, simulated: kind === 'simulated', ready: !checks.some(hasFailed) };
  }
}
