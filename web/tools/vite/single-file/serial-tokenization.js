// Stands in for engine/tokenization.js, and for the workers' tokenization task. With that task, the
// workers' script would hold a second copy of each dictionary.
import { tokenizeFileTexts as tokenizeSerially } from '../../../src/text/tokenize-file.js';

/** @type {typeof import('../../../src/engine/tokenization.js').tokenizeInParallel} */
export const tokenizeInParallel = (file, { onProgress } = {}) => tokenizeSerially(file, onProgress);

export const tokenizeFileTexts = undefined;
