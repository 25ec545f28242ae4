// A token's term is derived from its word and its negation flag, which saves four bytes per token.

/** @import {Terms, Tokens} from './types.js' */

export const DROPPED_TERM = -1;

/**
 * The values of `Terms.negationFlags`. `removed` marks the tokens of a removed phrase.
 */
export const NEGATION_FLAGS = { none: 0, negated: 1, negator: 2, removed: 3 };

/**
 * The flags for the core's `Corpus`, which has the same values except `removed`.
 * @param {Terms} terms
 */
export const getCoreNegationFlags = ({ negationFlags }) =>
  negationFlags.includes(NEGATION_FLAGS.removed)
    ? negationFlags.map((flag) => (flag === NEGATION_FLAGS.removed ? NEGATION_FLAGS.none : flag))
    : negationFlags;

/** The key of a negated term is this prefix and the key of its word, in every language. */
export const NEGATED_KEY_PREFIX = 'not·';

/** Separates a minority language's code from its word in `Lemmas.names`. No token contains it. */
export const LANGUAGE_SEPARATOR = '\t';

/**
 * @param {string} name one of the names of `getWordColumn`
 * @param {string} majorityCode
 */
export function parseWordName(name, majorityCode) {
  const index = name.indexOf(LANGUAGE_SEPARATOR);
  return { code: index < 0 ? majorityCode : name.slice(0, index), word: name.slice(index + 1) };
}

/**
 * @param {Tokens} tokens
 * @param {number} text
 * @param {string} majorityCode
 * @returns {string} the code of the language in which the text was read
 */
export const getTextLanguage = ({ offsets, lemmas }, text, majorityCode) =>
  lemmas && offsets[text] < offsets[text + 1]
    ? parseWordName(lemmas.names[lemmas.ids[offsets[text]]], majorityCode).code
    : majorityCode;

/**
 * The column that identifies each token's word: lemmas if present, or else surface tokens.
 * @param {Tokens} tokens
 */
export const getWordColumn = ({ lemmas, surfaceTokens, tokenStrings }) =>
  lemmas ?? { ids: surfaceTokens, names: tokenStrings };

/**
 * @param {Terms} terms
 * @param {number} token
 * @returns {number} an index into `terms.keys`, or DROPPED
 */
export function getTermId({ wordIds, negationFlags, plainTermIds, negatedTermIds }, token) {
  if (negationFlags[token] === NEGATION_FLAGS.none) return plainTermIds[wordIds[token]];
  return negationFlags[token] === NEGATION_FLAGS.negated
    ? negatedTermIds[wordIds[token]]
    : DROPPED_TERM;
}
