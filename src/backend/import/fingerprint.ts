import { createHash } from 'node:crypto';
import type { TimedPacket } from '../../core/csi/packet.ts';

/** Names a recording by what the radio measured, whatever file, path or spelling it came in. */
export class Fingerprint {
  readonly #values = createHash('sha256');
  readonly #clock = createHash('sha256');

  add(packets: readonly TimedPacket[]): void {
    for (const { iq } of packets) this.#values.update(iq);
    this.#clock.update(new Float64Array(packets.map(({ deviceUs }) => deviceUs ?? 0)));
  }

  uid(): string {
    return this.#values.update(this.#clock.digest()).digest('hex').slice(0, 32);
  }
}
