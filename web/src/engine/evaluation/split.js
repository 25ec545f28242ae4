// Splits a dataset into a training set and a held-out set.
import { runTask } from '../../platform/worker-pool/pool.js';
import { UserError } from '../../shared/errors.js';
import { formatCountWithNoun } from '../../shared/format.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { getDefaultTopicCount } from '../../shared/settings.js';
import { core } from '../core.js';
import { getDuplicateGroupIds } from '../duplicates.js';
import { checkFittable } from '../fit.js';
import { selectSeeds } from '../models/sentence.js';
import { getTrainingCorpus } from '../training-corpus.js';

/** @import {Corpus} from '#core' */
/** @import {Settings} from '../../shared/settings.js' */
/** @import {Dataset} from '../types.js' */
/** @import {HoldOutStrategy, PredictionMode} from './types.js' */

/** With fewer held-out reviews, even the confidence intervals are unreliable. */
const MIN_HELD_OUT_COUNT = 10;

const EMPTY_TEXTS = { offsets: Uint32Array.of(0), wordIds: new Uint32Array(), vocabularySize: 0 };

/**
 * @param {Dataset} dataset
 * @param {Settings} settings
 * @param {{holdOut: HoldOutStrategy, maxTrainingCount: number, signal?: AbortSignal}} options
 */
export async function splitDataset(dataset, settings, { holdOut, maxTrainingCount, signal }) {
  const { corpus, reviews, source, layout } = dataset;
  checkFittable(dataset, settings);
  const days = holdOut === 'newest' ? reviews.days : new Float64Array();
  if (!days)
    throw new UserError(`${source.name} has no date column, so its newest reviews are not known.`);

  const { seed, minCount } = settings;
  const partition = await runTask(
    'splitCorpus',
    {
      corpus,
      duplicateGroupIds: getDuplicateGroupIds(dataset),
      days,
      seed,
      maxTrainingCount,
      minCount,
    },
    { signal },
  );
  const { heldOut } = partition.split;
  if (heldOut.length < MIN_HELD_OUT_COUNT) {
    const nounWords = [
      layout.ratings.length > 0 && 'rated',
      holdOut === 'newest' && 'dated',
      'review',
    ];
    throw new UserError(
      `This needs at least ${formatCountWithNoun(5 * MIN_HELD_OUT_COUNT, nounWords.filter(Boolean).join(' '))} that do not ` +
        `repeat each other, so that ${MIN_HELD_OUT_COUNT} can be set aside. ${source.name} has too few.`,
    );
  }
  checkFittable({ ...dataset, corpus: partition.training }, settings);
  return addTrainingPassages(dataset, settings, partition, partition.split.training);
}

/**
 * Makes a partition's training corpus one that `runSampler` takes.
 * @template {import('#core').CorpusPartition} Partition
 * @param {Dataset} dataset
 * @param {Settings} settings
 * @param {Partition} partition
 * @param {Uint32Array} reviews those of `partition.training`
 */
export function addTrainingPassages(dataset, settings, partition, reviews) {
  const subset = { corpus: partition.training, reviews, termIds: partition.originalTermIds };
  return { ...partition, training: getTrainingCorpus(dataset, settings, subset) };
}

/**
 * @param {Corpus} corpus
 * @returns {Corpus}
 */
export const omitSurfaceTokens = (corpus) => ({
  ...corpus,
  surfaceTokens: EMPTY_TEXTS,
  boundaries: new Uint8Array(),
  negationFlags: new Uint8Array(),
});

/**
 * Drops the fields that the model does not read, because every worker receives a copy.
 * @param {Corpus} corpus
 * @param {Settings} settings
 */
export const selectModelInput = (corpus, { model }) =>
  MODEL_TRAITS[model].tokenView === 'surfaceTokens' ? corpus : omitSurfaceTokens(corpus);

/**
 * Pins the topic count to the whole dataset's default, which may differ from a subset's.
 * @param {Dataset} dataset
 * @param {Settings} settings
 */
export function resolveTopicCount(dataset, settings) {
  if (settings.topics) return { ...settings, topics: settings.topics };
  const { trainingPassages } = getTrainingCorpus(dataset, settings);
  const topics = trainingPassages
    ? selectSeeds(trainingPassages, settings).headTerms.length
    : getDefaultTopicCount(dataset.reviews.rows.length);
  return { ...settings, topics };
}

/**
 * @param {boolean} hasText
 * @param {number} ratingCount
 * @returns {PredictionMode[]}
 */
export const getPredictionModes = (hasText, ratingCount) => [
  ...(hasText && ratingCount > 0 ? /** @type {const} */ (['fromText']) : []),
  ...(ratingCount > 1 ? /** @type {const} */ (['withOthers']) : []),
];

/**
 * Whether both sets have at least MIN_HELD_OUT_COUNT reviews with this rating.
 * @param {import('./tasks.js').TrainTestSplit} split
 * @param {number} rating
 */
export const hasEnoughRatings = ({ training, heldOut }, rating) =>
  [training, heldOut].every(
    ({ terms, ratings }) =>
      terms.offsets.length - 1 - core.summarizeRatings(ratings)[rating].missingCount >=
      MIN_HELD_OUT_COUNT,
  );
