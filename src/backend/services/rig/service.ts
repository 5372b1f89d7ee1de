import type { Emit } from '../../../contract/events.ts';
import type { RigState, Role, RouterTrust, rigCommands, WifiReport } from '../../../contract/features/rig.ts';
import { Failure } from '../../../core/failure.ts';
import type { Host, Service } from '../../context.ts';
import { addressOf, type HostKeys } from '../../router/host-keys.ts';
import { type RigAccess, RouterPair } from '../../router/router-pair.ts';
import type { SimulatedRig } from '../../router/simulated/simulated-rig.ts';
import { applyWifi, restoreWifi, showWifi } from '../../router/wifi.ts';
import type { Source } from '../../sources/source.ts';
import { SshSource } from '../../sources/ssh-source.ts';
import { UdpSource } from '../../sources/udp-source.ts';
import { Preflight } from './preflight.ts';
import { RigSetup } from './rig-setup.ts';
import { RigUse } from './rig-use.ts';
import { savedHostKeys } from './saved-host-keys.ts';

export interface RigService extends Service<typeof rigCommands> {
  /** The rig as it is now set up. Nothing connects until the source is started. */
  openSource(): Promise<Source>;
  close(): Promise<void>;
}

/** It needs no study: a rig belongs to the computer. */
export function createRigService(host: Host & { emit: Emit }): RigService {
  const { clock, emit, settingsFolder } = host;
  const setup = new RigSetup(host);
  const hostKeys = savedHostKeys(settingsFolder);
  const announce = (): void => emit('rig.state', state());
  const use = new RigUse(settingsFolder, announce);
  let starting: Promise<SimulatedRig> | undefined;
  let simulation: SimulatedRig | undefined;

  async function simulated(): Promise<SimulatedRig> {
    starting ??= import('../../router/simulated/simulated-rig.ts').then(({ SimulatedRig }) =>
      SimulatedRig.start(setup.settings, clock),
    );
    simulation = await starting;
    return simulation;
  }

  async function access(): Promise<RigAccess> {
    const { settings } = setup;
    if (settings.kind === 'simulated') return (await simulated()).access(settings);
    if (settings.kind === 'udp') {
      throw new Failure(
        'refused',
        'A rig that sends by UDP is only listened to.',
        'Connect over SSH to manage its Wi-Fi.',
      );
    }
    const logins = { accessPoint: await setup.login('accessPoint'), client: await setup.login('client') };
    return { settings, logins, hostKeys, clock };
  }

  function hostKeyPlace(role: Role): [keys: HostKeys, address: string] {
    return setup.settings.kind === 'simulated'
      ? [simulation?.hostKeys ?? new Map(), simulation ? addressOf(simulation.login(role)) : '']
      : [hostKeys, addressOf(setup.settings[role])];
  }

  function state(): RigState {
    const trustOf = (role: Role): RouterTrust => {
      const [keys, address] = hostKeyPlace(role);
      return { secret: setup.secretOf(role), hostKey: keys.get(address) ?? null };
    };
    return {
      settings: setup.settings,
      routers: { accessPoint: trustOf('accessPoint'), client: trustOf('client') },
      faults: [...(simulation?.faults ?? [])],
      busyWith: use.busyWith,
    };
  }

  const withWifi = (work: (pair: RouterPair) => Promise<WifiReport>) => (): Promise<WifiReport> =>
    use.run('wifi', setup.settings, async (signal) => {
      const pair = await RouterPair.open(await access(), signal);
      return work(pair).finally(() => pair.close());
    });

  return {
    handlers: {
      'rig.state': state,
      async 'rig.configure'({ settings, secrets, remember }) {
        use.insistIdle();
        await setup.configure(settings, secrets, remember);
        announce();
        return state();
      },
      'rig.forgetHostKey'({ role }) {
        const [keys, address] = hostKeyPlace(role);
        keys.delete(address);
        announce();
      },
      'rig.preflight': () =>
        use.run('preflight', setup.settings, (signal) => {
          const { settings } = setup;
          const preflight = new Preflight(signal, (checks) => emit('rig.checked', checks));
          return settings.kind === 'udp'
            ? preflight.ofUdp(settings, clock)
            : preflight.ofRouters(settings, access);
        }),
      'rig.showWifi': withWifi(showWifi),
      'rig.applyWifi': withWifi(applyWifi),
      'rig.restoreWifi': withWifi(restoreWifi),
      async 'rig.setFault'({ fault, on }) {
        if (setup.settings.kind !== 'simulated')
          throw new Failure('refused', 'Only the simulated routers can be given a fault.');
        (await simulated()).setFault(fault, on);
        announce();
      },
    },

    async openSource() {
      const { settings } = setup;
      if (settings.kind === 'udp') return use.guard(new UdpSource(settings, clock), settings);
      const stage = settings.kind === 'simulated' ? (await simulated()).room : null;
      return use.guard(new SshSource(await access(), stage), settings);
    },

    async close() {
      await use.close();
      await (await starting)?.close();
    },
  };
}
