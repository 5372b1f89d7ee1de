import { Argument, type Command } from 'commander';
import type { Call } from '../../contract/commands.ts';
import { type RigState, ROLE_NAMES, ROLES, type WifiReport } from '../../contract/features/rig.ts';
import { capitalised } from '../../core/words.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { printResult, textTable } from '../output.ts';
import { addRigOptions, applyRigOptions, type RigOptions, ROLE_WORDS } from '../rig-options.ts';
import { withRig } from '../with-rig.ts';

type Options = RigOptions & JsonOption;

const WIFI_VERBS = [
  ['wifi', 'rig.showWifi', "show the routers' Wi-Fi settings beside those that apply would set"],
  ['apply', 'rig.applyWifi', 'back up the Wi-Fi settings, then join the routers as access point and client'],
  ['restore', 'rig.restoreWifi', 'put back the Wi-Fi settings from before the first apply'],
] as const;

export function define(command: Command): void {
  command.description("show or save the rig's settings, and manage the routers' Wi-Fi and host keys");
  const verb = (name: string, description: string): Command =>
    command.command(name).description(description).addOption(jsonOption());
  const showState = async (options: JsonOption, change?: (call: Call) => Promise<void>): Promise<void> => {
    const state = await withRig(async (call) => {
      await change?.(call);
      return call('rig.state');
    });
    printResult(options, state, stateInWords);
  };

  verb('show', 'show the saved settings').action((options: JsonOption) => showState(options));

  addRigOptions(
    verb('save', 'save settings for the window and later commands; passwords are not saved'),
  ).action((options: Options) =>
    showState(options, (call) => applyRigOptions(call, options, { remember: true })),
  );

  for (const [name, request, description] of WIFI_VERBS) {
    addRigOptions(verb(name, description)).action(async (options: Options) => {
      const report = await withRig(async (call) => {
        await applyRigOptions(call, options);
        return call(request);
      });
      printResult(options, report, wifiInWords);
    });
  }

  addRigOptions(verb('forget-key', "forget a router's host key, after it was reset or swapped"))
    .addArgument(new Argument('<router>').choices(Object.keys(ROLE_WORDS)))
    .action((router: keyof typeof ROLE_WORDS, options: Options) =>
      showState(options, async (call) => {
        await applyRigOptions(call, options);
        await call('rig.forgetHostKey', { role: ROLE_WORDS[router] });
      }),
    );
}

function stateInWords({ settings, routers }: RigState): string {
  const { kind, udp, transmitter, intervalMs, mcs, manageWifi, channel, ssid } = settings;
  const interval = ['Interval', `${intervalMs} ms`];
  if (kind === 'udp') return textTable([['Rig', `recvCSI2, by UDP to ${udp.address}:${udp.port}`], interval]);
  const addresses = ROLES.map((role) => {
    const { user, host, port } = settings[role];
    return [
      capitalised(ROLE_NAMES[role]),
      host ? `${user}@${host}:${port}, host key ${routers[role].hostKey ?? 'not yet known'}` : 'no address',
    ];
  });
  return textTable([
    ...(kind === 'ssh' ? addresses : [['Rig', 'simulated routers']]),
    ['Transmitter', ROLE_NAMES[transmitter]],
    interval,
    ['Rate', mcs === null ? 'left alone' : `MCS ${mcs}`],
    ['Wi-Fi', manageWifi ? `${ssid}, on channel ${channel}` : 'left alone'],
  ]);
}

function wifiInWords({ routers, joinedOnMHz }: WifiReport): string {
  const tables = routers.map(({ role, hasBackup, options }) =>
    textTable([
      [`${capitalised(ROLE_NAMES[role])} (${hasBackup ? 'backed up' : 'no backup'})`, 'Now', 'After apply'],
      ...options.map(({ name, now, planned }) => [name, now ?? '-', planned ?? 'removed']),
    ]),
  );
  return [
    ...tables,
    joinedOnMHz ? `The client has joined, on ${joinedOnMHz} MHz.` : 'The client has not joined.',
  ].join('\n\n');
}
