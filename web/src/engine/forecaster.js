// Trains and applies the forecaster. These functions block; `trainForecast` runs them in a worker.
import { core, omitTerms } from './core.js';
import { findDuplicateGroups } from './duplicates.js';
import { MODEL_ADAPTERS } from './models/index.js';

/** @import {Corpus, Matrix} from '#core' */
/** @import {Settings} from '../shared/settings.js' */
/** @import {FittedModel} from './types.js' */

/**
 * Returns each rating's distributions, from the text alone and given the other ratings.
 * @param {import('#core').Forecaster} forecaster
 * @param {Corpus} corpus
 * @param {string[]} tokenStrings of `corpus.surfaceTokens`; may differ from the training corpus's
 * @param {Matrix} topicProportions
 */
export const applyForecaster = (forecaster, corpus, tokenStrings, topicProportions) =>
  core.forecastRatings(forecaster, omitTerms(corpus), tokenStrings, topicProportions);

/**
 * @typedef {object} ForecastTaskInput
 * @property {Settings['model']} model
 * @property {FittedModel} fittedModel
 * @property {Corpus} corpus
 * @property {string[]} tokenStrings
 */

/**
 * @param {ForecastTaskInput} input `corpus` is the first shard of `partitionIntoShards`
 * @param {(fraction: number) => void} onProgress
 */
export const trainOnShard = ({ model, fittedModel, corpus, tokenStrings }, onProgress) =>
  core.trainForecaster(
    omitTerms(corpus),
    tokenStrings,
    MODEL_ADAPTERS[model].inferTopics(fittedModel, corpus),
    findDuplicateGroups(corpus, tokenStrings),
    onProgress,
  );

/** @param {ForecastTaskInput & {forecaster: import('#core').Forecaster}} input */
export const forecastShard = ({ model, fittedModel, corpus, tokenStrings, forecaster }) =>
  applyForecaster(
    forecaster,
    corpus,
    tokenStrings,
    MODEL_ADAPTERS[model].inferTopics(fittedModel, corpus),
  );
