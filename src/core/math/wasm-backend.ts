import type { Wasm } from './wasm-start.ts';

export type { Wasm };

let binaryUrl: string | undefined;
let started: Promise<Wasm> | undefined;

/** For a bundle, where the binary no longer lies beside the library. Call it before anything is computed. */
export function locateWasmBinary(url: string): void {
  binaryUrl = url;
}

/** Loads tfjs on first use. Whichever backend was current stays so. */
export function loadWasm(): Promise<Wasm> {
  started ??= import('./wasm-start.ts').then(({ startWasm }) => startWasm(binaryUrl));
  return started;
}

/** Makes it the current backend, and answers with its name. */
export async function selectWasm(): Promise<string> {
  await (await loadWasm()).makeCurrent();
  return 'wasm';
}
