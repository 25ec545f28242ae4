// Statistics on the mentions, for any selection of reviews. docs/findings.md defines each figure.
import { memoize } from '../shared/memoize.js';
import { hasSentenceUnit, MODEL_TRAITS } from '../shared/models.js';
import { core, getRaggedRow } from './core.js';
import { getDuplicateGroupIds } from './duplicates.js';
import { getMentions } from './mentions.js';
import { getRating } from './reviews/rating.js';

/** @import {RatingColumn, ReviewTable, Segments} from '#core' */
/** @import {Analysis, Dataset} from './types.js' */

/**
 * The mentions aggregated by review.
 * @type {(analysis: Analysis) => ReviewTable}
 */
export const getReviewTable = memoize((/** @type {Analysis} */ analysis) => {
  const { tokens, reviews } = analysis.dataset;
  const table = core.buildReviewTable(
    getMentions(analysis),
    analysis.topicEdits.length,
    reviews.rows.map((_, review) => tokens.offsets[review + 1] - tokens.offsets[review]),
    getDuplicateGroupIds(analysis.dataset),
  );
  const { tokenView } = MODEL_TRAITS[analysis.predictor.settings.model];
  return { ...table, supportsImpact: tokenView !== null };
}, getMentions);

/**
 * The reviews that mention each topic, in file order.
 * @type {(analysis: Analysis) => import('#core').Texts}
 */
export const getReviewsByTopic = memoize(
  (analysis) => core.listTopicReviews(getReviewTable(analysis).topics),
  getReviewTable,
);

const getReviewsByOpinion = memoize(
  /** @param {Analysis} analysis */
  (analysis) => core.listTopicReviews(getReviewTable(analysis).opinions),
  getReviewTable,
);

/**
 * Returns the reviews that mention a topic, in descending order of its share of their words.
 * @param {Analysis} analysis
 * @param {number} topic
 * @param {'complaint' | 'praise'} [polarity] selects only the reviews with such a mention
 */
export function getTopicReviews(analysis, topic, polarity) {
  const { columnCount, values } = analysis.reviewTopics;
  const reviews = polarity
    ? getRaggedRow(getReviewsByOpinion(analysis), 2 * topic + Number(polarity === 'praise'))
    : getRaggedRow(getReviewsByTopic(analysis), topic);
  return reviews.toSorted(
    (a, b) => values[b * columnCount + topic] - values[a * columnCount + topic],
  );
}

const getRatingColumnCache = memoize(() => /** @type {RatingColumn[]} */ ([]));

/**
 * A file without ratings has one column, in which every value is missing.
 * @param {Dataset} dataset
 * @param {number} ratingIndex
 * @returns {RatingColumn}
 */
export function getRatingColumn(dataset, ratingIndex) {
  const scale = dataset.layout.ratings[ratingIndex];
  return (getRatingColumnCache(dataset)[ratingIndex] ??= {
    values: Float64Array.from(dataset.reviews.rows, (_, review) =>
      scale ? getRating(dataset, review, ratingIndex) : NaN,
    ),
    range: { min: scale?.min ?? NaN, max: scale?.max ?? NaN },
  });
}

/** @param {Dataset} dataset */
export const listAllReviews = ({ reviews }) => reviews.rows.map((_, review) => review);

/**
 * Each topic's counts, mean rating and impact among the selected reviews, on the user's scale.
 * @param {Analysis} analysis
 * @param {Uint32Array | null} [reviews] null selects all
 * @param {number} [ratingIndex]
 */
export function summarizeTopics(analysis, reviews = null, ratingIndex = 0) {
  const { dataset, predictor, passageSentiments } = analysis;
  const table = getReviewTable(analysis);
  const { reviewCount, rating, topics } = core.summarizeTopics(
    table,
    getRatingColumn(dataset, ratingIndex),
    reviews ?? listAllReviews(dataset),
  );
  const hasSentiment = Boolean(passageSentiments);
  // Topics that were fitted to the ratings separate them even if the text says nothing about them.
  const hasValidIntervals =
    (hasSentiment && table.supportsImpact) ||
    hasSentenceUnit(predictor.settings) ||
    MODEL_TRAITS[predictor.settings.model].modeledRatings === 'none';
  return {
    reviewCount,
    rating,
    hasSentiment,
    topics: topics.map((topic) => ({
      ...topic,
      share: topic.reviewCount / reviewCount,
      rating: hasValidIntervals ? topic.rating : { ...topic.rating, low: NaN, high: NaN },
    })),
  };
}

/**
 * The difference in mean rating, first − second, split into each topic's part and a remainder.
 * @param {Analysis} analysis
 * @param {Uint32Array} firstReviews
 * @param {Uint32Array} secondReviews
 * @param {number} [ratingIndex]
 */
export const compareReviews = (analysis, firstReviews, secondReviews, ratingIndex = 0) =>
  core.compareReviews(
    getReviewTable(analysis),
    getRatingColumn(analysis.dataset, ratingIndex),
    firstReviews,
    secondReviews,
  );

/**
 * Each segment's mean rating, and its numbers of reviews with each topic's mentions.
 * @param {Analysis} analysis
 * @param {Segments} segments
 * @param {number} [ratingIndex]
 */
export const summarizeSegmentTopics = (analysis, segments, ratingIndex = 0) =>
  core.summarizeSegmentTopics(
    getReviewTable(analysis),
    getRatingColumn(analysis.dataset, ratingIndex),
    segments,
  );
