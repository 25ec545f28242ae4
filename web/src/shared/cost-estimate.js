// Approximate time and memory costs of a fit. The rates come from the benchmarks in docs/speed.md.
import { formatCount, formatGigabytes } from './format.js';
import { UserError } from './errors.js';
import { hasSentenceUnit, MODEL_TRAITS } from './models.js';
import { getDefaultTopicCount, getSweepCount, MAX_DEFAULT_TOPIC_COUNT } from './settings.js';

/** @import {Settings} from './settings.js' */

/** Browsers terminate a tab at about 4 GB. */
const MAX_BYTES = 3.6e9;

/** Sampling time per sweep, in addition to the model's `nanosecondsPerToken`. */
const NANOSECONDS = { perTokenAndTopic: 0.25, perReview: 40, perReviewAndTopic: 1.5 };

const BYTES = {
  baseline: 600e6,
  perSurfaceToken: 24,
  perSampledToken: 22,
  perScore: 100,
  // Five floats: the counts, the running mean, one sample, and the result in both C++ and JS.
  perMatrixCell: 20,
};

/** @param {import('../engine/types.js').Dataset} dataset */
export const getDatasetSizes = ({ reviews, corpus }) => ({
  reviewCount: reviews.rows.length,
  scoreCount: reviews.scores.length,
  surfaceTokenCount: corpus.surfaceTokens.wordIds.length,
  surfaceVocabularySize: corpus.surfaceTokens.vocabularySize,
  termTokenCount: corpus.terms.wordIds.length,
  termVocabularySize: corpus.terms.vocabularySize,
});

/**
 * Estimates the sampling time on one core of a recent laptop, and the peak memory of the whole
 * analysis.
 * @param {ReturnType<typeof getDatasetSizes>} sizes
 * @param {Settings} settings
 */
export function estimateFitCost(sizes, settings) {
  const { tokenView, nanosecondsPerToken } = MODEL_TRAITS[settings.model];
  const topicCount =
    settings.topics ??
    (hasSentenceUnit(settings) ? MAX_DEFAULT_TOPIC_COUNT : getDefaultTopicCount(sizes.reviewCount));
  const [tokenCount, vocabularySize] = tokenView
    ? {
        terms: [sizes.termTokenCount, sizes.termVocabularySize],
        surfaceTokens: [sizes.surfaceTokenCount, sizes.surfaceVocabularySize],
      }[tokenView]
    : [0, 0];
  const nanosecondsPerSweep =
    tokenCount * (nanosecondsPerToken + NANOSECONDS.perTokenAndTopic * topicCount) +
    sizes.reviewCount * (NANOSECONDS.perReview + NANOSECONDS.perReviewAndTopic * topicCount);
  const fixedBytes =
    BYTES.baseline +
    sizes.surfaceTokenCount * BYTES.perSurfaceToken +
    sizes.scoreCount * BYTES.perScore +
    tokenCount * BYTES.perSampledToken;
  const bytesPerTopic = (sizes.reviewCount + vocabularySize) * BYTES.perMatrixCell;
  return {
    seconds: (nanosecondsPerSweep * getSweepCount(settings)) / 1e9,
    bytes: fixedBytes + bytesPerTopic * topicCount,
    maxTopicCount: Math.floor((MAX_BYTES - fixedBytes) / bytesPerTopic),
  };
}

/**
 * Throws a UserError, before sampling starts, if the fit's estimated memory exceeds MAX_BYTES.
 * @param {ReturnType<typeof getDatasetSizes>} sizes
 * @param {Settings} settings
 */
export function checkMemoryLimit(sizes, settings) {
  const { bytes, maxTopicCount } = estimateFitCost(sizes, settings);
  if (bytes <= MAX_BYTES) return;
  const advice =
    maxTopicCount >= 2 ? `Use at most ${formatCount(maxTopicCount)} topics, or` : 'To go on,';
  throw new UserError(
    `This fit would need about ${formatGigabytes(bytes)} of memory, and the limit is ` +
      `${formatGigabytes(MAX_BYTES)}. ${advice} fit a sample of the rows.`,
  );
}
