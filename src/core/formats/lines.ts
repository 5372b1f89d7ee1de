import { Failure } from '../failure.ts';
import { bytesOf, FrameCarrier } from './bytes.ts';

// Every runtime has it, but only the DOM's and Node's types say so.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export const LF = 0x0a;
export const CR = 0x0d;

/** A row of sixteen streams at 80 MHz takes a third of this. */
const MAX_LINE_BYTES = 512 * 1024;

/** Readers may look this far past the end of a line. */
const SLACK_BYTES = 4;

const utf8 = new TextDecoder();

export function textOf(bytes: Uint8Array): string {
  return utf8.decode(bytes);
}

/** Reads the lines in [from, to), each with its ending: LF, CR or both. */
export type ReadLines = (view: DataView, from: number, to: number) => void;

/** Hands on a text in stretches of whole lines. */
export class LineCarrier {
  readonly #carrier = new FrameCarrier();

  push(chunk: Uint8Array, read: ReadLines): void {
    this.#carrier.push(chunk, (view, from) => {
      const to = endOfWholeLines(bytesOf(view), from);
      if (view.byteLength - to > MAX_LINE_BYTES) {
        throw new Failure('limit', `A line is longer than the limit of ${MAX_LINE_BYTES / 1024} KB.`);
      }
      read(view, from, to);
      return to;
    });
  }

  /** Ends the last line, whether or not the text did. */
  end(read: ReadLines): void {
    this.push(new Uint8Array(1 + SLACK_BYTES).fill(LF, 0, 1), read);
  }
}

function endOfWholeLines(bytes: Uint8Array, from: number): number {
  for (let end = bytes.length - SLACK_BYTES; end > from; end--) {
    if (bytes[end - 1] === LF || (bytes[end - 1] === CR && bytes[end] !== LF)) return end;
  }
  return from;
}
