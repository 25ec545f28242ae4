// The dictionaries' file paths in Node, wherever their packages are installed.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);

/** @type {Record<string, string>} */
export const DICTIONARY_FILES = {
  Japanese: resolve('lindera-wasm-ipadic/lindera_wasm_bg.wasm'),
  Chinese: join(dirname(resolve('jieba-wasm/web')), 'jieba_rs_wasm_bg.wasm'),
};
