// Splits a corpus into shards small enough to copy to a worker, and merges their forecasts.
import { sum } from 'd3-array';
import { getRaggedRow, getRow } from './core.js';

/** @import {Corpus, Forecasts, Matrix, Texts} from '#core' */

/** About 30,000 hotel reviews. Training on more would exceed a tab's memory beside the dataset. */
const SHARD_TOKEN_COUNT = 6_000_000;
/** Exceeds every hash, so that unrated reviews sort last. */
const UNRATED_KEY_OFFSET = 2 ** 32;
/** Odd, so that distinct duplicate groups have distinct hashes. */
const HASH_MULTIPLIER = 0x9e3779b1;

/**
 * Returns the review indices of shards of about `shardTokenCount` tokens. The first shard, on which
 * the forecaster trains, is an unbiased sample of the rated reviews. Rated duplicates share a shard.
 * @param {Corpus} corpus
 * @param {Uint32Array} duplicateGroupIds
 * @param {number} [shardTokenCount]
 */
export function partitionIntoShards(
  { surfaceTokens, ratings: { scores, maxScores } },
  duplicateGroupIds,
  shardTokenCount = SHARD_TOKEN_COUNT,
) {
  if (surfaceTokens.wordIds.length <= shardTokenCount) {
    return [Uint32Array.from(duplicateGroupIds.keys())];
  }
  const keys = Float64Array.from(duplicateGroupIds, (groupId, review) => {
    const reviewScores = scores.subarray(
      review * maxScores.length,
      (review + 1) * maxScores.length,
    );
    return (
      (Math.imul(groupId, HASH_MULTIPLIER) >>> 0) +
      (reviewScores.some((score) => score >= 0) ? 0 : UNRATED_KEY_OFFSET)
    );
  });
  const order = Uint32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b]);
  const starts = [0];
  let tokenCount = 0;
  order.forEach((review, position) => {
    if (tokenCount >= shardTokenCount && keys[review] !== keys[order[position - 1]]) {
      starts.push(position);
      tokenCount = 0;
    }
    tokenCount += getRaggedRow(surfaceTokens, review).length;
  });
  return starts.map((start, index) => order.slice(start, starts[index + 1]).sort());
}

/**
 * @param {Corpus} corpus
 * @param {Uint32Array} reviews
 * @returns {Corpus}
 */
export function selectReviews(
  { terms, surfaceTokens, boundaries, negationFlags, ratings: { scores, maxScores } },
  reviews,
) {
  /** @type {(texts: Texts) => Texts} */
  const selectTexts = ({ offsets, wordIds, vocabularySize }) => {
    const selectedOffsets = new Uint32Array(reviews.length + 1);
    reviews.forEach(
      (review, i) =>
        (selectedOffsets[i + 1] = selectedOffsets[i] + offsets[review + 1] - offsets[review]),
    );
    return {
      offsets: selectedOffsets,
      wordIds: gatherRows(wordIds, reviews, (review) => offsets[review]),
      vocabularySize,
    };
  };
  return {
    terms: selectTexts(terms),
    surfaceTokens: selectTexts(surfaceTokens),
    boundaries: gatherRows(boundaries, reviews, (review) => surfaceTokens.offsets[review]),
    negationFlags: gatherRows(negationFlags, reviews, (review) => surfaceTokens.offsets[review]),
    ratings: {
      maxScores,
      scores: gatherRows(scores, reviews, (review) => review * maxScores.length),
    },
  };
}

/**
 * @template {Uint8Array | Int16Array | Uint32Array} Values
 * @param {Values} values
 * @param {Uint32Array} reviews
 * @param {(review: number) => number} getOffset
 */
function gatherRows(values, reviews, getOffset) {
  const size = sum(reviews, (review) => getOffset(review + 1) - getOffset(review));
  const gathered = /** @type {Values} */ (values.slice(0, size));
  let position = 0;
  for (const review of reviews) {
    const row = values.subarray(getOffset(review), getOffset(review + 1));
    gathered.set(row, position);
    position += row.length;
  }
  return gathered;
}

/**
 * Merges the shards' forecasts into the corpus's review order.
 * @param {Uint32Array[]} shards
 * @param {Forecasts[]} shardForecasts
 * @returns {Forecasts}
 */
export function mergeShardForecasts(shards, shardForecasts) {
  const rowCount = sum(shards, (reviews) => reviews.length);
  /** @type {(copy: (forecasts: Forecasts, row: number, review: number) => void) => void} */
  const forEachReview = (copy) =>
    shards.forEach((reviews, i) =>
      reviews.forEach((review, row) => copy(shardForecasts[i], row, review)),
    );

  /** @type {(mode: 'fromText' | 'withOthers') => Matrix[]} */
  const mergeDistributions = (mode) =>
    shardForecasts[0][mode].map(({ columnCount }, rating) => {
      const values = new Float32Array(rowCount * columnCount);
      forEachReview((forecasts, row, review) =>
        values.set(getRow(forecasts[mode][rating], row), review * columnCount),
      );
      return { rowCount, columnCount, values };
    });
  const knownWordCounts = new Uint32Array(rowCount);
  forEachReview(
    (forecasts, row, review) => (knownWordCounts[review] = forecasts.knownWordCounts[row]),
  );
  return {
    fromText: mergeDistributions('fromText'),
    withOthers: mergeDistributions('withOthers'),
    knownWordCounts,
  };
}
