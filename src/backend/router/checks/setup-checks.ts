import type { Check, RigSettings } from '../../../contract/features/rig.ts';
import { counted, listed } from '../../../core/words.ts';
import { frequencyOfChannel } from '../radios.ts';
import type { RouterPair } from '../router-pair.ts';
import type { RigSurvey, Survey } from '../survey.ts';
import { checksOf, failed, hasFailed, passed, skipped, type Verdict, warning } from './check.ts';

/** Each tick starts a process on the router. */
const SHORTEST_PACED_INTERVAL_MS = 10;

/** Clears our leftovers and checks all that can be known without sending. It waits for the client to join. */
export async function inspectRig(
  pair: RouterPair,
  patienceMs: number,
): Promise<{ rig: RigSurvey; checks: Check[] }> {
  await pair.stopScripts();
  let rig = await pair.survey();
  const faults = setupChecks(rig, pair.settings).filter(hasFailed);
  if (faults.length === 1 && !rig.link) rig = await pair.survey(patienceMs);
  return { rig, checks: setupChecks(rig, pair.settings) };
}

function setupChecks(rig: RigSurvey, settings: RigSettings): Check[] {
  return checksOf({
    'two-routers': twoRouters(rig),
    cable: cable(rig),
    device: device(rig),
    sender: sender(rig.transmitter, settings),
    'other-readers': otherReaders(rig.receiver),
    association: association(rig),
    channel: channel(rig, settings),
  });
}

export function twoRouters({ transmitter, receiver }: RigSurvey): Verdict {
  const sharedMac = transmitter.radios.some(({ mac }) => receiver.radios.some((radio) => radio.mac === mac));
  return sharedMac || transmitter.router.hostKey === receiver.router.hostKey
    ? failed(
        `Both addresses lead to one router: they show the same ${sharedMac ? 'Wi-Fi MAC' : 'host key'}.`,
        'New routers share one address. Connect one alone and give it another. If one was cloned from the other, delete its /etc/dropbear/dropbear_rsa_host_key and reboot it.',
      )
    : passed('The two addresses are different routers.');
}

export function cable({ transmitter, receiver }: RigSurvey): Verdict {
  const both = [transmitter, receiver];
  const stations = both.flatMap(({ radios }) =>
    radios.flatMap((radio) => radio.stations.map(({ mac }) => mac)),
  );
  const onWifi = ({ peer, radios }: Survey): boolean =>
    stations.some((mac) => mac === peer.mac) || radios.some(({ name }) => name === peer.device);
  if (both.some(onWifi)) {
    return warning(
      'This computer reaches the routers over their own Wi-Fi, which adds traffic to the channel being measured.',
      'Connect it by Ethernet cable to a LAN socket. Until then the Wi-Fi settings cannot be changed, since that would cut the connection.',
    );
  }
  return both.some(({ peer }) => peer.address.includes(':') && !peer.address.includes('.'))
    ? warning(
        'Over IPv6 there is no telling whether this computer is on the routers’ Wi-Fi.',
        'Give their IPv4 addresses.',
      )
    : passed('This computer is not on the routers’ Wi-Fi.');
}

function device({ transmitter, receiver }: RigSurvey): Verdict {
  const lacking = [receiver, transmitter].filter(({ hasDevice }) => !hasDevice);
  if (lacking.length === 0) return passed('Both routers have the CSI driver.');
  return failed(
    `There is no CSI device (/dev/CSI_dev) on ${listed(lacking.map(({ router, model }) => `the ${router.name} (${model})`))}.`,
    'Flash the Atheros CSI Tool’s firmware on both routers. The transmitter needs it too: only that driver marks frames for measuring.',
  );
}

function sender({ router, timedSender, countSender }: Survey, { intervalMs }: RigSettings): Verdict {
  if (timedSender) return passed(`The ${router.name} has sendDatacontp, which keeps its own time.`);
  if (!countSender) {
    return failed(
      `The ${router.name} has neither sendData nor sendDatacontp.`,
      'Select the sendData package when you build the firmware, or copy sendDatacontp to /root and make it executable.',
    );
  }
  return intervalMs < SHORTEST_PACED_INTERVAL_MS
    ? failed(
        `The ${router.name} has only the stock sendData, which cannot send every ${intervalMs} ms.`,
        `Set an interval of ${SHORTEST_PACED_INTERVAL_MS} ms or more, or copy sendDatacontp to /root.`,
      )
    : passed(`The ${router.name} has the stock sendData, which this computer paces.`);
}

function otherReaders({ router, readerIds }: Survey): Verdict {
  return readerIds.length === 0
    ? passed('Nothing else is reading the CSI device.')
    : failed(
        `The ${router.name} is already running ${counted(readerIds.length, 'program')} that can read the CSI device (recvCSI or dd), and would lose records to it.`,
        `Stop it on that router with “kill ${readerIds.join(' ')}”. If it is recvCSI2, you can listen to its UDP stream instead.`,
      );
}

function association({ link, transmitter, receiver }: RigSurvey): Verdict {
  if (link) return passed(`The ${transmitter.router.name} sends on ${link.from.name} to ${link.to.mac}.`);
  const silent = [transmitter, receiver].filter(({ radios }) => radios.length === 0);
  return failed(
    silent.length > 0
      ? `Wi-Fi is off on ${listed(silent.map(({ router }) => `the ${router.name}`))}.`
      : 'The client has not joined the access point.',
    'Apply the Wi-Fi settings, or give both routers the same network name and key yourself.',
  );
}

function channel({ link }: RigSurvey, { manageWifi, channel }: RigSettings): Verdict {
  if (!link?.frequencyMHz) return skipped('The routers report no channel.');
  const { frequencyMHz, widthMHz } = link;
  if ((widthMHz ?? 20) > 20) {
    return warning(
      `The channel is ${widthMHz} MHz wide. Its shape can change from frame to frame, and with three streams the driver cuts each record in two and gives no CSI.`,
      'Apply the Wi-Fi settings, or set htmode to HT20 on both routers.',
    );
  }
  return manageWifi && frequencyMHz !== frequencyOfChannel(channel)
    ? warning(
        `The routers are on ${frequencyMHz} MHz, not on channel ${channel}.`,
        'Apply the Wi-Fi settings, or choose to leave Wi-Fi alone.',
      )
    : passed(`${frequencyMHz} MHz, 20 MHz wide.`);
}
