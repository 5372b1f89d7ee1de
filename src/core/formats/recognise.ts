import { openAtherosLog } from './atheros/log.ts';
import type { Decoder, DecoderHints, Ledger, OpenDecoder } from './decoder.ts';
import { openEsp32Log } from './esp32/log.ts';
import { openIntelLog } from './intel.ts';
import type { CaptureFormat } from './names.ts';
import { openNexmonCapture } from './nexmon/capture.ts';
import { openPaperCsv } from './paper-csv/table.ts';

/** How much of a file tells its format. A serial log can open with many screens of boot messages. */
export const HEAD_BYTES = 256 * 1024;

/** Tried in this order. */
const OPENERS: Record<CaptureFormat, OpenDecoder> = {
  nexmon: openNexmonCapture,
  'paper-csv': openPaperCsv,
  atheros: openAtherosLog,
  intel: openIntelLog,
  esp32: openEsp32Log,
};

/** By content alone, since radios share the endings .dat and .csv. The decoder has not yet been fed `head`. */
export function recognise(
  head: Uint8Array,
  ledger: Ledger,
  hints: DecoderHints = {},
): { format: CaptureFormat; decoder: Decoder } | undefined {
  for (const format of Object.keys(OPENERS) as CaptureFormat[]) {
    const decoder = OPENERS[format](head.subarray(0, HEAD_BYTES), ledger, hints);
    if (decoder) return { format, decoder };
  }
  return undefined;
}
