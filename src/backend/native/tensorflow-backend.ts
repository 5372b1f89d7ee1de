import { createRequire } from 'node:module';
import util from 'node:util';
import { selectWasm } from '../../core/math/wasm-backend.ts';

const PACKAGE = '@tensorflow/tfjs-node';

/** False where the optional package is absent or its addon was never built, as on many machines. */
export function loadTensorflow(): boolean {
  // tfjs-node's last release calls these two, which Node has since removed or deprecated.
  Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
  // Otherwise the library prints its processor's features at every start.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  try {
    createRequire(import.meta.url)(PACKAGE);
    return true;
  } catch {
    return false;
  }
}

let hasTensorflow: boolean | undefined;

export async function selectFastestBackend(): Promise<string> {
  hasTensorflow ??= loadTensorflow();
  const tf = await import('@tensorflow/tfjs-core');
  return hasTensorflow && (await tf.setBackend('tensorflow')) ? 'tfjs-node' : selectWasm();
}
