import { getRating } from './rating.js';

/** Indexed by a mention's polarity + 1. */
export const POLARITY_NAMES = /** @type {const} */ (['complaint', undefined, 'praise']);

/**
 * What is shown beside a review's text. `rowNumber` is as a spreadsheet numbers the file; a missing
 * rating or day is NaN.
 * @param {import('../types.js').Dataset} dataset
 * @param {number} review
 */
export function describeReview(dataset, review) {
  const { table, layout, reviews } = dataset;
  const { groups, days } = reviews;
  return {
    review,
    rowNumber: table.rowNumbers[reviews.rows[review]],
    ratings: layout.ratings.map((_, ratingIndex) => getRating(dataset, review, ratingIndex)),
    group: groups?.names[groups.ids[review]],
    day: days?.[review] ?? NaN,
  };
}
