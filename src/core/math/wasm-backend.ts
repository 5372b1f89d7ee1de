import type { BinaryUrls, Wasm } from './wasm-start.ts';

export type { Wasm };

let binaryUrls: BinaryUrls | undefined;
let started: Promise<Wasm> | undefined;

/** For a bundle, where the binaries no longer lie beside the library. Call it before anything is computed. */
export function locateWasmBinaries(urls: BinaryUrls): void {
  binaryUrls = urls;
}

/** Loads tfjs on first use. Whichever backend was current stays so. */
export function loadWasm(): Promise<Wasm> {
  started ??= import('./wasm-start.ts').then(({ startWasm }) => startWasm(binaryUrls));
  return started;
}

/** Makes it the current backend, and answers with its name. */
export async function selectWasm(): Promise<string> {
  await (await loadWasm()).makeCurrent();
  return 'wasm';
}
