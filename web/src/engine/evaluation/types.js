// Every result here is plain JSON: no typed array, and null where a number is undefined.

/** @import {Scale} from '../../input/types.js' */

/** @typedef {'random' | 'newest'} HoldOutStrategy */
/** @typedef {'fromText' | 'withOthers'} PredictionMode whether the other ratings are inputs */
/** @typedef {'constant' | 'logit' | 'model' | 'best'} EvaluationMethod */
/** @typedef {keyof import('#core').Metrics} MetricName */
/** @typedef {{value: number, low: number, high: number}} ConfidenceInterval at the 95% level */

/**
 * The metrics of one rating in one mode. Errors and scores are on the user's scale.
 * @typedef {object} MetricReport
 * @property {PredictionMode} mode
 * @property {Record<EvaluationMethod, Record<MetricName | 'skill', ConfidenceInterval | null>>} methods `skill` is the
 *   fraction of the constant baseline's squared error that a method removes
 * @property {Record<'model' | 'best', import('#core').CalibrationBin[]>} calibration
 * @property {Record<'model' | 'best', {actualRating: number, reviewCount: number, quantiles: number[]}[]>} quantilesByRating
 */

/**
 * @typedef {object} RatingEvaluation
 * @property {number} index among the file's ratings
 * @property {Scale} scale
 * @property {number} reviewCount the held-out reviews with this rating
 * @property {MetricReport[]} reports one for each applicable mode
 */

/**
 * @typedef {object} Evaluation
 * @property {HoldOutStrategy} holdOut
 * @property {string} modelName as displayed
 * @property {number} topicCount
 * @property {number} trainingCount
 * @property {number} unusedCount reviews in neither set, because of the cap on the training set
 * @property {number[]} heldOutReviews review indices
 * @property {RatingEvaluation[]} ratings those that enough reviews have
 */

/** @typedef {Partial<Record<PredictionMode, Record<'withinOneRate' | 'auc' | 'mse', number | null>>>} Accuracy */

/**
 * The result of fitting one topic count to the training set.
 * @typedef {object} TrialResult
 * @property {number} topicCount
 * @property {number | null} harmonicMean the log marginal likelihood of the training reviews
 * @property {number | null} heldOutLikelihood the mean log probability of a held-out word
 * @property {number | null} coherence
 * @property {Accuracy} accuracy of the topic model's forecast
 */

/**
 * @typedef {object} TopicCountSearch
 * @property {string} modelName
 * @property {number} trainingCount
 * @property {number} heldOutCount
 * @property {Scale | null} scale the rating that is forecast
 * @property {Record<'constant' | 'logit', Accuracy>} baselines
 * @property {number[]} topicCounts all the candidates
 * @property {TrialResult[]} trials the completed ones, in ascending order of topic count
 * @property {'words' | 'ratings'} criterion
 * @property {import('#core').TopicCountRecommendation | null} recommendation
 */

/**
 * @typedef {object} TopicStability
 * @property {number} correlation the mean over the other seeds
 * @property {number} recoveredCount the number of those seeds that reproduced the topic
 * @property {{seed: number, correlation: number, words: string[]}[]} matches
 */

/**
 * @typedef {object} Stability
 * @property {number} reviewCount the number of reviews in each refit
 * @property {(TopicStability | null)[]} topics null for a topic that was made after the check
 */

export {};
