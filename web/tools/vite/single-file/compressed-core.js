// Stands in for `#core`. The engine's worker and the task workers each embed the WebAssembly
// binary, so it is embedded gzipped.
import { gunzipSync } from 'fflate';
import createCore from '../../../../build/wasm/tsam.js';
import { CORE_URL_PLACEHOLDER } from './core-placeholder.js';

export default async function createCompressedCore() {
  const response = await fetch(CORE_URL_PLACEHOLDER);
  const wasmBinary = gunzipSync(new Uint8Array(await response.arrayBuffer()));
  // Without `locateFile`, Emscripten resolves a relative URL against the worker's, which throws.
  return createCore({ wasmBinary, locateFile: (/** @type {string} */ name) => name });
}
