import { runTask } from '../../platform/worker-pool/pool.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { selectRows } from '../core.js';
import { runConcurrently } from '../jobs.js';
import { listExtraSeeds, summarizeRefits } from '../stability.js';
import { addTrainingPassages, resolveTopicCount, selectModelInput } from './split.js';

/** @import {JobOptions} from '../jobs.js' */
/** @import {Stability} from './types.js' */

const MAX_REVIEW_COUNT = 50_000;

/**
 * Refits with other seeds, and matches each topic to one of each refit.
 * @param {import('../types.js').Analysis} analysis
 * @param {JobOptions} [jobOptions]
 * @returns {Promise<Stability>}
 */
export async function checkStability({ dataset, predictor, reviewTopics }, jobOptions = {}) {
  const settings = resolveTopicCount(dataset, predictor.settings);
  const { rowCount } = reviewTopics;
  const reviewCount = Math.min(rowCount, MAX_REVIEW_COUNT);
  const reviews = Uint32Array.from({ length: reviewCount }, (_, i) =>
    Math.floor((i * rowCount) / reviewCount),
  );
  const split = { training: reviews, heldOut: new Uint32Array(), clusterIds: new Uint32Array() };
  const partition = await runTask(
    'applySplit',
    { corpus: selectModelInput(dataset.corpus, settings), split, minCount: settings.minCount },
    { signal: jobOptions.signal },
  );

  const { training } = addTrainingPassages(dataset, settings, partition, reviews);
  const topicProportions = selectRows(reviewTopics, reviews);
  const fits = await runConcurrently(
    listExtraSeeds(settings).map((seed) => ({
      run: (options) =>
        runTask(
          'refitAndMatchTopics',
          { corpus: training, settings: { ...settings, seed }, topicProportions },
          options,
        ),
    })),
    jobOptions,
  );

  const readsSurfaceTokens = MODEL_TRAITS[settings.model].tokenView === 'surfaceTokens';
  const originalIds = readsSurfaceTokens ? partition.originalTokenIds : partition.originalTermIds;
  const topics = summarizeRefits(
    fits,
    (wordId) => predictor.vocabulary.labels[originalIds[wordId]],
  );
  return { reviewCount, topics };
}
