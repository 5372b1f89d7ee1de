import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';

type BinaryName = `tfjs-backend-wasm${'' | '-simd' | '-threaded-simd'}.wasm`;

let binaryUrls: Record<BinaryName, string> | undefined;
let started: Promise<BackendWasm> | undefined;

/** For a bundle, where the binaries no longer lie beside the library. Call it before anything is computed. */
export function locateWasmBinaries(urls: Record<BinaryName, string>): void {
  binaryUrls = urls;
}

/** tfjs's wasm backend, loaded on first use. Whichever backend was current stays so. */
export function wasmBackend(): Promise<BackendWasm> {
  started ??= start();
  return started;
}

async function start(): Promise<BackendWasm> {
  const tf = await import('@tensorflow/tfjs-core');
  const wasm = await import('@tensorflow/tfjs-backend-wasm');
  if (binaryUrls) wasm.setWasmPaths(binaryUrls);
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  const current: string | undefined = tf.getBackend();
  if (!(await tf.setBackend('wasm'))) throw new Error('The WebAssembly kernels could not be loaded.');
  const backend = tf.backend() as BackendWasm;
  if (current) await tf.setBackend(current);
  return backend;
}
