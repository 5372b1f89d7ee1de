import { z } from 'zod';
import { FAULT_NAMES, type Fault } from '../../core/simulation/faults.ts';
import { command } from '../command.ts';
import { path } from '../fields.ts';

export const ROLES = ['accessPoint', 'client'] as const;
export type Role = (typeof ROLES)[number];
export const ROLE_NAMES: Record<Role, string> = { accessPoint: 'access point', client: 'client' };

export function otherRole(role: Role): Role {
  return role === 'client' ? 'accessPoint' : 'client';
}

const role = z.enum(ROLES);
const port = z.int().min(1, 'must be from 1 to 65535').max(65_535, 'must be from 1 to 65535');

const routerAddress = z.object({
  /** Blank until the operator gives one, so that nothing can connect to a guess. */
  host: z
    .string()
    .trim()
    .max(253)
    .regex(/^[\w.:%-]*$/, 'must be a name or an address alone, such as router.lan')
    .refine((host) => host.split(':').length !== 2, 'must not include the port, which is set separately')
    .default(''),
  port: port.default(22),
  user: z.string().trim().min(1, 'must not be blank').max(64).default('root'),
  keyFile: path.nullable().default(null),
});
export type RouterAddress = z.output<typeof routerAddress>;

export const rigSettings = z.object({
  kind: z.enum(['simulated', 'ssh', 'udp']).default('simulated'),
  accessPoint: routerAddress.prefault({}),
  client: routerAddress.prefault({}),
  transmitter: role.default('client'),
  intervalMs: z.number().min(0.2, 'must be 0.2 ms or more').max(1000, 'must be 1,000 ms or less').default(50),
  /** The two-stream rate to which the transmitter is pinned while it sends; null leaves its rate alone. */
  mcs: z.int().min(8).max(15).nullable().default(8),
  /** When false, the routers' Wi-Fi is only checked, and `channel` and `ssid` are not used. */
  manageWifi: z.boolean().default(true),
  channel: z.int().min(1).max(13).default(11),
  ssid: z
    .string()
    .regex(/^[ -~]{1,32}$/, 'must be 1 to 32 plain (ASCII) characters')
    .default('walkwave'),
  udp: z
    .object({
      /** This computer's address to listen on. */
      address: z.string().trim().pipe(z.ipv4('must be an IPv4 address')).default('0.0.0.0'),
      port: port.default(1234),
      /** Null takes the first transmitter that is heard. */
      transmitterMac: z
        .string()
        .trim()
        .toLowerCase()
        .overwrite((mac) => mac.replaceAll('-', ':'))
        .regex(/^([\da-f]{2}:){5}[\da-f]{2}$/, 'must be six pairs of hexadecimal digits')
        .nullable()
        .default(null),
    })
    .prefault({}),
  simulated: z
    .object({
      firmware: z.enum(['2017', '2018']).default('2018'),
      /** Whether the routers have sendDatacontp beside the stock sendData. */
      timedSender: z.boolean().default(true),
      /** Leaves out the few lost and empty records of a real link, so that every packet can be accounted for. */
      lossless: z.boolean().default(false),
    })
    .prefault({}),
});
export type RigSettings = z.output<typeof rigSettings>;

export interface RouterTrust {
  /** Where its password or passphrase is: under the system's protection, or in memory until the study closes. */
  secret: 'none' | 'memory' | 'protected';
  /** The fingerprint of the host key that is trusted at its address. */
  hostKey: string | null;
}

export interface RigState {
  settings: RigSettings;
  routers: Record<Role, RouterTrust>;
  /** Those switched on in the simulated routers. */
  faults: Fault[];
  /** What has the routers now; they serve one thing at a time. */
  busyWith: 'capture' | 'preflight' | 'wifi' | null;
}

export type CheckId =
  | 'login'
  | 'two-routers'
  | 'cable'
  | 'device'
  | 'sender'
  | 'other-readers'
  | 'association'
  | 'channel'
  | 'rate-pin'
  | 'sending'
  | 'records'
  | 'format'
  | 'lengths'
  | 'csi'
  | 'loss'
  | 'shape'
  | 'odd-records'
  | 'antennas'
  | 'clock';

export interface Check {
  id: CheckId;
  title: string;
  status: 'passed' | 'warning' | 'failed' | 'skipped';
  /** What was found; for a fault, its cause. */
  finding: string;
  remedy: string | null;
}

export interface PreflightReport {
  simulated: boolean;
  /** No check failed, so capture can start. */
  ready: boolean;
  checks: Check[];
  routers: { role: Role; model: string; firmware: string }[];
  /** Null where the test capture gave no packets. */
  capture: { packets: number; rateHz: number; shape: string; chainRssiDbm: number[] } | null;
}

export interface RouterWifi {
  role: Role;
  /** Each option as the router has it and as applying would set it; null is absent. Keys are never shown. */
  options: { name: string; now: string | null; planned: string | null }[];
  hasBackup: boolean;
}

export interface WifiReport {
  routers: RouterWifi[];
  /** The frequency on which the client has joined the access point, or null if it has not. */
  joinedOnMHz: number | null;
}

const secret = z.string().max(1024).optional();

export const rigCommands = {
  'rig.state': command().returns<RigState>(),
  /** Replaces the settings. A secret that is left out is kept, and a blank one is dropped. */
  'rig.configure': command(
    z.object({
      settings: rigSettings,
      secrets: z.object({ accessPoint: secret, client: secret }).default({}),
      /** False holds them only until the study closes. */
      remember: z.boolean().default(true),
    }),
  ).returns<RigState>(),
  'rig.forgetHostKey': command(z.object({ role })).returns<void>(),
  'rig.preflight': command().returns<PreflightReport>(),
  'rig.showWifi': command().returns<WifiReport>(),
  /** Backs the routers' settings up first, and answers once the client has joined. */
  'rig.applyWifi': command().returns<WifiReport>(),
  'rig.restoreWifi': command().returns<WifiReport>(),
  'rig.setFault': command(
    z.object({ fault: z.enum(FAULT_NAMES), on: z.boolean().default(true) }),
  ).returns<void>(),
};

export interface RigEvents {
  'rig.state': RigState;
  /** The checks that a running preflight has made so far. */
  'rig.checked': Check[];
}
