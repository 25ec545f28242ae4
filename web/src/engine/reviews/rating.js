import { scoreToRating } from '../../shared/scale.js';

/**
 * Returns a review's rating on the user's scale, or NaN if it is unrated.
 * @param {import('../types.js').Dataset} dataset
 * @param {number} review
 * @param {number} rating
 */
export function getRating({ layout, reviews }, review, rating) {
  const score = reviews.scores[review * layout.ratings.length + rating];
  return score < 0 ? NaN : scoreToRating(layout.ratings[rating], score);
}
