const NO_BYTES = new Uint8Array(0);

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function bytesOf(view: DataView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** Always a copy. */
function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** Reads whole frames from `at` on, and answers with where the first incomplete one starts. */
export type Scan = (view: DataView, at: number) => number;

/** Carries an incomplete frame from one chunk to the next, copying no more than the seam between them. */
export class FrameCarrier {
  readonly #maxFrameBytes: number;
  #tail: Uint8Array = NO_BYTES;

  constructor(maxFrameBytes: number) {
    this.#maxFrameBytes = maxFrameBytes;
  }

  /** The caller may reuse `chunk` afterwards. */
  push(chunk: Uint8Array, scan: Scan): void {
    let at = 0;
    if (this.#tail.length > 0) {
      const seam = joinBytes(this.#tail, chunk.subarray(0, this.#maxFrameBytes));
      const stop = scan(viewOf(seam), 0);
      if (chunk.length <= this.#maxFrameBytes) {
        this.#tail = seam.subarray(stop);
        return;
      }
      at = stop - this.#tail.length;
    }
    this.#tail = new Uint8Array(chunk.subarray(scan(viewOf(chunk), at)));
  }

  /** Gives up the bytes of the frame that never ended. */
  takeTail(): Uint8Array {
    const tail = this.#tail;
    this.#tail = NO_BYTES;
    return tail;
  }
}
