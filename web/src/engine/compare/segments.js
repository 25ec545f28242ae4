// Partitions of the reviews, in the form that the core takes. An id of -1 excludes a review.

/** @import {Segments} from '#core' */

/**
 * @param {import('../../input/types.js').Categories} categories
 * @returns {Segments}
 */
export const toSegments = ({ names, ids }) => ({ ids, count: names.length });

/**
 * @param {number} reviewCount
 * @returns {Segments}
 */
export const createSingleSegment = (reviewCount) => ({
  ids: new Int32Array(reviewCount),
  count: 1,
});

/**
 * Excludes every review that is not among `reviews`.
 * @param {Segments} segments
 * @param {Uint32Array} reviews
 * @returns {Segments}
 */
export function restrictSegments({ ids, count }, reviews) {
  const restrictedIds = new Int32Array(ids.length).fill(-1);
  for (const review of reviews) restrictedIds[review] = ids[review];
  return { ids: restrictedIds, count };
}

/**
 * Keeps the segments `keptIds`, renumbered in that order.
 * @param {Segments} segments
 * @param {number[]} keptIds
 * @returns {Segments}
 */
export function selectSegments({ ids, count }, keptIds) {
  const newIds = new Int32Array(count).fill(-1);
  keptIds.forEach((id, newId) => (newIds[id] = newId));
  return { ids: ids.map((id) => newIds[id] ?? -1), count: keptIds.length };
}

/**
 * The number of reviews in each segment.
 * @param {Segments} segments
 */
export function countSegmentReviews({ ids, count }) {
  const counts = new Uint32Array(count);
  for (const id of ids) if (id >= 0) counts[id]++;
  return counts;
}
