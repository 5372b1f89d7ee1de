import { type BackendWasm, setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import {
  BatchMatMul,
  backend,
  env,
  getBackend,
  getKernel,
  setBackend,
  type TensorInfo,
} from '@tensorflow/tfjs-core';

/** tfjs's wasm backend, for use behind the engine's back: a network may be on another backend meanwhile. */
export interface Wasm {
  heap: BackendWasm;
  /** A view, which is void once anything more is allocated. */
  floats(tensor: TensorInfo): Float32Array;
  /** The stock SIMD kernel. It keeps `b` repacked until that is disposed of, so `b` must not change. */
  matMul(a: TensorInfo, b: TensorInfo): TensorInfo;
  makeCurrent(): Promise<unknown>;
}

export async function startWasm(binaryUrl: string | undefined): Promise<Wasm> {
  // It insists on all three names, though every browser that runs the studio has SIMD.
  if (binaryUrl)
    setWasmPaths({
      'tfjs-backend-wasm.wasm': binaryUrl,
      'tfjs-backend-wasm-simd.wasm': binaryUrl,
      'tfjs-backend-wasm-threaded-simd.wasm': binaryUrl,
    });
  // The threaded build starts its workers from its own source text, which does not survive bundling.
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  const makeCurrent = (): Promise<boolean> => setBackend('wasm');
  const current: string | undefined = getBackend();
  if (!(await makeCurrent())) throw new Error('The WebAssembly kernels could not be loaded.');
  const heap = backend() as BackendWasm;
  if (current) await setBackend(current);
  const { kernelFunc } = getKernel(BatchMatMul, 'wasm');
  // Either flag would take the kernel off its fast path.
  const attrs = { transposeA: false, transposeB: false };
  return {
    heap,
    floats: (tensor) => heap.typedArrayFromHeap(tensor) as Float32Array,
    matMul: (a, b) => kernelFunc({ inputs: { a, b }, backend: heap, attrs }) as TensorInfo,
    makeCurrent,
  };
}
