import { randomBytes } from 'node:crypto';
import {
  type RigSettings,
  ROLES,
  type Role,
  type RouterWifi,
  type WifiReport,
} from '../../contract/features/rig.ts';
import { Failure } from '../../core/failure.ts';
import { cable, twoRouters } from './checks/setup-checks.ts';
import { frequencyOfChannel } from './radios.ts';
import type { RouterPair } from './router-pair.ts';
import type { RigSurvey, Survey } from './survey.ts';
import { pause } from './waiting.ts';

const JOIN_PATIENCE_MS = 45_000;
/** `wifi` returns at once, while the old link may still be up. */
const RESTART_MS = 2000;

/** uci's wireless configuration: "radio0.channel" to its value, and each section's name to its type. */
type Wireless = Map<string, string>;

export async function showWifi(pair: RouterPair): Promise<WifiReport> {
  const rig = await pair.survey();
  const routers = await Promise.all(
    inOrder(rig).map(async (survey): Promise<RouterWifi> => {
      const { role } = survey.router;
      const wireless = await readWireless(survey);
      return {
        role,
        hasBackup: survey.hasBackup,
        options: compare(wireless, planFor(role, wireless, pair.settings)),
      };
    }),
  );
  return { routers, joinedOnMHz: rig.link?.frequencyMHz ?? null };
}

/** Joins the two routers by a WPA2 network of their own. Its key is made here, and only they keep it. */
export async function applyWifi(pair: RouterPair): Promise<WifiReport> {
  const { settings } = pair;
  if (!settings.manageWifi) {
    throw new Failure('refused', 'The rig is set to leave Wi-Fi alone.', 'Let Walkwave manage Wi-Fi first.');
  }
  const routers = inOrder(await safeToReconfigure(pair));
  const plans = await Promise.all(
    routers.map(async (survey) => checkedPlan(survey, await readWireless(survey), settings)),
  );
  const key = randomBytes(16).toString('hex');
  for (const [index, { router }] of routers.entries()) {
    const assignments = Array.from(plans[index]!, ([name, value]) => `wireless.${name}=${value}`);
    await router.run('apply-wifi', assignments, `${key}\n`);
  }
  await pause(pair.clock, RESTART_MS, pair.signal);
  const { link } = await pair.survey(JOIN_PATIENCE_MS);
  if (!link) {
    throw new Failure(
      'unreachable',
      `The settings were applied, but the client has not joined on ${frequencyOfChannel(settings.channel)} MHz.`,
      'Check the antennas, and that the channel is allowed in the routers’ country. Restoring brings the old settings back.',
    );
  }
  return showWifi(pair);
}

export async function restoreWifi(pair: RouterPair): Promise<WifiReport> {
  const backedUp = inOrder(await safeToReconfigure(pair)).filter(({ hasBackup }) => hasBackup);
  if (backedUp.length === 0) {
    throw new Failure('not-found', 'Neither router has a backup: Walkwave has not changed their Wi-Fi.');
  }
  for (const { router } of backedUp) await router.run('restore-wifi');
  await pause(pair.clock, RESTART_MS, pair.signal);
  return showWifi(pair);
}

async function safeToReconfigure(pair: RouterPair): Promise<RigSurvey> {
  const rig = await pair.survey();
  const doubt = [twoRouters(rig), cable(rig)].find(({ status }) => status !== 'passed');
  if (doubt) throw new Failure('refused', `Nothing was changed. ${doubt.finding}`, doubt.remedy!);
  return rig;
}

/** The access point first, so that the client has something to join. */
function inOrder({ transmitter, receiver }: RigSurvey): Survey[] {
  return ROLES.map((role) => (transmitter.router.role === role ? transmitter : receiver));
}

async function readWireless({ router }: Survey): Promise<Wireless> {
  const lines = (await router.run('show-wifi')).matchAll(/^wireless\.([^=]+)='?(.*?)'?$/gm);
  return new Map(Array.from(lines, ([, name, value]) => [name!, value!.replaceAll("'\\''", "'")]));
}

function checkedPlan({ router, model }: Survey, wireless: Wireless, settings: RigSettings): Wireless {
  if (wireless.get('radio0.hwmode') !== '11g') {
    throw new Failure(
      'refused',
      `Nothing was changed. On the ${router.name} (${model}), radio0 is not a 2.4 GHz radio as it is on a TL-WDR4300.`,
      'Set up its Wi-Fi yourself, and choose to leave Wi-Fi alone.',
    );
  }
  return planFor(router.role, wireless, settings);
}

function planFor(role: Role, wireless: Wireless, { channel, ssid }: RigSettings): Wireless {
  const plan = new Map([
    ['radio0.disabled', '0'],
    ['radio0.channel', String(channel)],
    ['radio0.htmode', 'HT20'],
    ['csi', 'wifi-iface'],
    ['csi.device', 'radio0'],
    // A client cannot join the LAN's bridge, and LAN traffic would be measured too.
    ['csi.network', 'csi'],
    ['csi.mode', role === 'accessPoint' ? 'ap' : 'sta'],
    ['csi.ssid', ssid],
    ['csi.encryption', 'psk2'],
  ]);
  // It would feed the same CSI device.
  if (wireless.has('radio1')) plan.set('radio1.disabled', '1');
  return plan;
}

/** The planned options, then those of radio0's other networks, which applying removes. */
function compare(wireless: Wireless, plan: Wireless): RouterWifi['options'] {
  const removed = [...wireless.keys()].filter(
    (name) => wireless.get(`${name.split('.')[0]}.device`) === 'radio0',
  );
  return [...new Set([...plan.keys(), ...removed])]
    .filter((name) => name.includes('.'))
    .map((name) => ({ name, now: wireless.get(name) ?? null, planned: plan.get(name) ?? null }));
}
