// The one definition of a duplicate review; core/corpus/duplicates.hpp states it.
import { memoize } from '../shared/memoize.js';
import { core } from './core.js';

/** The only punctuation that the tokenizer keeps. */
const PUNCTUATION_TOKENS = ['!', '?'];

/**
 * For each review, the index of the first review of its duplicate group.
 * @param {Pick<import('#core').Corpus, 'surfaceTokens'>} corpus
 * @param {string[]} tokenStrings of `corpus.surfaceTokens`
 * @returns {Uint32Array}
 */
export function findDuplicateGroups({ surfaceTokens }, tokenStrings) {
  const ignoredIds = PUNCTUATION_TOKENS.map((token) => tokenStrings.indexOf(token));
  return core.findDuplicateGroups(
    surfaceTokens,
    Uint32Array.from(ignoredIds.filter((id) => id >= 0)),
  );
}

/** `findDuplicateGroups` for a dataset. */
export const getDuplicateGroupIds = memoize(
  /** @param {Pick<import('./types.js').Dataset, 'corpus' | 'tokens'>} dataset */
  ({ corpus, tokens }) => findDuplicateGroups(corpus, tokens.tokenStrings),
  ({ tokens }) => tokens,
);
