import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Call, Input } from '../contract/commands.ts';
import type { RigSettings, Role, RouterAddress } from '../contract/features/rig.ts';
import { Failure } from '../core/failure.ts';
import { FAULT_NAMES, type Fault } from '../core/simulation/faults.ts';
import { parseNumber, parseWholeNumber } from './options.ts';

type Place = Pick<RouterAddress, 'host' | 'port' | 'user'>;

export interface RigOptions {
  simulate?: boolean;
  fault?: Fault[];
  accessPoint?: Place;
  client?: Place;
  key?: string | false;
  udp?: Partial<RigSettings['udp']>;
  transmitter?: 'access-point' | 'client';
  interval?: number;
  mcs?: number | 'any';
  channel?: number | 'any';
}

export const ROLE_WORDS = { 'access-point': 'accessPoint', client: 'client' } as const satisfies Record<
  string,
  Role
>;

const SECRETS_HELP = `
Flags override the saved rig for one run. A password, or the key's passphrase, is read from
WALKWAVE_PASSWORD, or from WALKWAVE_ACCESS_POINT_PASSWORD and WALKWAVE_CLIENT_PASSWORD.`;

/** A command that gives `--transmitter` a second meaning passes its own. */
export function addRigOptions(
  command: Command,
  transmitter = new Option('--transmitter <router>', 'the router that sends').choices(
    Object.keys(ROLE_WORDS),
  ),
): Command {
  const real = ['accessPoint', 'client', 'key'];
  const options = [
    new Option('--simulate', 'use the simulated routers').conflicts([...real, 'udp']),
    new Option('--fault <names...>', 'faults for the simulated routers to have').choices(FAULT_NAMES),
    new Option('--access-point <address>', 'the access point: [user@]host[:port]').argParser(parsePlace),
    new Option('--client <address>', 'the client: [user@]host[:port]').argParser(parsePlace),
    new Option('--key <file>', 'a private key for both routers'),
    new Option('--no-key', 'log in by password, though a key is saved'),
    new Option('--udp <port>', 'listen to recvCSI2 on [address:]port')
      .argParser(parseListener)
      .conflicts(real),
    transmitter,
    new Option('--interval <ms>', 'the time between packets').argParser(parseNumber),
    new Option('--mcs <index>', 'the rate to pin, 8 to 15, or "any"').argParser(parseNumberOrAny),
    new Option('--channel <number>', 'the Wi-Fi channel, or "any" to leave Wi-Fi alone').argParser(
      parseNumberOrAny,
    ),
  ];
  for (const option of options) command.addOption(option.helpGroup('Rig options:'));
  return command.addHelpText('after', SECRETS_HELP);
}

/** Sets the rig up as the flags say, over what is saved. The simulated routers are never used unasked. */
export async function applyRigOptions(
  call: Call,
  options: RigOptions,
  { remember = false } = {},
): Promise<void> {
  const settings = overridden((await call('rig.state')).settings, options);
  if (settings.kind === 'simulated' && !options.simulate) {
    throw new Failure(
      'bad-input',
      'No routers are set up.',
      'Give --access-point and --client, or --udp, or --simulate.',
    );
  }
  await call('rig.configure', { settings, secrets: secretsFromEnvironment(), remember });
  for (const fault of options.fault ?? []) await call('rig.setFault', { fault });
}

function overridden(saved: RigSettings, options: RigOptions): RigSettings {
  const { simulate, accessPoint, client, key, udp, transmitter, interval, mcs, channel } = options;
  const keyFile = key === undefined ? {} : { keyFile: key ? resolve(key) : null };
  return {
    ...saved,
    ...((accessPoint || client) && { kind: 'ssh' }),
    ...(udp && { kind: 'udp', udp: { ...saved.udp, ...udp } }),
    ...(simulate && { kind: 'simulated' }),
    accessPoint: { ...saved.accessPoint, ...accessPoint, ...keyFile },
    client: { ...saved.client, ...client, ...keyFile },
    ...(transmitter && { transmitter: ROLE_WORDS[transmitter] }),
    intervalMs: interval ?? saved.intervalMs,
    ...(mcs !== undefined && { mcs: mcs === 'any' ? null : mcs }),
    ...(channel !== undefined && (channel === 'any' ? { manageWifi: false } : { manageWifi: true, channel })),
  };
}

/** Never from an argument, which other users of the computer can see. */
function secretsFromEnvironment(): Input<'rig.configure'>['secrets'] {
  const { env } = process;
  return {
    accessPoint: env.WALKWAVE_ACCESS_POINT_PASSWORD ?? env.WALKWAVE_PASSWORD,
    client: env.WALKWAVE_CLIENT_PASSWORD ?? env.WALKWAVE_PASSWORD,
  };
}

function parsePlace(text: string): Place {
  const url = URL.parse(text.startsWith('ssh://') ? text : `ssh://${text}`);
  // Not commander's own error, which would print the argument.
  if (url?.password)
    throw new Failure('bad-input', 'An address must not hold a password.', 'Put it in WALKWAVE_PASSWORD.');
  if (!url?.hostname || url.pathname.length > 1)
    throw new InvalidArgumentError('It must be [user@]host[:port].');
  return {
    host: url.hostname.replace(/^\[|]$/g, ''),
    port: Number(url.port || 22),
    user: url.username || 'root',
  };
}

function parseListener(text: string): RigOptions['udp'] {
  const colon = text.lastIndexOf(':');
  return {
    port: parseWholeNumber(text.slice(colon + 1)),
    ...(colon > 0 && { address: text.slice(0, colon) }),
  };
}

function parseNumberOrAny(text: string): number | 'any' {
  return text === 'any' ? text : parseWholeNumber(text);
}
