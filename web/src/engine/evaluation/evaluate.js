import { runTask } from '../../platform/worker-pool/pool.js';
import { UserError } from '../../shared/errors.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { core } from '../core.js';
import { runConcurrently, scopeProgress } from '../jobs.js';
import {
  getPredictionModes,
  hasEnoughRatings,
  omitSurfaceTokens,
  resolveTopicCount,
  splitDataset,
} from './split.js';

/** @import {Evaluation, HoldOutStrategy} from './types.js' */

/** A second fit on more reviews would exceed a tab's memory beside the first. */
const MAX_TRAINING_COUNT = 50_000;
/** The approximate fraction of the run time that precedes the metrics. */
const FIT_TIME_FRACTION = 0.8;

/**
 * Hold-out evaluation (the paper's section 4.4): refits on a training set, and forecasts the
 * ratings of the held-out reviews.
 * @param {import('../types.js').Dataset} dataset
 * @param {import('../../shared/settings.js').Settings} requestedSettings
 * @param {{holdOut: HoldOutStrategy} & import('../jobs.js').JobOptions} options
 * @returns {Promise<Evaluation>}
 */
export async function evaluateForecasts(dataset, requestedSettings, { holdOut, ...jobOptions }) {
  const { layout, source, tokens, reviews } = dataset;
  const settings = resolveTopicCount(dataset, requestedSettings);
  const modes = getPredictionModes(layout.text.length > 0, layout.ratings.length);
  if (modes.length === 0) {
    const deficiency =
      layout.ratings.length > 0 ? 'one rating and no text to forecast it from' : 'no rating column';
    throw new UserError(`${source.name} has ${deficiency}, so there is no forecast to test.`);
  }

  const partition = await splitDataset(dataset, settings, {
    holdOut,
    maxTrainingCount: MAX_TRAINING_COUNT,
    signal: jobOptions.signal,
  });
  const { training, heldOut, split } = partition;
  const testableRatings = layout.ratings.flatMap((scale, index) =>
    hasEnoughRatings(partition, index) ? [{ index, scale }] : [],
  );
  if (testableRatings.length === 0)
    throw new UserError(
      `Too few reviews in ${source.name} have any one rating to test its forecast.`,
    );

  const tokenStrings = Array.from(partition.originalTokenIds, (id) => tokens.tokenStrings[id]);
  const { model, best } = await runTask(
    'forecastHeldOut',
    { training, heldOut, settings, tokenStrings },
    scopeProgress(jobOptions, 0, FIT_TIME_FRACTION),
  );

  const commonInput = {
    training: omitSurfaceTokens(training),
    heldOut: omitSurfaceTokens(heldOut),
    clusterIds: split.clusterIds,
    seed: settings.seed,
  };
  const summaries = core.summarizeRatings(heldOut.ratings);
  const jobs = testableRatings.map(({ index, scale }) => ({
    /** @param {import('../jobs.js').JobOptions} options */
    async run({ signal }) {
      const forecasts = modes.map((mode) => ({
        mode,
        model: model[mode][index],
        best: best[mode][index],
      }));
      const reports = await runTask(
        'computeMetrics',
        { ...commonInput, rating: index, scale, forecasts },
        { signal },
      );
      return {
        index,
        scale,
        reviewCount: split.heldOut.length - summaries[index].missingCount,
        reports,
      };
    },
  }));
  return {
    holdOut,
    modelName: MODEL_TRAITS[settings.model].label,
    topicCount: settings.topics,
    trainingCount: split.training.length,
    unusedCount: reviews.rows.length - split.training.length - split.heldOut.length,
    heldOutReviews: Array.from(split.heldOut),
    ratings: await runConcurrently(jobs, scopeProgress(jobOptions, FIT_TIME_FRACTION, 1)),
  };
}
