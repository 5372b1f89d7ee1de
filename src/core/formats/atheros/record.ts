import { macAt } from '../mac.ts';

/** That of the CPU that captured: big on MIPS routers, little on PCs. */
export type ByteOrder = 'big' | 'little';

/** Where each field of a record's header starts. The CSI follows the header, and the 802.11 frame the CSI. */
export const HEADER = {
  timestamp: 0,
  csiLength: 8,
  channel: 10,
  phyError: 12,
  rate: 14,
  bandwidth: 15,
  tones: 16,
  rx: 17,
  tx: 18,
  rssi: 19,
  chainRssi: 20,
  payloadLength: 23,
  bytes: 25,
} as const;

/** The same for the 802.11 frame. */
export const FRAME = { flags: 1, transmitter: 10, sequence: 22, bytes: 24 } as const;
export const RETRY_FLAG = 0x08;

/** The radio reports signal strength above this. */
export const NOISE_FLOOR_DBM = -95;

/** One record of the Atheros CSI Tool. It points into the bytes that it was framed from. */
export interface AtherosRecord {
  view: DataView;
  csiAt: number;
  csiLength: number;
  payloadLength: number;
  /** The low 32 bits of the radio's clock. */
  deviceUs: number;
  channelMhz: number;
  phyError: number;
  mcs: number;
  /** These four are junk when `csiLength` is 0. */
  tones: number;
  rx: number;
  tx: number;
  rssiDbm: number;
}

export interface Sender {
  transmitter: string;
  sequence: number;
  retry: boolean;
}

export function recordAt(view: DataView, at: number, little: boolean): AtherosRecord {
  return {
    view,
    csiAt: at + HEADER.bytes,
    csiLength: view.getUint16(at + HEADER.csiLength, little),
    payloadLength: view.getUint16(at + HEADER.payloadLength, little),
    deviceUs: view.getUint32(at + HEADER.timestamp + (little ? 0 : 4), little),
    channelMhz: view.getUint16(at + HEADER.channel, little),
    phyError: view.getUint8(at + HEADER.phyError),
    mcs: view.getUint8(at + HEADER.rate) & 0x7f,
    tones: view.getUint8(at + HEADER.tones),
    rx: view.getUint8(at + HEADER.rx),
    tx: view.getUint8(at + HEADER.tx),
    rssiDbm: view.getUint8(at + HEADER.rssi) + NOISE_FLOOR_DBM,
  };
}

/** Null where the record holds no 802.11 header. */
export function senderOf({ view, csiAt, csiLength, payloadLength }: AtherosRecord): Sender | null {
  if (payloadLength < FRAME.bytes) return null;
  const at = csiAt + csiLength;
  return {
    transmitter: macAt(view, at + FRAME.transmitter),
    sequence: view.getUint16(at + FRAME.sequence, true) >> 4,
    retry: (view.getUint8(at + FRAME.flags) & RETRY_FLAG) !== 0,
  };
}

/** When a frame fails its checksum, the driver copies the CSI where the frame should be. */
export function failedChecksum({ view, csiAt, csiLength, payloadLength }: AtherosRecord): boolean {
  if (payloadLength !== csiLength) return false;
  for (let at = csiAt; at < csiAt + csiLength; at++) {
    if (view.getUint8(at) !== view.getUint8(at + csiLength)) return false;
  }
  return true;
}
