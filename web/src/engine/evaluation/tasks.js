// The expensive steps of evaluation. Each blocks, and runs in a worker of the pool.
import { mean } from 'd3-array';
import { hasSentenceUnit, MODEL_TRAITS } from '../../shared/models.js';
import { core } from '../core.js';
import { findDuplicateGroups } from '../duplicates.js';
import { runSampler, runToCompletion } from '../fit.js';
import { applyForecaster, trainOnShard } from '../forecaster.js';
import { MODEL_ADAPTERS } from '../models/index.js';
import { partitionIntoShards, selectReviews } from '../shards.js';
import { matchRefit } from '../stability.js';
import { getTopWords } from '../topics.js';
import {
  computeAccuracy,
  computeMetrics,
  finiteOrNull,
  getGroundTruth,
  predictBaselines,
} from './metrics.js';

/** @import {Corpus, HoldoutSplit, Matrix} from '#core' */
/** @import {Scale} from '../../input/types.js' */
/** @import {Settings} from '../../shared/settings.js' */
/** @import {FittedModel} from '../types.js' */
/** @import {PredictionMode, TrialResult} from './types.js' */

/** @typedef {(fraction: number) => void} ProgressCallback */
/** @typedef {{training: Corpus, heldOut: Corpus}} TrainTestSplit */

/** The approximate fraction of `forecastHeldOut` that is spent sampling topics. */
const SAMPLING_TIME_FRACTION = 0.5;

/** @param {{corpus: Corpus, duplicateGroupIds: Uint32Array, days: Float64Array, seed: number, maxTrainingCount: number, minCount: number}} input */
function splitCorpus({ corpus, duplicateGroupIds, days, seed, maxTrainingCount, minCount }) {
  const split = core.splitReviews(duplicateGroupIds, corpus.ratings, days, {
    seed,
    maxTrainingCount,
  });
  return { split, ...core.partitionCorpus(corpus, split, minCount) };
}

/** @param {{corpus: Corpus, split: HoldoutSplit, minCount: number}} input */
const applySplit = ({ corpus, split, minCount }) => core.partitionCorpus(corpus, split, minCount);

/**
 * @param {Corpus} corpus
 * @param {Settings} settings
 * @param {ProgressCallback} onProgress
 */
const fitCorpus = (corpus, settings, onProgress) =>
  runToCompletion(runSampler(corpus, settings), ({ run, totalSweepCount }) =>
    onProgress(run.sweepCount / totalSweepCount),
  );

/**
 * @param {Settings} settings
 * @param {FittedModel} fittedModel
 * @param {Corpus} corpus
 * @param {Matrix} topicProportions
 * @returns {Record<PredictionMode, Matrix[]>}
 */
function computeModelForecasts({ model }, fittedModel, corpus, topicProportions) {
  const { forecastRatings } = MODEL_ADAPTERS[model];
  const ratings = { ...corpus.ratings, scores: corpus.ratings.scores.map(() => -1) };
  return {
    fromText: forecastRatings(fittedModel, { ...corpus, ratings }, topicProportions),
    withOthers: forecastRatings(fittedModel, corpus, topicProportions),
  };
}

/**
 * Fits the topics and the forecaster to `training`, and forecasts `heldOut`.
 * @param {TrainTestSplit & {settings: Settings, tokenStrings: string[]}} input
 * @param {ProgressCallback} onProgress
 */
function forecastHeldOut({ training, heldOut, settings, tokenStrings }, onProgress) {
  const { inferTopics } = MODEL_ADAPTERS[settings.model];
  const { fittedModel } = fitCorpus(training, settings, (fraction) =>
    onProgress(SAMPLING_TIME_FRACTION * fraction),
  );
  const [shard] = partitionIntoShards(training, findDuplicateGroups(training, tokenStrings));
  const { forecaster } = trainOnShard(
    {
      model: settings.model,
      fittedModel,
      corpus: selectReviews(training, shard),
      tokenStrings: tokenStrings.slice(0, training.surfaceTokens.vocabularySize),
    },
    (fraction) => onProgress(SAMPLING_TIME_FRACTION + (1 - SAMPLING_TIME_FRACTION) * fraction),
  );
  const topicProportions = inferTopics(fittedModel, heldOut);
  return {
    model: computeModelForecasts(settings, fittedModel, heldOut, topicProportions),
    best: applyForecaster(forecaster, heldOut, tokenStrings, topicProportions),
  };
}

/**
 * Fits one topic count. `losses`, one per held-out review, are used to compare the trials.
 * @param {TrainTestSplit & {settings: Settings & {topics: number}, modes: PredictionMode[], scale: Scale}} input
 * @param {ProgressCallback} onProgress
 * @returns {{result: TrialResult, losses: Float64Array}}
 */
function evaluateTopicCount({ training, heldOut, settings, modes, scale }, onProgress) {
  const adapter = MODEL_ADAPTERS[settings.model];
  const { tokenView } = MODEL_TRAITS[settings.model];
  const { fittedModel, run } = fitCorpus(training, settings, onProgress);
  const forecasts = computeModelForecasts(
    settings,
    fittedModel,
    heldOut,
    adapter.inferTopics(fittedModel, heldOut),
  );
  /** @param {PredictionMode} mode */
  const getPredictions = (mode) => core.derivePredictions(forecasts[mode][0]);
  const result = {
    topicCount: settings.topics,
    harmonicMean: finiteOrNull(core.computeHarmonicMeanLogLikelihood(run)),
    accuracy: computeAccuracy(modes, getPredictions, { heldOut, scale }),
  };
  if (!tokenView) {
    const losses = core.computeSquaredErrors(
      getPredictions('withOthers'),
      getGroundTruth(heldOut, 0),
    );
    return { result: { ...result, heldOutLikelihood: null, coherence: null }, losses };
  }
  const { logLikelihoods, logLikelihoodPerWord } = adapter.scoreDocumentCompletion(
    fittedModel,
    heldOut,
  );
  // A sentence-unit topic may have only a word or two of its own, so the coherence of its ten top
  // words measures the background's.
  const coherence = hasSentenceUnit(settings)
    ? null
    : (mean(core.computeCoherence(training[tokenView], getTopWords(fittedModel.model))) ?? null);
  return {
    result: { ...result, heldOutLikelihood: finiteOrNull(logLikelihoodPerWord), coherence },
    losses: logLikelihoods.map((logLikelihood) => -logLikelihood),
  };
}

/** @param {TrainTestSplit & {modes: PredictionMode[], scale: Scale}} input */
function evaluateBaselines(input) {
  const { modes } = input;
  const predictions = Object.fromEntries(
    modes.map((mode) => [mode, predictBaselines(input, 0, mode)]),
  );
  return {
    constant: computeAccuracy(modes, (mode) => predictions[mode].constant, input),
    logit: computeAccuracy(modes, (mode) => predictions[mode].logit, input),
  };
}

/**
 * Fits with another seed, and matches each topic of `topicProportions` to one of the refit.
 * @param {{corpus: Corpus, settings: Settings, topicProportions: Matrix}} input
 * @param {ProgressCallback} onProgress
 */
const refitAndMatchTopics = ({ corpus, settings, topicProportions }, onProgress) =>
  matchRefit(topicProportions, fitCorpus(corpus, settings, onProgress), settings.seed);

export const EVALUATION_TASKS = {
  splitCorpus,
  applySplit,
  forecastHeldOut,
  computeMetrics,
  evaluateTopicCount,
  evaluateBaselines,
  refitAndMatchTopics,
};
