// The words, phrases and quality of one topic.
import { memoize } from '../shared/memoize.js';
import { MODEL_TRAITS } from '../shared/models.js';
import { getTermId } from '../text/index.js';
import { core, getRaggedRow, getRow } from './core.js';
import { getTopicReviews } from './impact.js';
import { assignTokenTopics, getWordLookup } from './reviews/token-topics.js';
import { getTopWords, isExcludedWord } from './topics.js';

/** @import {Analysis, Dataset} from './types.js' */

const WORD_COUNT = 14;
const PHRASE_COUNT = 12;
/** Phrases are mined from the topic's top reviews only, which bounds the cost on a large file. */
const MAX_PHRASE_REVIEW_COUNT = 1000;
/** Values of the core's `TokenRole`. */
const TOPIC_TOKEN = 1;
const KEY_TOKEN = 2;

/**
 * Returns a topic's most relevant words, with their probabilities in the topic and in the corpus.
 * @param {Analysis} analysis
 * @param {number} topic
 * @param {number} relevance in [0, 1]; 0 ranks by lift, and 1 by probability in the topic
 */
export function getTopicWords(
  { predictor: { fittedModel, vocabulary }, topicEdits },
  topic,
  relevance,
) {
  const { model } = fittedModel;
  return Array.from(
    getRaggedRow(core.findTopTerms(model, WORD_COUNT, relevance), topic),
    (term) => ({
      word: vocabulary.labels[term],
      topicProbability: getRow(model.termTopics, term)[topic],
      corpusProbability: getTermShares(model)[term],
    }),
  ).filter(({ word }) => !isExcludedWord(topicEdits[topic], word));
}

const getTermShares = memoize(
  /** @param {import('#core').Model} model */ (model) => core.computeTermShares(model),
);

/** Each topic's coherence and exclusivity, over its top words. */
export const getTopicQuality = memoize(
  /** @param {Analysis} analysis */
  ({ predictor: { fittedModel, settings }, dataset }) => {
    const { tokenView } = MODEL_TRAITS[settings.model];
    if (!tokenView) return null;
    const topWords = getTopWords(fittedModel.model);
    const texts = dataset.corpus[tokenView];
    // Added reviews can bring surface tokens that the model lacks.
    const { vocabularySize } = texts;
    return {
      coherence: core.computeCoherence(texts, { ...topWords, vocabularySize }),
      exclusivity: core.computeExclusivity(fittedModel.model, topWords),
    };
  },
  ({ reviewTopics }) => reviewTopics,
);

/**
 * Returns a topic's frequent phrases, in descending order of frequency.
 * @param {Analysis} analysis
 * @param {number} topic
 */
export function findTopicPhrases(analysis, topic) {
  const { tokens, terms } = analysis.dataset;
  const reviews = getTopicReviews(analysis, topic).subarray(0, MAX_PHRASE_REVIEW_COUNT);
  const { offsets, tokenIndices, topics } = assignTokenTopics(analysis, reviews);
  const getWordId = getWordLookup(analysis);
  const { termTopics } = analysis.predictor.fittedModel.model;
  const wordIds = new Uint32Array(tokenIndices.length);
  const boundaries = new Uint8Array(tokenIndices.length);
  const roles = new Uint8Array(tokenIndices.length);
  for (let i = 0; i < tokenIndices.length; i++) {
    const tokenIndex = tokenIndices[i];
    wordIds[i] = tokens.surfaceTokens[tokenIndex];
    boundaries[i] = tokens.breaks[tokenIndex];
    // Negated terms are excluded, or a phrase could lose its "not": "worth the money".
    if (topics[i] !== topic || terms.labels[getTermId(terms, tokenIndex)].includes('·')) continue;
    roles[i] = isRowMaximum(termTopics, getWordId(tokenIndex), topic) ? KEY_TOKEN : TOPIC_TOKEN;
  }
  const texts = { offsets, wordIds, vocabularySize: tokens.tokenStrings.length };
  const phrases = core.findTopicPhrases(texts, boundaries, roles, PHRASE_COUNT);
  return phrases.map(({ firstToken, length }) =>
    joinTokens(tokens, tokenIndices.subarray(firstToken, firstToken + length)),
  );
}

/**
 * @param {import('#core').Matrix} matrix
 * @param {number} row
 * @param {number} column
 */
function isRowMaximum({ columnCount, values }, row, column) {
  for (let other = 0; other < columnCount; other++) {
    if (values[row * columnCount + other] > values[row * columnCount + column]) return false;
  }
  return true;
}

/**
 * Joins consecutive tokens, with a space only where the text has a gap.
 * @param {Dataset['tokens']} tokens
 * @param {Uint32Array} tokenIndices
 */
const joinTokens = ({ tokenStrings, surfaceTokens, starts, lengths }, tokenIndices) =>
  Array.from(tokenIndices, (tokenIndex, i) => {
    const hasGap = i > 0 && starts[tokenIndex] > starts[tokenIndex - 1] + lengths[tokenIndex - 1];
    return (hasGap ? ' ' : '') + tokenStrings[surfaceTokens[tokenIndex]];
  }).join('');
