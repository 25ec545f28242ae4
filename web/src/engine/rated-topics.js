// The papers' tables: the rating profile and ranks of each topic.
import { memoize } from '../shared/memoize.js';
import { MODEL_TRAITS } from '../shared/models.js';
import { scoreToRating } from '../shared/scale.js';
import { core, getRaggedRow } from './core.js';
import { listAllFindings, listFindings } from './findings.js';
import { getReviewsByTopic } from './impact.js';
import { getTopics } from './topics.js';

/** @import {MeanScore, RatingProfile} from '#core' */
/** @import {Scale} from '../input/types.js' */
/** @import {Topic} from './topics.js' */
/** @import {Analysis} from './types.js' */

/**
 * Where reviews omit a rating and a topic's share of those given is fewer than this, its ψ is mostly
 * the prior, and is not shown.
 */
const MIN_PSI_RATING_COUNT = 5;
const NO_MEAN = { mean: NaN, low: NaN, high: NaN };

/** @typedef {Scale & {mean: number}} RatedScale with the mean of all reviews */

/**
 * @typedef {object} RatingRanks a topic's ranks among the visible topics; ratings are indices
 * @property {number[]} ranks on each rating, from 1; empty for a hidden topic
 * @property {number[]} highRatings the ratings on which it is among the highest
 * @property {number[]} lowRatings those on which it is among the lowest
 * @property {number[]} opposedRatings its best and worst ratings, if one is high and the other low
 */

/**
 * `reviewCount` counts the reviews that discuss it. `profile` has an entry for each rating, on the
 * user's scale.
 * @typedef {Topic & RatingRanks & {reviewCount: number, profile: RatingProfile[]}} RatedTopic
 */

/**
 * @typedef {object} RatedTopics
 * @property {number} reviewCount
 * @property {RatedScale[]} scales
 * @property {boolean} hasClasses whether ψ is the mean rating of a topic's class
 * @property {boolean} hasWords if not, the topics are only classes of ratings
 * @property {RatedTopic[]} topics all topics, in index order
 * @property {import('./findings.js').Finding[]} headlines the findings about every rating
 */

/**
 * @param {Analysis} analysis
 * @returns {RatedTopics}
 */
export function getRatedTopics(analysis) {
  const { layout, corpus, reviews } = analysis.dataset;
  const summaries = core.summarizeRatings(corpus.ratings);
  const profiles = getRatingProfiles(analysis);
  const topics = getTopics(analysis);
  const visibleTopics = topics.filter(({ isHidden }) => !isHidden);
  const rankings = summaries.length
    ? core.rankTopics(
        visibleTopics.flatMap(({ index }) => profiles[index]),
        summaries,
      )
    : [];
  return {
    reviewCount: reviews.rows.length,
    scales: layout.ratings.map((scale, rating) => ({
      ...scale,
      mean: scoreToRating(scale, summaries[rating].mean),
    })),
    headlines: listAllFindings(analysis),
    hasClasses: hasClasses(analysis),
    hasWords: topics.some(({ words }) => words.length > 0),
    topics: topics.map((topic) => {
      const {
        ranks = [],
        highRatings = [],
        lowRatings = [],
        opposedRatings = [],
      } = rankings[visibleTopics.indexOf(topic)] ?? {};
      // ψ was fitted to the ratings, so an extreme ψ is a claim only if a finding supports it.
      const [isPraised, isCriticized] = ['praise', 'complaint'].map(
        (kind) => (/** @type {number} */ ratingIndex) =>
          listFindings(analysis, { ratingIndex }).some(
            (finding) => finding.kind === kind && finding.topic === topic.index,
          ),
      );
      const isPrior = summaries.map(
        ({ missingCount }) =>
          missingCount > 0 &&
          topic.share * (reviews.rows.length - missingCount) < MIN_PSI_RATING_COUNT,
      );
      return {
        ...topic,
        reviewCount: getRaggedRow(getReviewsByTopic(analysis), topic.index).length,
        ratings: topic.ratings.map((psi, rating) => (isPrior[rating] ? NaN : psi)),
        profile: profiles[topic.index].map((profile, rating) =>
          scaleProfile(
            layout.ratings[rating],
            isPrior[rating] ? { ...profile, modelMean: NO_MEAN } : profile,
          ),
        ),
        ranks: [...ranks],
        highRatings: [...highRatings].filter(isPraised),
        lowRatings: [...lowRatings].filter(isCriticized),
        opposedRatings:
          opposedRatings.length > 0 &&
          isPraised(opposedRatings[0]) &&
          isCriticized(opposedRatings[1])
            ? [...opposedRatings]
            : [],
      };
    }),
  };
}

/**
 * Returns the reviews whose most probable class is `topic`, in descending order of its share.
 * @param {Analysis} analysis
 * @param {number} topic
 */
export function getClassReviews(analysis, topic) {
  const classes = getReviewClasses(analysis);
  const { columnCount, values } = analysis.reviewTopics;
  return analysis.dataset.reviews.rows
    .map((_, review) => review)
    .filter((review) => classes[review] === topic)
    .sort((a, b) => values[b * columnCount + topic] - values[a * columnCount + topic]);
}

export const getReviewClasses = memoize(
  /** @param {Analysis} analysis */
  ({ predictor, reviewTopics, dataset }) =>
    core.predictClasses(predictor.fittedModel.model, reviewTopics, dataset.corpus.ratings),
  ({ reviewTopics }) => reviewTopics,
);

/** @param {Analysis} analysis */
const hasClasses = ({ predictor }) => MODEL_TRAITS[predictor.settings.model].hasClasses;

const getRatingProfiles = memoize(
  /** @param {Analysis} analysis */
  (analysis) => {
    const { model } = analysis.predictor.fittedModel;
    const { ratings } = analysis.dataset.corpus;
    const reviewsByTopic = getReviewsByTopic(analysis);
    const profiles = core.computeRatingProfiles(
      model,
      reviewsByTopic,
      ratings,
      hasClasses(analysis),
    );
    const ratingCount = ratings.maxScores.length;
    return Array.from(model.topicShares, (_, topic) =>
      profiles.slice(topic * ratingCount, (topic + 1) * ratingCount),
    );
  },
  getReviewsByTopic,
);

/**
 * @param {Scale} scale
 * @param {RatingProfile} profile
 * @returns {RatingProfile}
 */
function scaleProfile(scale, { modelMean, observedMean, ratedCount, exclusionGain }) {
  /** @param {MeanScore} scores */
  const toRatings = ({ mean, low, high }) => ({
    mean: scoreToRating(scale, mean),
    low: scoreToRating(scale, low),
    high: scoreToRating(scale, high),
  });
  return {
    modelMean: toRatings(modelMean),
    observedMean: toRatings(observedMean),
    ratedCount,
    exclusionGain: exclusionGain * scale.step,
  };
}
