import type { Layout } from '../csi/layout.ts';
import type { Packet } from '../csi/packet.ts';
import { counted } from '../words.ts';
import type { Chip } from './nexmon/chips.ts';

export interface DecodedPacket extends Packet {
  /** In lower case with colons; null where the format does not say. */
  transmitter: string | null;
}

/** Why a record gave no packet, in words that follow a count: "3 records with no CSI". */
export type OnSkip = (reason: string) => void;

/** Reads one file. The result does not depend on how it is chunked, and the caller may reuse a chunk. */
export interface Decoder {
  push(chunk: Uint8Array): DecodedPacket[];
  end(): DecodedPacket[];
}

/** What a file cannot say for itself. */
export interface DecoderHints {
  /** Of a CSV. */
  layout?: Layout | undefined;
  /** Of a Nexmon capture. */
  chip?: Chip | undefined;
}

/** Answers with a decoder if `head`, the start of a file, is in its format. */
export type OpenDecoder = (head: Uint8Array, ledger: Ledger, hints: DecoderHints) => Decoder | undefined;

/** Accounts for every record of a file. */
export class Ledger {
  records = 0;
  recordsWithCsi = 0;
  /** Where the file carries one. */
  label: string | undefined;
  readonly #skipped = new Map<string, number>();
  readonly #remarks: string[] = [];

  skip(reason: string): void {
    this.#skipped.set(reason, (this.#skipped.get(reason) ?? 0) + 1);
  }

  remark(sentence: string): void {
    this.#remarks.push(sentence);
  }

  leftOver({ junkBytes = 0, cutOffBytes = 0 }): void {
    if (junkBytes > 0) this.remark(`Skipped ${counted(junkBytes, 'byte')} between records.`);
    if (cutOffBytes > 0) {
      this.remark(`The file is cut off: its last ${counted(cutOffBytes, 'byte')} make no whole record.`);
    }
  }

  notes(): string[] {
    const skipped = [...this.#skipped].map(
      ([reason, count]) => `Skipped ${counted(count, 'record')} ${reason}.`,
    );
    return [...skipped, ...this.#remarks];
  }
}
