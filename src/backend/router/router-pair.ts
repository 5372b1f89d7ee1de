import { otherRole, type RigSettings, type Role } from '../../contract/features/rig.ts';
import type { Clock } from '../clock.ts';
import { connect, type Login } from './connect.ts';
import type { HostKeys } from './host-keys.ts';
import type { Router } from './router.ts';
import { type RigSurvey, surveyRig } from './survey.ts';
import { pause } from './waiting.ts';

/** All that it takes to drive two routers, real or simulated. */
export interface RigAccess {
  settings: RigSettings;
  logins: Record<Role, Login>;
  hostKeys: HostKeys;
  clock: Clock;
}

const POLL_MS = 500;
/** Once work is called off, this long is left for tidying up before the connections are dropped. */
const GRACE_MS = 5000;

/** Both routers, logged in. */
export class RouterPair {
  readonly transmitter: Router;
  readonly receiver: Router;
  readonly settings: RigSettings;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  readonly #closeSoon = (): void => void setTimeout(() => this.close(), GRACE_MS).unref();

  static async open(access: RigAccess, signal: AbortSignal): Promise<RouterPair> {
    const { settings, logins, hostKeys } = access;
    const roles = [settings.transmitter, otherRole(settings.transmitter)];
    const attempts = await Promise.allSettled(roles.map((role) => connect(logins[role], hostKeys, signal)));
    const routers = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? [attempt.value] : []));
    const failed = attempts.find((attempt) => attempt.status === 'rejected');
    if (!failed) return new RouterPair(routers[0]!, routers[1]!, access, signal);
    for (const router of routers) router.close();
    throw failed.reason;
  }

  private constructor(
    transmitter: Router,
    receiver: Router,
    { settings, clock }: RigAccess,
    signal: AbortSignal,
  ) {
    this.transmitter = transmitter;
    this.receiver = receiver;
    this.settings = settings;
    this.clock = clock;
    this.signal = signal;
    signal.addEventListener('abort', this.#closeSoon);
  }

  /** Keeps looking for up to `patienceMs` while the client has not joined. */
  async survey(patienceMs = 0): Promise<RigSurvey> {
    const deadlineUs = this.clock.nowUs() + patienceMs * 1000;
    for (;;) {
      const lastLook = this.clock.nowUs() >= deadlineUs;
      const rig = await surveyRig(this.transmitter, this.receiver);
      if (rig.link || lastLook) return rig;
      await pause(this.clock, POLL_MS, this.signal);
    }
  }

  /** Ends our reader and sender, including any that an earlier connection left behind. */
  async stopScripts(): Promise<void> {
    await Promise.all([this.transmitter.run('stop'), this.receiver.run('stop')]);
  }

  close(): void {
    this.signal.removeEventListener('abort', this.#closeSoon);
    this.transmitter.close();
    this.receiver.close();
  }
}
