import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import type { TensorInfo } from '@tensorflow/tfjs-core';

type BinaryName = `tfjs-backend-wasm${'' | '-simd' | '-threaded-simd'}.wasm`;

/** tfjs's wasm backend, for use behind the engine's back: a network may be on another backend meanwhile. */
export interface Wasm {
  heap: BackendWasm;
  /** A view, which is void once anything more is allocated. */
  floats(tensor: TensorInfo): Float32Array;
  /** The stock SIMD kernel. It keeps `b` repacked until that is disposed of, so `b` must not change. */
  matMul(a: TensorInfo, b: TensorInfo): TensorInfo;
}

let binaryUrls: Record<BinaryName, string> | undefined;
let started: Promise<Wasm> | undefined;

/** For a bundle, where the binaries no longer lie beside the library. Call it before anything is computed. */
export function locateWasmBinaries(urls: Record<BinaryName, string>): void {
  binaryUrls = urls;
}

/** Loads it on first use. Whichever backend was current stays so. */
export function loadWasm(): Promise<Wasm> {
  started ??= start();
  return started;
}

/** Makes it the current backend, and answers with its name. */
export async function selectWasm(): Promise<string> {
  await loadWasm();
  await (await import('@tensorflow/tfjs-core')).setBackend('wasm');
  return 'wasm';
}

async function start(): Promise<Wasm> {
  const tf = await import('@tensorflow/tfjs-core');
  const { setWasmPaths } = await import('@tensorflow/tfjs-backend-wasm');
  if (binaryUrls) setWasmPaths(binaryUrls);
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  const current: string | undefined = tf.getBackend();
  if (!(await tf.setBackend('wasm'))) throw new Error('The WebAssembly kernels could not be loaded.');
  const heap = tf.backend() as BackendWasm;
  if (current) await tf.setBackend(current);
  const { kernelFunc } = tf.getKernel(tf.BatchMatMul, 'wasm');
  // Either flag would take the kernel off its fast path.
  const attrs = { transposeA: false, transposeB: false };
  return {
    heap,
    floats: (tensor) => heap.typedArrayFromHeap(tensor) as Float32Array,
    matMul: (a, b) => kernelFunc({ inputs: { a, b }, backend: heap, attrs }) as TensorInfo,
  };
}
