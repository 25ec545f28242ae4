import { memoize } from '../../shared/memoize.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { getTermId } from '../../text/index.js';
import { core, getRow } from '../core.js';

/** @import {Analysis} from '../types.js' */

const NO_TOPIC = -1;

/**
 * Assigns each token of `reviews` its most probable topic. Stop words, rare words and tokens for
 * which no topic has a majority get NO_TOPIC.
 * @param {Analysis} analysis
 * @param {ArrayLike<number>} reviews
 * @returns {{offsets: Uint32Array, tokenIndices: Uint32Array, topics: Int16Array}}
 *   `tokenIndices` index the dataset's tokens; `offsets` partition them by review
 */
export function assignTokenTopics(analysis, reviews) {
  const { dataset, predictor, reviewTopics } = analysis;
  const datasetOffsets = dataset.tokens.offsets;
  const offsets = new Uint32Array(reviews.length + 1);
  for (let i = 0; i < reviews.length; i++) {
    offsets[i + 1] = offsets[i] + datasetOffsets[reviews[i] + 1] - datasetOffsets[reviews[i]];
  }

  const getWordId = getWordLookup(analysis);
  const tokenIndices = new Uint32Array(offsets[reviews.length]);
  const wordIds = new Uint32Array(tokenIndices.length);
  const wordOffsets = new Uint32Array(offsets.length);
  const { columnCount } = reviewTopics;
  const topicProportions = new Float32Array(reviews.length * columnCount);
  let wordCount = 0;
  for (let i = 0; i < reviews.length; i++) {
    topicProportions.set(getRow(reviewTopics, reviews[i]), i * columnCount);
    for (let token = offsets[i]; token < offsets[i + 1]; token++) {
      tokenIndices[token] = datasetOffsets[reviews[i]] + token - offsets[i];
      const word = getWordId(tokenIndices[token]);
      if (word >= 0) wordIds[wordCount++] = word;
    }
    wordOffsets[i + 1] = wordCount;
  }

  const { termTopics } = predictor.fittedModel.model;
  const wordTopics = core.assignTokenTopics(
    termTopics,
    { rowCount: reviews.length, columnCount, values: topicProportions },
    {
      offsets: wordOffsets,
      wordIds: wordIds.subarray(0, wordCount),
      vocabularySize: termTopics.rowCount,
    },
  );
  const topics = new Int16Array(tokenIndices.length);
  for (let token = 0, word = 0; token < tokenIndices.length; token++) {
    topics[token] = getWordId(tokenIndices[token]) >= 0 ? wordTopics[word++] : NO_TOPIC;
  }
  return { offsets, tokenIndices, topics };
}

/**
 * Returns a function from a token index to its row of φ, or -1.
 * @type {(analysis: Analysis) => (tokenIndex: number) => number}
 */
export const getWordLookup = memoize(
  ({ dataset: { tokens, terms, keptTermIds }, predictor }) => {
    const { tokenView } = MODEL_TRAITS[predictor.settings.model];
    if (!tokenView) return () => -1;
    if (tokenView === 'surfaceTokens')
      return (tokenIndex) =>
        getTermId(terms, tokenIndex) < 0 ||
        tokens.surfaceTokens[tokenIndex] >= predictor.vocabulary.keys.length
          ? -1
          : tokens.surfaceTokens[tokenIndex];
    const rowByTerm = new Int32Array(terms.keys.length).fill(-1);
    keptTermIds.forEach((term, row) => (rowByTerm[term] = row));
    return (tokenIndex) => rowByTerm[getTermId(terms, tokenIndex)] ?? -1;
  },
  ({ reviewTopics }) => reviewTopics,
);
