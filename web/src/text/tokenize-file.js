import { loadFileLanguage } from './language.js';
import { tokenizeTexts } from './tokenize.js';

/** @typedef {{texts: string[], language: string, textRules?: import('./types.js').TextRules}} FileTexts */

/**
 * Tokenizes texts as those of their file are. Its input is plain data, so a worker can run it.
 * @param {FileTexts} file
 * @param {(fraction: number) => void} [onProgress]
 */
export const tokenizeFileTexts = async (file, onProgress) =>
  tokenizeTexts(file.texts, await loadFileLanguage(file), onProgress);
