// The held-out evaluation and the stability check, which fit.json holds once the user has run them.
import { checkIndices, rejectValue } from './validation.js';
import {
  array,
  enumeration,
  field,
  nonEmptyArray,
  nullable,
  optional,
  record,
  refine,
} from './codec.js';
import { BOOLEAN, FINITE, SCALE, STRING, STRINGS, UINT } from './fields.js';

/** @import {CalibrationBin, TopicCountRecommendation} from '#core' */
/** @import {Accuracy, TopicCountSearch, TrialResult, Evaluation, PredictionMode, HoldOutStrategy, ConfidenceInterval, RatingEvaluation, Stability, TopicStability, MetricReport} from '../../engine/evaluation/types.js' */
/** @import {Codec} from './codec.js' */

const QUANTILE_COUNT = 5;

/** @type {Codec<HoldOutStrategy>} */
const HOLD_OUT_STRATEGY = enumeration({ random: 'random', newest: 'newest' });

/** @type {Codec<PredictionMode>} */
const PREDICTION_MODE = enumeration({ fromText: 'fromText', withOthers: 'withOthers' });

/** @type {Codec<ConfidenceInterval>} */
const INTERVAL = record({
  value: field('value', FINITE),
  low: field('low', FINITE),
  high: field('high', FINITE),
});

/** @type {Codec<MetricReport['methods']['best']>} */
const METRICS = record({
  mse: field('mse', nullable(INTERVAL)),
  mae: field('mae', nullable(INTERVAL)),
  exactHitRate: field('exact', nullable(INTERVAL)),
  withinOneRate: field('near', nullable(INTERVAL)),
  auc: field('auc', nullable(INTERVAL)),
  coverage: field('coverage', nullable(INTERVAL)),
  intervalWidth: field('width', nullable(INTERVAL)),
  skill: field('skill', nullable(INTERVAL)),
});

/** @type {Codec<MetricReport['methods']>} */
const METRICS_BY_METHOD = record({
  best: field('best', METRICS),
  model: field('own', METRICS),
  logit: field('logit', METRICS),
  constant: field('constant', METRICS),
});

/** @type {Codec<CalibrationBin>} */
const CALIBRATION_BIN = record({
  sampleCount: field('cases', UINT),
  meanProbability: field('stated', FINITE),
  observedFrequency: field('observed', FINITE),
});

/** @type {Codec<MetricReport['calibration']>} */
const CALIBRATION_BY_METHOD = record({
  best: field('best', array(CALIBRATION_BIN)),
  model: field('own', array(CALIBRATION_BIN)),
});

const QUANTILES = refine(
  array(FINITE),
  ({ length }) => length === QUANTILE_COUNT,
  ({ length }) => `has length ${length}; expected ${QUANTILE_COUNT}`,
);

/** @type {Codec<MetricReport['quantilesByRating']['best'][number]>} */
const SCORE_QUANTILES = record({
  actualRating: field('actual', FINITE),
  reviewCount: field('reviews', UINT),
  quantiles: field('quantiles', QUANTILES),
});

/** @type {Codec<MetricReport['quantilesByRating']>} */
const QUANTILES_BY_METHOD = record({
  best: field('best', array(SCORE_QUANTILES)),
  model: field('own', array(SCORE_QUANTILES)),
});

/** @type {Codec<MetricReport>} */
const METRIC_REPORT = record({
  mode: field('form', PREDICTION_MODE),
  methods: field('methods', METRICS_BY_METHOD),
  calibration: field('calibration', CALIBRATION_BY_METHOD),
  quantilesByRating: field('spread', QUANTILES_BY_METHOD),
});

/** @type {Codec<RatingEvaluation>} */
const RATING_EVALUATION = record({
  index: field('index', UINT),
  scale: field('scale', SCALE),
  reviewCount: field('reviews', UINT),
  reports: field('verdicts', nonEmptyArray(METRIC_REPORT)),
});

