import { randomUUID } from 'node:crypto';
import { otherRole, type RigSettings, ROLES, type Role } from '../../../contract/features/rig.ts';
import type { Fault } from '../../../core/simulation/faults.ts';
import type { Clock } from '../../clock.ts';
import type { Login } from '../connect.ts';
import { addressOf } from '../host-keys.ts';
import type { RigAccess } from '../router-pair.ts';
import { Air } from './air.ts';
import { SimulatedRoom } from './simulated-room.ts';
import { SimulatedRouter, type World } from './simulated-router.ts';
import { LOOPBACK } from './ssh-server.ts';

const WRAP_IN_US = 500_000;

/** Two routers on loopback and the room between them, reached through the code that drives real ones. */
export class SimulatedRig {
  readonly room: SimulatedRoom;
  readonly faults = new Set<Fault>();
  /** Their keys are new at each launch, so they are trusted from the start and never saved. */
  readonly hostKeys = new Map<string, string>();
  readonly #world: World;

  static async start(settings: RigSettings, clock: Clock): Promise<SimulatedRig> {
    const rig = new SimulatedRig(settings, clock);
    for (const { server, ownHostKey } of Object.values(rig.routers)) {
      await server.listen();
      rig.hostKeys.set(addressOf({ host: LOOPBACK, port: server.port }), ownHostKey.fingerprint);
    }
    return rig;
  }

  private constructor({ simulated, transmitter }: RigSettings, clock: Clock) {
    const { faults } = this;
    this.room = new SimulatedRoom(clock);
    const routers = {} as World['routers'];
    this.#world = {
      ...simulated,
      transmitter,
      clock,
      faults,
      routers,
      air: new Air(this.room, faults),
      password: randomUUID(),
    };
    for (const role of ROLES) routers[role] = new SimulatedRouter(role, this.#world);
  }

  get routers(): World['routers'] {
    return this.#world.routers;
  }

  /** Also refits the routers with the firmware that the settings name. */
  access(settings: RigSettings): RigAccess {
    const { simulated, transmitter } = settings;
    const { firmware, timedSender, lossless } = simulated;
    Object.assign(this.#world, { firmware, timedSender, transmitter }).air.lossless = lossless;
    const logins = { accessPoint: this.login('accessPoint'), client: this.login('client') };
    return { settings, logins, hostKeys: this.hostKeys, clock: this.#world.clock };
  }

  login(role: Role): Login {
    const { port } = this.routers[this.faults.has('same-router') ? 'accessPoint' : role].server;
    return { role, host: LOOPBACK, port, user: 'root', privateKey: null, secret: this.#world.password };
  }

  setFault(fault: Fault, on: boolean): void {
    const { air, clock, transmitter } = this.#world;
    if (!on) this.faults.delete(fault);
    else if (fault === 'reboot') this.routers[otherRole(transmitter)].reboot();
    else if (fault === 'timestamp-wrap') air.setCounter(2 ** 32 - WRAP_IN_US, clock.nowUs());
    else this.faults.add(fault);
    for (const role of ROLES) this.routers[role].updateCable();
  }

  async close(): Promise<void> {
    await Promise.all(ROLES.map((role) => this.routers[role].close()));
  }
}
