import { extractPredictionInputs } from '../input/index.js';
import { UserError } from '../shared/errors.js';
import { memoize } from '../shared/memoize.js';
import { MODEL_TRAITS } from '../shared/models.js';
import { scoreToRating } from '../shared/scale.js';
import { cleanTokens, loadFileLanguage } from '../text/index.js';
import { removePhrases } from '../text/phrases.js';
import { core } from './core.js';
import { buildCorpus, getCleaningOptions } from './dataset.js';
import { applyForecaster } from './forecaster.js';
import { MODEL_ADAPTERS } from './models/index.js';
import { tokenizeInParallel } from './tokenization.js';
import { encodeKnownTerms, getKeyIndex, remapTokens } from './vocabulary.js';

/** @import {Corpus, Forecasts, Matrix} from '#core' */
/** @import {Layout, Scale, Table} from '../input/types.js' */
/** @import {Analysis, Predictor} from './types.js' */

/**
 * One rating's forecasts for many reviews, on the user's scale.
 * @typedef {object} RatingForecast
 * @property {Scale} scale
 * @property {Matrix} distributions reviews × scores
 * @property {Float64Array} means
 * @property {Float64Array} medians
 * @property {Float64Array} lowerBounds of the 80% prediction interval
 * @property {Float64Array} upperBounds
 */

/** @typedef {'best' | 'model'} PredictionMethod */

/**
 * @typedef {object} Predictions
 * @property {PredictionMethod} method
 * @property {RatingForecast[]} forecasts one for each rating
 * @property {Uint32Array} knownWordCounts each review's number of in-vocabulary words
 */

const NO_FORECASTER_MESSAGE =
  'This project was saved without its best forecast. Run "tsam fit" on it, or use --method model.';

/**
 * Encodes a corpus for a model of word order. Surface tokens keep their positions, with the id
 * `vocabularyKeys.length` for those out of vocabulary; `terms` holds only those in the vocabulary.
 * @param {Corpus} corpus
 * @param {string[]} tokenStrings
 * @param {string[]} vocabularyKeys
 * @returns {Corpus}
 */
function remapSurfaceTokens(corpus, tokenStrings, vocabularyKeys) {
  const { offsets, wordIds } = corpus.surfaceTokens;
  const idByKey = getKeyIndex(vocabularyKeys);
  const newIds = tokenStrings.map(
    (tokenString) => idByKey.get(tokenString) ?? vocabularyKeys.length,
  );
  return {
    ...corpus,
    terms: remapTokens(offsets, (token) => wordIds[token], tokenStrings, vocabularyKeys),
    surfaceTokens: {
      offsets,
      wordIds: wordIds.map((wordId) => newIds[wordId]),
      vocabularySize: vocabularyKeys.length + 1,
    },
  };
}

/**
 * Encodes new reviews with the languages, text rules, cleaning options and vocabulary of training.
 * @param {Predictor} predictor
 * @param {{texts: string[], scores: Int16Array}} reviews
 */
export async function encodeReviews(predictor, { texts, scores }) {
  const { settings, layout, textRules, vocabulary } = predictor;
  const language = await loadFileLanguage(predictor);
  const tokens = await tokenizeInParallel({ texts, language: language.code, textRules });
  const { terms } = removePhrases(
    tokens,
    cleanTokens(tokens, language, getCleaningOptions(settings)),
    textRules?.removedPhrases ?? [],
  );
  const termTexts = encodeKnownTerms({ tokens, terms }, vocabulary.keys);
  return { tokens, terms, corpus: buildCorpus({ layout, tokens, terms }, termTexts, scores) };
}

/**
 * Forecasts new reviews, each from its text and whichever of its other ratings are known.
 * @param {Predictor} predictor
 * @param {Awaited<ReturnType<typeof encodeReviews>>} reviews
 * @param {PredictionMethod} method
 * @returns {Predictions & {topicProportions: Matrix}}
 */