/** @type {Codec<Evaluation>} */
export const EVALUATION = record({
  holdOut: field('holdOut', HOLD_OUT_STRATEGY),
  modelName: field('model', STRING),
  topicCount: field('topics', UINT),
  trainingCount: field('trainedOn', UINT),
  unusedCount: field('unused', UINT),
  heldOutReviews: field('heldOut', array(UINT)),
  ratings: field('ratings', nonEmptyArray(RATING_EVALUATION)),
});

/** @type {Codec<TopicStability['matches'][number]>} */
const TOPIC_MATCH = record({
  seed: field('seed', UINT),
  correlation: field('likeness', FINITE),
  words: field('words', STRINGS),
});

/** @type {Codec<TopicStability>} */
const TOPIC_STABILITY = record({
  correlation: field('likeness', FINITE),
  recoveredCount: field('found', UINT),
  matches: field('counterparts', nonEmptyArray(TOPIC_MATCH)),
});

/** @type {Codec<Stability>} */
export const STABILITY = record({
  reviewCount: field('reviews', UINT),
  topics: field('topics', array(nullable(TOPIC_STABILITY))),
});

/** @type {Codec<NonNullable<Accuracy['fromText']>>} */
const MODE_ACCURACY = record({
  withinOneRate: field('withinOneRate', nullable(FINITE)),
  auc: field('auc', nullable(FINITE)),
  mse: field('mse', nullable(FINITE)),
});

/** @type {Codec<Accuracy>} */
const ACCURACY = record({
  fromText: field('fromText', optional(MODE_ACCURACY)),
  withOthers: field('withOthers', optional(MODE_ACCURACY)),
});

/** @type {Codec<TopicCountSearch['baselines']>} */
const BASELINES = record({
  constant: field('constant', ACCURACY),
  logit: field('logit', ACCURACY),
});

/** @type {Codec<TrialResult>} */
const TRIAL = record({
  topicCount: field('topics', UINT),
  harmonicMean: field('harmonicMean', nullable(FINITE)),
  heldOutLikelihood: field('heldOutLikelihood', nullable(FINITE)),
  coherence: field('coherence', nullable(FINITE)),
  accuracy: field('accuracy', ACCURACY),
});

/** @type {Codec<TopicCountRecommendation>} */
const RECOMMENDATION = record({
  topicCount: field('topics', UINT),
  minLossTopicCount: field('minLossTopics', UINT),
  gainFraction: field('gainFraction', FINITE),
  isNearMinLoss: field('isNearMinLoss', BOOLEAN),
  isLimitedByCoherence: field('isLimitedByCoherence', BOOLEAN),
});

/** @type {Codec<TopicCountSearch['criterion']>} */
const CRITERION = enumeration({ words: 'words', ratings: 'ratings' });

/** @type {Codec<TopicCountSearch>} */
export const TOPIC_COUNT_SEARCH = record({
  modelName: field('model', STRING),
  trainingCount: field('trainedOn', UINT),
  heldOutCount: field('heldOut', UINT),
  scale: field('scale', nullable(SCALE)),
  baselines: field('baselines', BASELINES),
  topicCounts: field('topicCounts', array(UINT)),
  trials: field('trials', array(TRIAL)),
  criterion: field('criterion', CRITERION),
  recommendation: field('recommendation', nullable(RECOMMENDATION)),
});

/**
 * @param {Evaluation} evaluation
 * @param {number} reviewCount
 * @param {number} ratingCount
 */
export function validateEvaluation({ heldOutReviews, ratings }, reviewCount, ratingCount) {
  checkIndices('fit.evaluation.heldOut', heldOutReviews, reviewCount);
  ratings.forEach(({ index }, i) => {
    if (index >= ratingCount)
      rejectValue(`fit.evaluation.ratings[${i}].index`, index, `less than ${ratingCount}`);
  });
}
