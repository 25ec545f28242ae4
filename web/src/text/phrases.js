// Removes a phrase where it occurs, and leaves its words elsewhere.
import { SENTENCE_START } from './scan.js';
import { DROPPED_TERM, getTermId, NEGATED_KEY_PREFIX, NEGATION_FLAGS } from './terms.js';

/** @import {Phrase, Terms, Tokens} from './types.js' */

/**
 * @param {Terms} terms
 * @returns {(token: number) => string} a token's key without negation, or '' if it is dropped
 */
function createKeyReader(terms) {
  const plainKeys = terms.keys.map((key) => key.replace(NEGATED_KEY_PREFIX, ''));
  return (token) => {
    const term = getTermId(terms, token);
    return term === DROPPED_TERM ? '' : plainKeys[term];
  };
}

/**
 * @param {Terms} terms of one text
 * @returns {Phrase | null} null if the text has fewer than two terms
 */
export function toPhrase(terms) {
  const getKey = createKeyReader(terms);
  const keys = Array.from(terms.wordIds, (_, token) => getKey(token));
  const phrase = keys.slice(keys.findIndex(Boolean), keys.findLastIndex(Boolean) + 1);
  return phrase.length > 1 ? phrase : null;
}

/**
 * Flags the tokens of each occurrence of `phrases`, in any inflection, within one sentence.
 * @param {Tokens} tokens
 * @param {Terms} terms
 * @param {Phrase[]} phrases
 * @returns {{terms: Terms, foundPhrases: Set<Phrase>}}
 */
export function removePhrases({ breaks }, terms, phrases) {
  const foundPhrases = new Set();
  if (phrases.length === 0) return { terms, foundPhrases };
  const getKey = createKeyReader(terms);
  const phrasesByFirstKey = Map.groupBy(phrases, ([key]) => key);
  const negationFlags = terms.negationFlags.slice();
  for (let first = 0; first < breaks.length; first++) {
    for (const phrase of phrasesByFirstKey.get(getKey(first)) ?? []) {
      const isMatch =
        first + phrase.length <= breaks.length &&
        phrase.every(
          (key, i) =>
            i === 0 || (breaks[first + i] !== SENTENCE_START && getKey(first + i) === key),
        );
      if (!isMatch) continue;
      negationFlags.fill(NEGATION_FLAGS.removed, first, first + phrase.length);
      foundPhrases.add(phrase);
    }
  }
  return { terms: { ...terms, negationFlags }, foundPhrases };
}

/**
 * @param {Tokens} tokens
 * @param {Terms} terms
 * @returns {[first: number, last: number][]} the tokens of the first occurrence of each spelling of
 *   a removed phrase
 */
export function findRemovedRuns({ surfaceTokens, breaks }, { negationFlags }) {
  /** @type {Map<string, [number, number]>} */
  const runs = new Map();
  const { removed } = NEGATION_FLAGS;
  for (let end = 0, first; (first = negationFlags.indexOf(removed, end)) >= 0;) {
    end = first + 1;
    while (negationFlags[end] === removed && breaks[end] !== SENTENCE_START) end++;
    const spelling = surfaceTokens.subarray(first, end).join();
    if (!runs.has(spelling)) runs.set(spelling, [first, end - 1]);
  }
  return [...runs.values()];
}
