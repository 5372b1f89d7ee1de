import simdUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { locateWasmBinary, selectWasm } from '../../core/math/wasm-backend.ts';

locateWasmBinary(simdUrl);

/** Graphics drawn by the processor, which trains far more slowly than wasm does. */
const SOFTWARE_RENDERER = /swiftshader|llvmpipe|softpipe|software|basic render/i;

const GRAPHICS_BACKENDS = [
  { name: 'webgpu', isPresent: hasWebGpu, load: () => import('@tensorflow/tfjs-backend-webgpu') },
  { name: 'webgl', isPresent: hasWebGl, load: () => import('@tensorflow/tfjs-backend-webgl') },
];

let chosen: Promise<string> | undefined;

/** Nothing else changes a worker's backend, so it is chosen once. */
export function selectFastestBackend(): Promise<string> {
  chosen ??= choose();
  return chosen;
}

async function choose(): Promise<string> {
  for (const { name, isPresent, load } of GRAPHICS_BACKENDS) {
    if (!(await isPresent())) continue;
    await load();
    const { tryBackend } = await import('../../core/models/cnn/self-test.ts');
    if (await tryBackend(name)) return name;
  }
  return selectWasm();
}

async function hasWebGpu(): Promise<boolean> {
  const info = (await navigator.gpu?.requestAdapter())?.info;
  return info !== undefined && !info.isFallbackAdapter && !SOFTWARE_RENDERER.test(info.architecture);
}

function hasWebGl(): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const names = context?.getExtension('WEBGL_debug_renderer_info');
  // Without this extension tfjs falls back to half precision, in which small gradients vanish.
  const isPrecise = context?.getExtension('EXT_color_buffer_float');
  const renderer = names && isPrecise ? context!.getParameter(names.UNMASKED_RENDERER_WEBGL) : null;
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return renderer !== null && !SOFTWARE_RENDERER.test(renderer);
}
