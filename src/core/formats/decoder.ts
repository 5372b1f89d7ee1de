import type { Packet } from '../csi/packet.ts';

export interface DecodedPacket extends Packet {
  /** In lower case with colons; null where the format does not say. */
  transmitter: string | null;
}

/** Why a record gave no packet, in words that follow a count: "3 records with no CSI". */
export type OnSkip = (reason: string) => void;
