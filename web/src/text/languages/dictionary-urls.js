// The dictionaries' URLs in the built page. jieba-wasm does not export its file.
import Japanese from 'lindera-wasm-ipadic/lindera_wasm_bg.wasm?url';
import Chinese from '../../../../node_modules/jieba-wasm/pkg/web/jieba_rs_wasm_bg.wasm?url';

/** @type {Record<string, string>} */
export const DICTIONARY_FILES = { Japanese, Chinese };
