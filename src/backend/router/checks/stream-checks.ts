import type { Check } from '../../../contract/features/rig.ts';
import { SKIPPED } from '../../../core/formats/atheros/packets.ts';
import { counted, listed, percent } from '../../../core/words.ts';
import type { CsiStream } from '../csi-stream.ts';
import type { Tally } from '../record-reader.ts';
import { checksOf, failed, passed, skipped, type Verdict, warning } from './check.ts';

/** A healthy link gives about 3% of records without CSI, and up to 9%. */
const MOST_WITHOUT_CSI = 0.2;

/** Whether frames leave the transmitter and come out of the receiver as CSI. */
export function streamChecks({ rig, sender, pinError, tally }: CsiStream, mcs: number | null): Check[] {
  const { router, model } = rig.receiver;
  const noRecords = failed(
    `Frames are sent, but the ${router.name} (${model}) reports none.`,
    'Newer chips, such as the QCA9563 of an Archer C7 v5, can transmit but give no CSI: let this router transmit, or use a TL-WDR4300. Check too that both run the CSI firmware.',
  );
  return [
    ...checksOf({
      'rate-pin': ratePin(pinError, mcs),
      sending: sender?.complaint
        ? (tally.packets > 0 ? warning : failed)(
            `The ${rig.transmitter.router.name} cannot send: “${sender.complaint}”.`,
            'Its Wi-Fi is down or has left the network. Apply the Wi-Fi settings again, or reboot it.',
          )
        : passed('The sender reported no fault.'),
    }),
    ...recordChecks(tally, sender?.complaint ? skipped('Nothing was sent.') : noRecords),
  ];
}

/** Each step from bytes to packets, as far as the stream got. */
export function recordChecks(tally: Tally, whenSilent: Verdict): Check[] {
  const { bytes, junkBytes, records, byteOrder } = tally;
  if (bytes === 0) return checksOf({ records: whenSilent });
  if (records === 0) {
    return checksOf({
      records: passed(`${counted(bytes, 'byte')} arrived.`),
      format: failed(
        'What arrives is not Atheros CSI Tool records: in neither byte order do the lengths agree with the headers.',
        'Use the tool’s own driver and programs, unmodified.',
      ),
    });
  }
  return checksOf({
    records: passed(`${counted(records, 'record')} arrived.`),
    format: passed(`Atheros CSI Tool records, ${byteOrder}-endian.`),
    lengths:
      junkBytes === 0
        ? passed('Every record’s length agrees with its header.')
        : warning(
            `${counted(junkBytes, 'byte')} belonged to no record with a right length, and were skipped.`,
            'Use the tool’s own driver and programs, unmodified, and let nothing else print into the stream.',
          ),
    csi: csi(tally),
  });
}

function ratePin(pinError: string | null, mcs: number | null): Verdict {
  if (mcs === null) return skipped('The rate is left to the transmitter.');
  return pinError
    ? warning(
        pinError,
        'Capture works without it, but the number of streams may vary. Check that the transmitter’s iw has “set bitrates”.',
      )
    : passed(`MCS ${mcs}, which uses two streams.`);
}

function csi({ records, packets, skipped }: Tally): Verdict {
  const empty = skipped.get(SKIPPED.noCsi) ?? 0;
  const remedy =
    'The transmitter must run the CSI firmware too, on a 20 MHz channel. Other devices’ frames arrive without CSI, so keep them off this network.';
  if (packets === 0) {
    const reasons = listed(Array.from(skipped, ([reason, count]) => `${count} ${reason}`));
    return failed(`Records arrive, but none can be used: ${reasons}.`, remedy);
  }
  return empty / records > MOST_WITHOUT_CSI
    ? warning(`${percent(empty / records, 0)} of records hold no CSI, and are not stored.`, remedy)
    : passed(`${counted(packets, 'packet')} kept; ${counted(empty, 'record')} had no CSI.`);
}
