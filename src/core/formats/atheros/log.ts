import type { Decoder, Ledger } from '../decoder.ts';
import { AtherosFramer, detectWire } from './framer.ts';
import { AtherosPackets } from './packets.ts';

/** Several of the largest records. */
const PROBE_BYTES = 64 * 1024;

/** A saved stream of the Atheros CSI Tool, in any framing and either byte order. */
export function openAtherosLog(head: Uint8Array, ledger: Ledger): Decoder | undefined {
  const wire = detectWire(head.subarray(0, PROBE_BYTES));
  if (!wire) return undefined;
  const framer = new AtherosFramer(wire);
  const packets = new AtherosPackets((reason) => ledger.skip(reason));
  return {
    push(chunk) {
      const records = framer.push(chunk);
      ledger.records += records.length;
      for (const { csiLength } of records) if (csiLength > 0) ledger.recordsWithCsi++;
      return packets.decode(records);
    },
    end() {
      // Older logs open with one byte that gives their byte order.
      ledger.leftOver({ junkBytes: framer.junkBytes > 1 ? framer.junkBytes : 0, cutOffBytes: framer.end() });
      return [];
    },
  };
}
