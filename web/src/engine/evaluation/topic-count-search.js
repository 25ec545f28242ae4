import { runTask } from '../../platform/worker-pool/pool.js';
import { UserError } from '../../shared/errors.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { core } from '../core.js';
import { runConcurrently } from '../jobs.js';
import {
  getPredictionModes,
  hasEnoughRatings,
  omitSurfaceTokens,
  selectModelInput,
  splitDataset,
} from './split.js';

/** @import {JobOptions} from '../jobs.js' */
/** @import {TopicCountSearch, TrialResult} from './types.js' */

/** Limits ten fits of any dataset to a few minutes. */
const MAX_TRAINING_COUNT = 20_000;
/** The cost of a fit that is independent of the topic count, in units of one topic's cost. */
const FIXED_COST = 20;

/**
 * Fits each of `topicCounts` to the same training set, and scores it on the same held-out set.
 * @param {import('../types.js').Dataset} dataset
 * @param {import('../../shared/settings.js').Settings} settings
 * @param {{topicCounts: number[], onUpdate?: (search: TopicCountSearch) => void} & JobOptions} options
 * @returns {Promise<TopicCountSearch>}
 */
export async function searchTopicCounts(
  dataset,
  settings,
  { topicCounts, onUpdate, ...jobOptions },
) {
  const { layout, source } = dataset;
  const { label, tokenView } = MODEL_TRAITS[settings.model];
  const hasWords = tokenView !== null;
  const partition = await splitDataset(dataset, settings, {
    holdOut: 'random',
    maxTrainingCount: MAX_TRAINING_COUNT,
    signal: jobOptions.signal,
  });
  const [scale] = layout.ratings;
  const modes =
    scale && hasEnoughRatings(partition, 0)
      ? getPredictionModes(hasWords, layout.ratings.length)
      : [];
  if (!hasWords && modes.length === 0) {
    throw new UserError(
      `${label} is judged by forecasting the first rating from the others, and ${source.name} has too few ratings for that.`,
    );
  }

  /** @type {TopicCountSearch} */
  let search = {
    modelName: label,
    trainingCount: partition.split.training.length,
    heldOutCount: partition.split.heldOut.length,
    scale: modes.length > 0 ? scale : null,
    baselines: { constant: {}, logit: {} },
    topicCounts,
    trials: [],
    criterion: hasWords ? 'words' : 'ratings',
    recommendation: null,
  };
  /** @param {Partial<TopicCountSearch>} changes */
  function updateSearch(changes) {
    search = { ...search, ...changes };
    onUpdate?.(search);
  }

  /** @param {(corpus: import('#core').Corpus) => import('#core').Corpus} selectFields */
  const createTaskInput = (selectFields) => ({
    training: selectFields(partition.training),
    heldOut: selectFields(partition.heldOut),
    modes,
    scale,
  });
  /** @type {Map<number, {result: TrialResult, losses: Float64Array}>} */
  const trialsByTopicCount = new Map();

  /** @param {JobOptions} options */
  const runBaselines = async ({ signal }) =>
    updateSearch({
      baselines: await runTask('evaluateBaselines', createTaskInput(omitSurfaceTokens), { signal }),
    });

  /** @param {number} topicCount */
  const createTrialJob = (topicCount) => ({
    cost: FIXED_COST + topicCount,
    /** @param {JobOptions} options */
    async run(options) {
      const input = {
        ...createTaskInput((corpus) => selectModelInput(corpus, settings)),
        settings: { ...settings, topics: topicCount },
      };
      trialsByTopicCount.set(topicCount, await runTask('evaluateTopicCount', input, options));
      const trials = topicCounts.flatMap((count) => trialsByTopicCount.get(count) ?? []);
      updateSearch({
        trials: trials.map(({ result }) => result),
        recommendation: recommendTopicCount(trials),
      });
    },
  });

  updateSearch({});
  await runConcurrently([{ run: runBaselines }, ...topicCounts.map(createTrialJob)], jobOptions);
  return search;
}

/** @param {{result: TrialResult, losses: Float64Array}[]} trials in ascending order of topic count */
const recommendTopicCount = (trials) =>
  trials.length > 1 && trials[0].result.topicCount === 1
    ? core.recommendTopicCount(
        trials.map(({ result: { topicCount, coherence }, losses }) => ({
          topicCount,
          losses,
          coherence: coherence ?? 0,
        })),
      )
    : null;
