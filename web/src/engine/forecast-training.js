import { transfer } from 'comlink';
import { runTask } from '../platform/worker-pool/pool.js';
import { getDuplicateGroupIds } from './duplicates.js';
import { scopeProgress } from './jobs.js';
import { mergeShardForecasts, partitionIntoShards, selectReviews } from './shards.js';

/** @import {JobOptions} from './jobs.js' */
/** @import {Analysis} from './types.js' */

/** The time to train on a shard, in units of the time to forecast one. */
const TRAINING_COST = 5;

/** @param {Analysis} analysis */
export const needsForecaster = ({ predictor }) =>
  predictor.layout.ratings.length > 0 && !predictor.forecaster;

/**
 * Trains the forecaster on the first shard, and forecasts any other shards as new reviews.
 * @param {Analysis} analysis
 * @param {JobOptions & {shardTokenCount?: number}} [options]
 */
export async function trainForecast(
  { predictor: { settings, fittedModel }, dataset },
  { shardTokenCount, ...jobOptions } = {},
) {
  const { corpus, tokens } = dataset;
  const startTime = performance.now();
  const getElapsedSeconds = () => (performance.now() - startTime) / 1000;
  const input = {
    model: settings.model,
    fittedModel,
    corpus,
    tokenStrings: tokens.tokenStrings,
  };
  const shards = partitionIntoShards(corpus, getDuplicateGroupIds(dataset), shardTokenCount);
  if (shards.length === 1) {
    return { ...(await runTask('trainOnShard', input, jobOptions)), seconds: getElapsedSeconds() };
  }

  /**
   * The shard's buffers are transferred to the worker, and so freed with it.
   * @type {<Extra>(index: number, extra: Extra) => typeof input & Extra}
   */
  const createShardInput = (index, extra) => {
    const shard = selectReviews(corpus, shards[index]);
    const arrays = [
      shard.terms.wordIds,
      shard.surfaceTokens.wordIds,
      shard.boundaries,
      shard.negationFlags,
    ];
    return transfer(
      { ...input, ...extra, corpus: shard },
      arrays.map(({ buffer }) => buffer),
    );
  };
  /** @param {number} index */
  const getProgressBefore = (index) =>
    (TRAINING_COST + index - 1) / (TRAINING_COST + shards.length - 1);
  const trainingOptions = scopeProgress(jobOptions, 0, getProgressBefore(1));
  const { forecaster, outOfFold } = await runTask(
    'trainOnShard',
    createShardInput(0, {}),
    trainingOptions,
  );
  const shardForecasts = [outOfFold];
  for (let index = 1; index < shards.length; index++) {
    shardForecasts.push(
      await runTask('forecastShard', createShardInput(index, { forecaster }), {
        signal: jobOptions.signal,
      }),
    );
    jobOptions.onProgress?.(getProgressBefore(index + 1));
  }
  return {
    forecaster,
    outOfFold: mergeShardForecasts(shards, shardForecasts),
    seconds: getElapsedSeconds(),
  };
}

/**
 * @param {Analysis} analysis
 * @param {Awaited<ReturnType<typeof trainForecast>>} training
 * @returns {Analysis}
 */
export const attachForecast = (analysis, { forecaster, outOfFold, seconds }) => ({
  ...analysis,
  predictor: { ...analysis.predictor, forecaster },
  outOfFold,
  seconds: { ...analysis.seconds, forecast: seconds },
});

/**
 * Returns the analysis with a trained forecaster, or unchanged if it has no ratings.
 * @param {Analysis} analysis
 */
export const ensureForecast = async (analysis) =>
  needsForecaster(analysis) ? attachForecast(analysis, await trainForecast(analysis)) : analysis;
