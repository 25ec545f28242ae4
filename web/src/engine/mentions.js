// The table of mentions: one row for each passage and topic, with the passage's sentiment.
import { memoize } from '../shared/memoize.js';
import { MODEL_TRAITS } from '../shared/models.js';
import { getPassageRange, splitPassages } from '../text/passages.js';
import { core } from './core.js';
import { MODEL_ADAPTERS } from './models/index.js';

/** @import {Mentions, Passages} from '#core' */
/** @import {Analysis, EncodedReviews, Predictor} from './types.js' */

/**
 * Splits reviews into the passages that a model's mentions refer to. A model that reads no words
 * has one passage for each review.
 * @param {Pick<Predictor, 'settings' | 'language'>} predictor
 * @param {Pick<EncodedReviews, 'tokens'>} reviews
 * @returns {Passages}
 */
const getPassages = ({ settings, language }, { tokens }) =>
  MODEL_TRAITS[settings.model].tokenView
    ? splitPassages(tokens, language)
    : { offsets: tokens.offsets.map((_, review) => review), tokenOffsets: tokens.offsets };

/**
 * Finds the topics of each passage, with the model held fixed. A review gets the same result in the
 * training file, in another file and alone.
 * @param {Predictor} predictor
 * @param {EncodedReviews} reviews
 * @returns {Pick<Analysis, 'passages' | 'passageTopics'>}
 */
export function annotatePassages(predictor, reviews) {
  const passages = getPassages(predictor, reviews);
  const adapter = MODEL_ADAPTERS[predictor.settings.model];
  return { passages, passageTopics: adapter.findPassageTopics(predictor, reviews, passages) };
}

const NO_SENTIMENTS = new Float32Array();

/** Memoized on the topics and then on the sentiments, which change independently. */
const getMentionBuilder = memoize(
  /** @param {Pick<Analysis, 'passages' | 'passageTopics'>} analysis */
  ({ passages, passageTopics }) =>
    memoize((/** @type {Float32Array} */ sentiments) =>
      core.buildMentions(passages, passageTopics, sentiments),
    ),
  ({ passageTopics }) => passageTopics,
);

/**
 * @param {Pick<Analysis, 'passages' | 'passageTopics' | 'passageSentiments'>} analysis
 * @returns {Mentions}
 */
export const getMentions = (analysis) =>
  getMentionBuilder(analysis)(analysis.passageSentiments ?? NO_SENTIMENTS);

/**
 * A passage's text, and its range in the review's text.
 * @param {Pick<Analysis, 'dataset' | 'passages'>} analysis
 * @param {number} review
 * @param {number} passage
 */
export function getPassageText({ dataset, passages }, review, passage) {
  const reviewText = dataset.reviews.texts[review];
  const { start, end } = getPassageRange(reviewText, dataset.tokens, passages, passage);
  return { start, end, text: reviewText.slice(start, end) };
}
