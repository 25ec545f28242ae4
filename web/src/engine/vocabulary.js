import { memoize } from '../shared/memoize.js';
import { cleanTokens, getTermId, tokenizeTexts } from '../text/index.js';
import { toPhrase } from '../text/phrases.js';
import { NEGATED_KEY_PREFIX } from '../text/terms.js';
import { core } from './core.js';

export const getKeyIndex = memoize(
  /** @param {string[]} keys */ (keys) => new Map(keys.map((key, index) => [key, index])),
);

/**
 * Maps tokens to the ids of a fitted vocabulary, dropping those out of vocabulary.
 * @param {Uint32Array} offsets
 * @param {(token: number) => number} getKeyId an index into `keys`, or -1
 * @param {string[]} keys
 * @param {string[]} vocabularyKeys
 * @returns {import('#core').Texts}
 */
export function remapTokens(offsets, getKeyId, keys, vocabularyKeys) {
  const idByKey = getKeyIndex(vocabularyKeys);
  const newIds = Int32Array.from(keys, (key) => idByKey.get(key) ?? -1);
  const wordIds = new Uint32Array(offsets[offsets.length - 1]);
  const newOffsets = new Uint32Array(offsets.length);
  let tokenCount = 0;
  for (let text = 1; text < offsets.length; text++) {
    for (let token = offsets[text - 1]; token < offsets[text]; token++) {
      const id = getKeyId(token);
      if (id >= 0 && newIds[id] >= 0) wordIds[tokenCount++] = newIds[id];
    }
    newOffsets[text] = tokenCount;
  }
  return {
    offsets: newOffsets,
    wordIds: wordIds.slice(0, tokenCount),
    vocabularySize: vocabularyKeys.length,
  };
}

/**
 * @param {Pick<import('./types.js').Dataset, 'tokens' | 'terms'>} reviews
 * @param {string[]} vocabularyKeys
 */
export const encodeKnownTerms = ({ tokens, terms }, vocabularyKeys) =>
  remapTokens(tokens.offsets, (token) => getTermId(terms, token), terms.keys, vocabularyKeys);

/**
 * Encodes the reviews' terms, without those below `settings.minCount` and `removedTermIds`.
 * @param {Pick<import('./types.js').Dataset, 'tokens' | 'terms' | 'settings'>} dataset
 * @param {number[]} removedTermIds indices into `terms.keys`
 */
export const pruneTerms = ({ tokens, terms, settings }, removedTermIds) =>
  core.pruneVocabulary(
    encodeKnownTerms({ tokens, terms }, terms.keys),
    settings.minCount,
    Uint32Array.from(removedTermIds),
  );

/**
 * Resolves each entry to terms: the term with that label, or else those produced by tokenizing and
 * cleaning the entry. "Hotels" resolves to "hotel" and "not·hotel", and "not clean" to "not·clean".
 * An entry of several terms resolves to a phrase instead.
 * @param {string[]} entries
 * @param {import('../text/types.js').Terms} terms
 * @param {import('../text/types.js').Language} language
 * @param {import('../shared/cleaning.js').CleaningOptions} cleaningOptions
 * @returns {{termIds: number[], phrases: import('../text/types.js').Phrase[]}[]} `termIds` are
 *   indices into `terms.keys`
 */
export function resolveEntries(entries, terms, language, cleaningOptions) {
  const idByKey = getKeyIndex(terms.keys);
  /** @param {string[]} keys */
  const findTermIds = (keys) =>
    [...new Set(keys)]
      .flatMap((key) => [key, NEGATED_KEY_PREFIX + key])
      .flatMap((key) => idByKey.get(key) ?? []);
  // An entry is too short to tell its language, so it is read in each language of the file.
  const languages = [{ ...language, selectLanguage: undefined }, ...(language.minorities ?? [])];
  return entries.map((entry) => {
    const labelIndex = terms.labels.indexOf(entry);
    if (labelIndex >= 0) return { termIds: findTermIds([terms.keys[labelIndex]]), phrases: [] };
    const readings = languages.map((each) =>
      cleanTokens(tokenizeTexts([entry], each), each, cleaningOptions),
    );
    const phrases = readings.map(toPhrase);
    const termIds = findTermIds(readings.flatMap(({ keys }, i) => (phrases[i] ? [] : keys)));
    // "Not clean" is one term in English, and would be a phrase in the file's other languages.
    return termIds.length > 0 && !phrases[0]
      ? { termIds, phrases: [] }
      : { termIds: [], phrases: phrases.filter((phrase) => phrase !== null) };
  });
}
