// The sentiment of passages, learned from the first rating. See docs/sentiment.md.
import { formatCount } from '../shared/format.js';
import { core, omitTerms } from './core.js';
import { getDuplicateGroupIds } from './duplicates.js';

/** @import {Passages} from '#core' */
/** @import {Analysis, EncodedReviews, Predictor} from './types.js' */

/**
 * Learns the sentiment model, and scores each passage out of fold.
 * @template {Pick<Analysis, 'dataset' | 'predictor' | 'passages'>} PartialAnalysis
 * @param {PartialAnalysis} analysis
 * @returns {PartialAnalysis & Pick<Analysis, 'passageSentiments' | 'sentimentSkill'>}
 */
export function attachSentiment(analysis) {
  const { dataset, predictor, passages } = analysis;
  const { skill, model, sentiments } = core.trainSentiment(
    omitTerms(dataset.corpus),
    dataset.tokens.tokenStrings,
    passages,
    getDuplicateGroupIds(dataset),
  );
  return {
    ...analysis,
    predictor: { ...predictor, sentimentModel: skill.isPredictive ? model : null },
    passageSentiments: skill.isPredictive ? sentiments : null,
    sentimentSkill: skill,
  };
}

/**
 * The sentiment of each passage of new reviews, or null if the predictor has no sentiment model.
 * @param {Pick<Predictor, 'sentimentModel'>} predictor
 * @param {Pick<EncodedReviews, 'tokens' | 'corpus'>} reviews
 * @param {Passages} passages
 * @returns {Float32Array | null}
 */
export const scorePassages = ({ sentimentModel }, { tokens, corpus }, passages) =>
  sentimentModel
    ? core.scorePassages(sentimentModel, omitTerms(corpus), tokens.tokenStrings, passages)
    : null;

/**
 * A sentence that says why the analysis has no sentiment, or null if it has.
 * @param {Pick<Analysis, 'predictor' | 'sentimentSkill'>} analysis
 */
export function getNoSentimentReason({ predictor: { layout }, sentimentSkill }) {
  if (sentimentSkill.isPredictive) return null;
  const prefix = 'Complaints cannot be told from praise';
  const [rating] = layout.ratings;
  if (!rating) return `${prefix}: that is learned from ratings, and the file has no rating column.`;
  if (layout.text.length === 0) return `${prefix}: the file has no column of review text.`;
  const reviewCount = formatCount(sentimentSkill.reviewCount);
  if (sentimentSkill.reviewCount < core.MIN_SENTIMENT_REVIEW_COUNT) {
    return (
      `${prefix}: that needs at least ${core.MIN_SENTIMENT_REVIEW_COUNT} different texts with a ` +
      `rating in ${rating.column}, and the file has ${reviewCount}.`
    );
  }
  return `${prefix}: the words of these ${reviewCount} reviews do not predict their ratings in ${rating.column}.`;
}
