// The forecaster, in model.json, and its out-of-fold predictions, in fit.json.
import * as v from 'valibot';
import { core } from '../../engine/core.js';
import { checkEqual, checkLength, checkMatrixShape, checkProbabilities } from './validation.js';
import { array, field, record } from './codec.js';
import { BOOLEAN, F32_ARRAY, F64_ARRAY, FINITE, MATRIX, U32_ARRAY, UINT } from './fields.js';
import { SENTIMENT_MODEL } from './sentiment.js';

/** @import {ClampedOrdinalModel, Forecaster, Forecasts, Matrix, Model, OrdinalModel, RatingCovariance, RatingForecaster} from '#core' */
/** @import {Codec} from './codec.js' */

/**
 * A key that a forecaster of release 0.1.0 lacks.
 * @type {<T>(codec: Codec<T>, originalValue: NoInfer<T>) => Codec<T>}
 */
const withDefault = ({ schema, encode }, originalValue) => ({
  schema: v.optional(schema, () => encode(originalValue)),
  encode,
});

const ORIGINAL_FEATURE_SET = 1;

/** @type {ClampedOrdinalModel} */
const NO_ORDINAL_MODEL = {
  regression: {
    isAdjacent: false,
    featureMeans: new Float64Array(),
    weights: new Float64Array(),
    dispersionWeights: new Float64Array(),
    intercepts: new Float64Array(),
    scoreMean: 0,
    scoreScale: 1,
  },
  featureMinima: new Float32Array(),
  featureMaxima: new Float32Array(),
};

/** @type {import('#core').SentimentModel} */
const NO_SENTIMENT_MODEL = {
  keys: new Uint32Array(),
  documentFrequencies: new Uint32Array(),
  logRatios: new Float32Array(),
  coefficients: new Float32Array(),
};

/** @type {Codec<OrdinalModel>} */
const ORDINAL_MODEL = record({
  isAdjacent: field('adjacent', BOOLEAN),
  featureMeans: field('centres', F64_ARRAY),
  weights: field('weights', F64_ARRAY),
  dispersionWeights: field('spreadWeights', F64_ARRAY),
  intercepts: field('intercepts', F64_ARRAY),
  scoreMean: field('middle', FINITE),
  scoreScale: field('unit', FINITE),
});

/** @type {Codec<ClampedOrdinalModel>} */
const CLAMPED_ORDINAL_MODEL = record({
  regression: field('regression', ORDINAL_MODEL),
  featureMinima: field('lowest', F32_ARRAY),
  featureMaxima: field('highest', F32_ARRAY),
});

/** @type {Codec<RatingForecaster>} */
const RATING_FORECASTER = record({
  baseRates: field('baseRates', F32_ARRAY),
  ridgeWeights: field('textWeights', MATRIX),
  fromText: field('fromText', CLAMPED_ORDINAL_MODEL),
  withOthers: field('withOthers', CLAMPED_ORDINAL_MODEL),
  fromShortText: field('fromShortText', withDefault(CLAMPED_ORDINAL_MODEL, NO_ORDINAL_MODEL)),
  relatedRatings: field('relatedRatings', withDefault(U32_ARRAY, new Uint32Array())),
});

/** @type {Codec<RatingCovariance>} */
const RATING_COVARIANCE = record({
  means: field('means', F32_ARRAY),
  standardDeviations: field('deviations', F32_ARRAY),
  pairCounts: field('overlaps', MATRIX),
  residualCovariance: field('surprises', MATRIX),
});

/** @type {Codec<Forecaster>} */
export const FORECASTER = record({
  ngramKeys: field('cueKeys', U32_ARRAY),
  documentFrequencies: field('cueReviews', U32_ARRAY),
  ratings: field('ratings', array(RATING_FORECASTER)),
  ratingCovariance: field('kinship', RATING_COVARIANCE),
  featureSet: field('featureSet', withDefault(UINT, ORIGINAL_FEATURE_SET)),
  sentimentModel: field('sentimentModel', withDefault(SENTIMENT_MODEL, NO_SENTIMENT_MODEL)),
  shortTextLength: field('shortTextLength', withDefault(UINT, 0)),
});

/** @type {Codec<Forecasts>} */
export const OUT_OF_FOLD = record({
  fromText: field('fromText', array(MATRIX)),
  withOthers: field('withOthers', array(MATRIX)),
  knownWordCounts: field('knownWords', U32_ARRAY),
});

/**
 * @param {Forecaster} forecaster
 * @param {Model} model
 */
export function validateForecaster(forecaster, { maxScores, topicShares }) {
  core.validateForecaster(forecaster);
  checkLength('model.forecaster.ratings', forecaster.ratings, maxScores.length);
  const featureCount = forecaster.ngramKeys.length + topicShares.length;
  forecaster.ratings.forEach(({ baseRates, ridgeWeights }, rating) => {
    const key = `model.forecaster.ratings[${rating}]`;
    checkLength(`${key}.baseRates`, baseRates, maxScores[rating] + 1);
    checkEqual(`${key}.textWeights.rows`, ridgeWeights.rowCount, featureCount);
  });
}

/**
 * @param {Forecasts} outOfFold
 * @param {Model} model
 * @param {number} reviewCount
 */
export function validateOutOfFold(
  { fromText, withOthers, knownWordCounts },
  { maxScores },
  reviewCount,
) {
  /** @type {(key: string, distributions: Matrix[]) => void} */
  function checkDistributions(key, distributions) {
    checkLength(key, distributions, maxScores.length);
    distributions.forEach((matrix, rating) => {
      checkMatrixShape(`${key}[${rating}]`, matrix, reviewCount, maxScores[rating] + 1);
      checkProbabilities(`${key}[${rating}].values`, matrix.values);
    });
  }
  checkDistributions('fit.outOfFold.fromText', fromText);
  checkDistributions('fit.outOfFold.withOthers', withOthers);
  checkLength('fit.outOfFold.knownWords', knownWordCounts, reviewCount);
}
