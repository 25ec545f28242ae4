/** @import { Scale, ScaleOptions } from '../input/types.js' */

/** The upper bound of `getMaxScore`. */
export const MAX_SCORE_LIMIT = 100;
export const NOT_RATED = -1;

/**
 * The maximum zero-based score: 4 on a scale of 1 to 5.
 * @param {Pick<Scale, 'min' | 'max' | 'step'>} scale
 */
export const getMaxScore = ({ min, max, step }) => Math.round((max - min) / step);

/**
 * Converts `score`, which may be fractional, to the user's scale. Rounded so that 0.1 · 3 is 0.3.
 * @param {Pick<Scale, 'min' | 'step'>} scale
 * @param {number} score
 */
export const scoreToRating = ({ min, step }, score) =>
  Math.round((min + score * step) * 1e12) / 1e12;

/**
 * @param {Record<string, ScaleOptions> | undefined} scales
 * @param {string} column
 * @returns {ScaleOptions}
 */
export const getScaleOptions = (scales, column) =>
  scales && Object.hasOwn(scales, column) ? scales[column] : {};

/**
 * Returns `scales` with `changes` merged into the options of `column`.
 * @param {Record<string, ScaleOptions> | undefined} scales
 * @param {string} column
 * @param {ScaleOptions} changes
 */
export const mergeScaleOptions = (scales, column, changes) => ({
  ...scales,
  [column]: { ...getScaleOptions(scales, column), ...changes },
});
