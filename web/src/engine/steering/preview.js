// What a list of keywords matches, for display while the user types it.
import { memoize } from '../../shared/memoize.js';
import { isKeywordUsed } from '../categories.js';
import { core } from '../core.js';
import { getMentions } from '../mentions.js';
import { selectQuotes } from '../topic-quotes.js';
import { encodeKeywords } from '../training-corpus.js';
import { encodeKnownTerms } from '../vocabulary.js';
import { getTrainingPassages } from './categories.js';
import { findWordTerms, requireAspects } from './revision.js';

/** @import {Keyword} from '../../shared/categories.js' */
/** @import {Analysis} from '../types.js' */

const QUOTE_COUNT = 3;
const SUGGESTION_COUNT = 8;

const getPassageTerms = memoize(
  (/** @type {Analysis} */ { dataset: { tokens, terms }, passages, predictor }) =>
    encodeKnownTerms(
      { tokens: { ...tokens, offsets: passages.tokenOffsets }, terms },
      predictor.vocabulary.keys,
    ),
  ({ passages }) => passages,
);

/**
 * @param {Analysis} analysis
 * @param {Keyword[]} keywords
 * @param {Keyword[]} rejectedWords never suggested
 */
export function previewKeywords(analysis, keywords, rejectedWords) {
  const { lexicon } = requireAspects(analysis);
  const { keys, labels } = analysis.predictor.vocabulary;
  const wordTerms = findWordTerms(keywords, keys);
  const keywordLexicon = {
    termTopics: new Int16Array(keys.length).fill(-1),
    termWeights: new Float32Array(keys.length).fill(1),
    keywords: encodeKeywords([{ name: '', keywords }], keys),
  };
  for (const term of wordTerms) keywordLexicon.termTopics[term] = 0;
  const passageTopics = core.findMentionedTopics(keywordLexicon, getPassageTerms(analysis), 1);
  const matches = { ...analysis, passageTopics };
  const reviews = Uint32Array.from(new Set(getMentions(matches).reviews));

  // A word of a phrase may mean something else alone, so phrases count only if there is no word.
  const { phrases } = keywordLexicon.keywords;
  const queryTerms =
    wordTerms.length > 0
      ? phrases.wordIds.filter((term) => wordTerms.includes(term))
      : phrases.wordIds;
  const rejectedTerms = findWordTerms(rejectedWords, keys);
  const suggestedTerms = core
    .suggestKeywords(getTrainingPassages(analysis), lexicon, queryTerms)
    .filter((term) => !rejectedTerms.includes(term));
  return {
    reviewCount: reviews.length,
    quotes: selectQuotes(matches, reviews, { topic: 0 }, QUOTE_COUNT).map(({ text }) => text),
    unusedKeywords: keywords
      .filter((keyword) => !isKeywordUsed(keyword, analysis.dataset))
      .map(({ text }) => text),
    /** @type {Keyword[]} */
    suggestions: Array.from(suggestedTerms.subarray(0, SUGGESTION_COUNT), (term) => ({
      text: labels[term],
      keys: [keys[term]],
    })),
  };
}