export function predictRatings(predictor, { tokens, corpus }, method) {
  const { settings, layout, vocabulary, fittedModel, forecaster } = predictor;
  const adapter = MODEL_ADAPTERS[settings.model];
  const modelCorpus =
    MODEL_TRAITS[settings.model].tokenView === 'surfaceTokens'
      ? remapSurfaceTokens(corpus, tokens.tokenStrings, vocabulary.keys)
      : corpus;
  const topicProportions = adapter.inferTopics(fittedModel, modelCorpus);
  if (method === 'best' && layout.ratings.length > 0) {
    if (!forecaster) throw new UserError(NO_FORECASTER_MESSAGE);
    const forecasts = applyForecaster(forecaster, corpus, tokens.tokenStrings, topicProportions);
    return { ...toBestPredictions(layout, forecasts), topicProportions };
  }
  const { offsets } = modelCorpus.terms;
  return {
    method: 'model',
    topicProportions,
    knownWordCounts: offsets.slice(1).map((end, review) => end - offsets[review]),
    forecasts: toRatingForecasts(
      layout,
      adapter.forecastRatings(fittedModel, modelCorpus, topicProportions),
    ),
  };
}

/**
 * θ of new reviews: from their words, or from their ratings if the model reads no words.
 * @param {Predictor} predictor
 * @param {Corpus} corpus
 * @param {Matrix} topicProportions from `predictRatings`
 */
export const getReviewTopics = ({ settings, fittedModel }, { ratings }, topicProportions) =>
  MODEL_TRAITS[settings.model].tokenView
    ? topicProportions
    : core.inferProportionsFromRatings(fittedModel.model, ratings);

/**
 * Forecasts every row of a table of new reviews.
 * @param {Predictor} predictor
 * @param {Table} table
 * @param {PredictionMethod} method
 * @param {string[]} [textColumns] by default those that the model was fitted to
 */
export async function predictTable(predictor, table, method, textColumns = predictor.layout.text) {
  const reviews = extractPredictionInputs(table, { ...predictor.layout, text: textColumns });
  const encoded = await encodeReviews(predictor, reviews);
  const { topicProportions, ...predictions } = predictRatings(predictor, encoded, method);
  const reviewTopics = getReviewTopics(predictor, encoded.corpus, topicProportions);
  return { ...predictions, texts: reviews.texts, reviewTopics };
}

/**
 * Forecasts the training reviews: out of fold once the forecaster is trained, and until then with
 * the topic model, which was fitted to their ratings.
 */
export const predictTrainingReviews = memoize(
  /** @param {Analysis} analysis @returns {Predictions} */
  ({ predictor, dataset, outOfFold }) =>
    outOfFold
      ? toBestPredictions(predictor.layout, outOfFold)
      : predictRatings(predictor, dataset, 'model'),
  ({ predictor }) => predictor,
);

/**
 * @param {Layout} layout
 * @param {Forecasts} forecasts
 * @returns {Predictions}
 */
const toBestPredictions = (layout, { withOthers, knownWordCounts }) => ({
  method: 'best',
  knownWordCounts,
  forecasts: toRatingForecasts(layout, withOthers),
});

/**
 * @param {Layout} layout
 * @param {Matrix[]} distributions
 */
const toRatingForecasts = ({ ratings }, distributions) =>
  ratings.map((scale, rating) => toRatingForecast(scale, distributions[rating]));

/**
 * @param {Scale} scale
 * @param {Matrix} distributions
 * @returns {RatingForecast}
 */
export function toRatingForecast(scale, distributions) {
  const { means, medians, lowerBounds, upperBounds } = core.summarizeForecast(distributions);
  /** @param {ArrayLike<number>} scores */
  const toRatings = (scores) => Float64Array.from(scores, (score) => scoreToRating(scale, score));
  return {
    scale,
    distributions,
    means: toRatings(means),
    medians: toRatings(medians),
    lowerBounds: toRatings(lowerBounds),
    upperBounds: toRatings(upperBounds),
  };
}
