import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TimedPacket } from '../../../src/core/csi/packet.ts';
import { encodeRecord } from '../../../src/core/formats/atheros/encoder.ts';
import { scratchFolder } from '../scratch.ts';

/** The path of an Atheros log that holds the packets. */
export function captureFile(packets: TimedPacket[], name = 'corridor.dat'): string {
  const radio = { rssiDbm: -40, channelMhz: 2462, transmitter: '02:00:00:00:00:01' };
  const records = packets.map(({ layout, iq, tUs }, index) =>
    encodeRecord(
      { ...radio, layout, iq, deviceUs: tUs, sequence: index % 4096 },
      { framing: 'log', byteOrder: 'big' },
    ),
  );
  const path = join(scratchFolder(), name);
  writeFileSync(path, Buffer.concat(records));
  return path;
}
