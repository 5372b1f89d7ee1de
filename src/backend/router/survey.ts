import { findLink, parseRadios, type RadioInterface, type WifiLink } from './radios.ts';
import type { Router } from './router.ts';

/** What a router has, found by looking for features and not for versions. */
export interface Survey {
  router: Router;
  model: string;
  firmware: string;
  hasDevice: boolean;
  /** The paths of the stock sendData and of the paper's sendDatacontp. */
  countSender: string | null;
  timedSender: string | null;
  /** Processes that may be reading the CSI device. */
  readerIds: string[];
  hasBackup: boolean;
  /** This computer, as the router sees it; its MAC and device are known only over IPv4. */
  peer: { address: string; mac: string | null; device: string | null };
  radios: RadioInterface[];
}

export interface RigSurvey {
  transmitter: Survey;
  receiver: Survey;
  link: WifiLink | null;
}

export async function surveyRig(transmitting: Router, receiving: Router): Promise<RigSurvey> {
  const [transmitter, receiver] = await Promise.all([survey(transmitting), survey(receiving)]);
  return { transmitter, receiver, link: findLink(transmitter.radios, receiver.radios) };
}

async function survey(router: Router): Promise<Survey> {
  const lines = (await router.run('probe')).matchAll(/^(\w+)=(.+)$/gm);
  const facts = new Map(Array.from(lines, ([, name, value]) => [name, value!.trim()]));
  const [mac = null, device = null] = facts.get('neighbour')?.split(' ') ?? [];
  return {
    router,
    model: facts.get('model') ?? 'Unknown model',
    firmware: facts.get('firmware') ?? 'unknown firmware',
    hasDevice: facts.has('device'),
    countSender: facts.get('sendData') ?? null,
    timedSender: facts.get('sendDatacontp') ?? null,
    readerIds: facts.get('readers')?.split(' ') ?? [],
    hasBackup: facts.has('backup'),
    peer: { address: facts.get('peer') ?? '', mac, device },
    radios: parseRadios(await router.run('radios')),
  };
}
