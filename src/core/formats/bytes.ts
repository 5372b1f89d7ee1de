const NO_BYTES = new Uint8Array(0);
const LEAST_SEAM_BYTES = 8192;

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
  #tail: Uint8Array = NO_BYTES;

  /** The caller may reuse `chunk` afterwards. */
  push(chunk: Uint8Array, scan: Scan): void {
    let at = 0;
    while (this.#tail.length > 0) {
      const taken = chunk.subarray(at, at + Math.max(LEAST_SEAM_BYTES, this.#tail.length));
      const seam = joinBytes(this.#tail, taken);
      this.#tail = seam.subarray(scan(viewOf(seam), 0));
      at += taken.length;
      if (at === chunk.length) return;
      if (this.#tail.length <= at) at -= this.takeTail().length;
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
