import { exceptions, simd } from 'wasm-feature-detect';

/** @type {Record<string, () => unknown>} */
const REQUIRED_FEATURES = {
  WebAssembly: () => WebAssembly.compile,
  'WebAssembly vector instructions (SIMD)': simd,
  'WebAssembly exceptions': exceptions,
  'web workers': () => Worker,
  'the JavaScript of 2023': () => Array.prototype.toSorted,
};

/** A message that names the first missing feature, or null if the browser can run tsam. */
export async function describeMissingFeature() {
  for (const [name, detect] of Object.entries(REQUIRED_FEATURES)) {
    const isPresent = await Promise.resolve()
      .then(detect)
      .catch(() => false);
    if (!isPresent) return `This browser lacks ${name}, or has that switched off.`;
  }
  return null;
}
