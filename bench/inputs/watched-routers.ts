import { crc32 } from 'node:zlib';
import { systemClock } from '../../src/backend/clock.ts';
import { SimulatedRig } from '../../src/backend/router/simulated/simulated-rig.ts';
import type { Input } from '../../src/contract/commands.ts';
import { rigSettings } from '../../src/contract/features/rig.ts';

export function checksumOf(iq: Int16Array): number {
  return crc32(iq);
}

/** Simulated routers on loopback that lose nothing, and keep account of each packet that crosses the room. */
export class WatchedRouters {
  readonly sent: { checksum: number; atMs: number }[] = [];
  /** Has a studio reach them as it would real ones. */
  readonly configuration: Input<'rig.configure'>;
  readonly #rig: SimulatedRig;

  static async start(rateHz: number): Promise<WatchedRouters> {
    return new WatchedRouters(await SimulatedRig.start(rigSettings.parse({}), systemClock), rateHz);
  }

  private constructor(rig: SimulatedRig, rateHz: number) {
    this.#rig = rig;
    const { accessPoint, client } = rig.access(rigSettings.parse({ simulated: { lossless: true } })).logins;
    this.configuration = {
      settings: { kind: 'ssh', accessPoint, client, intervalMs: 1000 / rateHz },
      secrets: { accessPoint: accessPoint.secret, client: client.secret },
    };
    const measure = rig.room.measure.bind(rig.room);
    rig.room.measure = (layout, timeUs) => {
      const iq = measure(layout, timeUs);
      this.sent.push({ checksum: checksumOf(iq), atMs: performance.timeOrigin + timeUs / 1000 });
      return iq;
    };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#rig.close();
  }
}
