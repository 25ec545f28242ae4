/** Replaced after bundling by the data URL of the gzipped WebAssembly binary. */
export const CORE_URL_PLACEHOLDER = '__COMPRESSED_CORE__';
