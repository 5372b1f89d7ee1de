import { type Layout, valuesPerPacket } from '../../csi/layout.ts';
import { viewOf } from '../bytes.ts';
import { macBytes } from '../mac.ts';
import { packCsi } from './csi-block.ts';
import { FRAMINGS, type Wire } from './framer.ts';
import { FRAME, HEADER, NOISE_FLOOR_DBM, RETRY_FLAG } from './record.ts';

export interface RecordFields {
  layout: Layout;
  /** Null for a record with no CSI. */
  iq: Int16Array | null;
  /** Wraps at 32 bits, as the radio's does. */
  deviceUs: number;
  rssiDbm: number;
  channelMhz: number;
  transmitter: string;
  sequence: number;
  retry?: boolean;
  phyError?: number;
  /** The length of the 802.11 frame: 40 with no body, 1040 from the stock sender. */
  payloadLength?: number;
}

const QOS_DATA = 0x88;
const ABSENT_CHAIN = 128;

/** One framed record, byte for byte as the driver and its tools write it. */
export function encodeRecord(fields: RecordFields, { framing, byteOrder }: Wire): Uint8Array {
  const { layout, iq, payloadLength = 40 } = fields;
  const { before, after } = FRAMINGS[framing];
  const little = byteOrder === 'little';
  const csiLength = iq ? valuesPerPacket(layout) * 1.25 : 0;
  const length = HEADER.bytes + csiLength + payloadLength;
  const bytes = new Uint8Array(before + length + after);
  const view = viewOf(bytes);

  if (framing === 'tcp') view.setUint32(0, length + after, true);
  view.setUint16(after > 0 ? before + length : 0, length, little);
  view.setUint32(before + HEADER.timestamp + (little ? 0 : 4), fields.deviceUs, little);
  view.setUint16(before + HEADER.csiLength, csiLength, little);
  view.setUint16(before + HEADER.channel, fields.channelMhz, little);
  view.setUint16(before + HEADER.payloadLength, payloadLength, little);
  writeRadioFields(fields, bytes.subarray(before));
  if (iq) packCsi(layout, iq, view, before + HEADER.bytes);
  if (payloadLength >= FRAME.bytes) writeFrame(fields, bytes.subarray(before + HEADER.bytes + csiLength));
  return bytes;
}

function writeRadioFields({ layout, rssiDbm, phyError = 0 }: RecordFields, header: Uint8Array): void {
  const rssi = Math.max(0, Math.round(rssiDbm - NOISE_FLOOR_DBM));
  header[HEADER.phyError] = phyError;
  // The slowest rate that uses every transmit stream.
  header[HEADER.rate] = 0x80 + 8 * (layout.tx - 1);
  header[HEADER.bandwidth] = layout.subcarriers.length > 56 ? 1 : 0;
  header[HEADER.tones] = layout.subcarriers.length;
  header[HEADER.rx] = layout.rx;
  header[HEADER.tx] = layout.tx;
  header[HEADER.rssi] = rssi;
  for (let chain = 0; chain < 3; chain++) {
    header[HEADER.chainRssi + chain] = chain < layout.rx ? rssi : ABSENT_CHAIN;
  }
}

function writeFrame({ transmitter, sequence, retry }: RecordFields, frame: Uint8Array): void {
  frame[0] = QOS_DATA;
  frame[FRAME.flags] = retry ? RETRY_FLAG : 0;
  frame.set(macBytes(transmitter), FRAME.transmitter);
  viewOf(frame).setUint16(FRAME.sequence, sequence << 4, true);
}
