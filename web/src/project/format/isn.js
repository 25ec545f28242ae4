// ISN's phrase model, in model.json, and its chain, in fit.json.
import { core } from '../../engine/core.js';
import { countFittedReviews } from '../../engine/dataset.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { checkIndices, checkLength, checkRange, rejectValue } from './validation.js';
import { array, field, record } from './codec.js';
import { F32_ARRAY, MATRIX, U8_ARRAY, U16_ARRAY, U32_ARRAY, UINT } from './fields.js';

/** @import {IsnCalibration, IsnRatingPredictor, IsnForecaster, IsnState, PhraseModel, Texts} from '#core' */
/** @import {IsnChainState} from '../../engine/models/isn.js' */
/** @import {Dataset, Predictor} from '../../engine/types.js' */
/** @import {Codec} from './codec.js' */

/** @type {Codec<Texts>} */
const PHRASES = record({
  offsets: field('offsets', U32_ARRAY),
  wordIds: field('words', U32_ARRAY),
  vocabularySize: field('vocabularySize', UINT),
});

/** @type {Codec<IsnCalibration>} */
const ISN_CALIBRATION = record({
  scoreCounts: field('counts', F32_ARRAY),
  coefficients: field('slopes', MATRIX),
});

/** @type {Codec<IsnRatingPredictor>} */
const ISN_RATING_PREDICTOR = record({
  featureSignals: field('signals', MATRIX),
  calibration: field('calibration', ISN_CALIBRATION),
});

/** @type {Codec<IsnForecaster>} */
const ISN_FORECASTER = record({
  phrases: field('phrases', PHRASES),
  bigrams: field('pairs', U32_ARRAY),
  ratingPredictors: field('ratings', array(ISN_RATING_PREDICTOR)),
});

/** @type {Codec<PhraseModel>} */
export const PHRASE_MODEL = record({
  curves: field('curves', MATRIX),
  wordRouteCounts: field('wordRoutes', MATRIX),
  forecaster: field('forecaster', ISN_FORECASTER),
});

/** @type {Codec<IsnState>} */
const ISN_STATE = record({
  routes: field('routes', U8_ARRAY),
  topics: field('topics', U16_ARRAY),
  curves: field('curves', MATRIX),
});

/** @type {Codec<IsnChainState>} */
export const ISN_CHAIN = record({
  state: field('state', ISN_STATE),
  sampleCount: field('samples', UINT),
  topicIndices: field('topicNumbers', U32_ARRAY),
  impliedScores: field('implied', F32_ARRAY),
});

/** @param {Predictor} predictor */
export function validatePhraseModel({ settings, fittedModel: { model, phraseModel } }) {
  const { hasPhrases, label } = MODEL_TRAITS[settings.model];
  if (hasPhrases !== Boolean(phraseModel)) {
    rejectValue(
      'model.fitted.phraseModel',
      phraseModel,
      `${hasPhrases ? 'one' : 'none'} in ${label}`,
    );
  }
  if (!phraseModel) return;
  if (settings.isnRating > model.maxScores.length) {
    rejectValue(
      'model.settings.isnRating',
      settings.isnRating,
      `at most ${model.maxScores.length}`,
    );
  }
  core.validatePhraseModel(phraseModel, model);
}

/**
 * @param {IsnChainState} chainState
 * @param {Dataset} dataset
 * @param {Predictor} predictor one with a phrase model
 */
export function validateIsnChain({ state, topicIndices, impliedScores }, dataset, { fittedModel }) {
  const tokenCount = dataset.tokens.offsets[countFittedReviews(dataset)];
  const topicCount = fittedModel.model.topicShares.length;
  const routeCount = fittedModel.phraseModel?.wordRouteCounts.columnCount ?? 0;
  checkLength('fit.chain.state.routes', state.routes, tokenCount);
  checkIndices('fit.chain.state.routes', state.routes, routeCount);
  checkLength('fit.chain.state.topics', state.topics, tokenCount);
  checkRange('fit.chain.state.topics', state.topics, 0, topicCount);
  checkLength('fit.chain.topicNumbers', topicIndices, topicCount);
  checkIndices('fit.chain.topicNumbers', topicIndices, topicCount);
  checkLength('fit.chain.implied', impliedScores, dataset.reviews.rows.length);
  checkRange('fit.chain.implied', impliedScores, -Number.MAX_VALUE, Number.MAX_VALUE);
}
