import { split } from 'shlex';
import type { ServerChannel } from 'ssh2';
import type { Role } from '../../../contract/features/rig.ts';
import type { Fault } from '../../../core/simulation/faults.ts';
import type { Clock } from '../../clock.ts';
import { SCRIPTS, type ScriptName } from '../scripts.ts';
import type { Air } from './air.ts';
import { ANSWERS, finish } from './answers.ts';
import { CsiDevice } from './csi-device.ts';
import { SimulatedWifi } from './simulated-wifi.ts';
import { type Firmware, type HostKey, type Machine, newHostKey, SshServer } from './ssh-server.ts';

/** What the two routers share. */
export interface World {
  clock: Clock;
  air: Air;
  faults: ReadonlySet<Fault>;
  password: string;
  firmware: Firmware;
  timedSender: boolean;
  transmitter: Role;
  routers: Record<Role, SimulatedRouter>;
}

const BOOT_MS = 3000;
const JOIN_MS = 1500;
/** What WPA2 adds to a frame. */
const ENCRYPTION_BYTES = 16;
const SCRIPT_NAMES = new Map(
  Object.entries(SCRIPTS).map(([name, text]) => [text as string, name as ScriptName]),
);

/** A TL-WDR4300 that knows our scripts by their text, and answers as BusyBox and its programs would. */
export class SimulatedRouter implements Machine {
  readonly role: Role;
  readonly mac: string;
  readonly world: World;
  readonly wifi: SimulatedWifi;
  readonly device = new CsiDevice();
  readonly server = new SshServer(this);
  /** The scripts that are running, each with the function that ends it. */
  readonly processes = new Map<ServerChannel, () => void>();
  readonly ownHostKey = newHostKey();
  /** The arguments of the rate limit in force. */
  rates: string[] = [];
  #replacedHostKey: HostKey | undefined;
  #radioUpUs = 0;
  #cancelBoot: (() => void) | null = null;

  constructor(role: Role, world: World) {
    this.role = role;
    this.world = world;
    this.mac = role === 'accessPoint' ? '02:00:00:00:43:01' : '02:00:00:00:43:02';
    this.wifi = new SimulatedWifi(role, world.firmware);
  }

  get firmware(): Firmware {
    return this.world.firmware;
  }

  get hostKey(): HostKey {
    if (!this.suffers('changed-host-key', 'receiver')) return this.ownHostKey;
    this.#replacedHostKey ??= newHostKey();
    return this.#replacedHostKey;
  }

  get peer(): SimulatedRouter {
    return this.world.routers[this.role === 'client' ? 'accessPoint' : 'client'];
  }

  get joined(): boolean {
    const { clock, faults } = this.world;
    const radiosUp = clock.nowUs() >= Math.max(this.#radioUpUs, this.peer.#radioUpUs);
    return radiosUp && !faults.has('not-associated') && this.wifi.canJoin(this.peer.wifi);
  }

  /** A client follows its access point. */
  get frequencyMHz(): number {
    return this.world.routers.accessPoint.wifi.frequencyMHz;
  }

  /** Whether a fault is on, and this is the router that it afflicts. */
  suffers(fault: Fault, end: 'transmitter' | 'receiver'): boolean {
    return this.world.faults.has(fault) && (this.role === this.world.transmitter) === (end === 'transmitter');
  }

  accepts(user: string, password: string): boolean {
    return user === 'root' && password === this.world.password && !this.suffers('wrong-password', 'receiver');
  }

  exec(command: string, channel: ServerChannel): void {
    const [, , , text = '', , ...values] = split(command);
    const script = SCRIPT_NAMES.get(text);
    if (script) ANSWERS[script](this, channel, values);
    else finish(channel, '', 127);
  }

  /** Sends a frame at each of these times. Answers whether the sending itself worked. */
  transmit(toMac: string, timesUs: readonly number[], payloadLength: number): boolean {
    const { peer, mac: transmitter, frequencyMHz: channelMhz, world } = this;
    if (world.faults.has('send-fails')) return false;
    if (!this.joined || toMac !== peer.mac || peer.server.cable !== 'plugged') return true;
    if (this.wifi.network('encryption') !== 'none') payloadLength += ENCRYPTION_BYTES;
    const records = timesUs.flatMap(
      (timeUs) => world.air.carry({ timeUs, transmitter, channelMhz, payloadLength }) ?? [],
    );
    peer.device.receive(records, world.faults.has('split-records'));
    return true;
  }

  restartRadio(afterMs = 0): void {
    const { clock, air } = this.world;
    this.rates = [];
    this.#radioUpUs = clock.nowUs() + (afterMs + JOIN_MS) * 1000;
    air.setCounter(0, clock.nowUs());
  }

  endProcesses(): void {
    for (const end of [...this.processes.values()]) end();
  }

  reboot(): void {
    this.#cancelBoot?.();
    this.#cancelBoot = this.world.clock.after(BOOT_MS, () => {
      this.#cancelBoot = null;
      this.updateCable();
    });
    this.updateCable();
    this.endProcesses();
    this.restartRadio(BOOT_MS);
  }

  updateCable(): void {
    const { faults } = this.world;
    if (this.#cancelBoot || faults.has('pulled-link')) this.server.setCable('pulled');
    else this.server.setCable(faults.has('silent-link') ? 'silent' : 'plugged');
  }

  async close(): Promise<void> {
    this.#cancelBoot?.();
    this.endProcesses();
    await this.server.close();
  }
}
