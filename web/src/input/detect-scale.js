import { greatest, rollups, sum } from 'd3-array';
import { parseConvertedRating, parseNumericRating } from './rating-numbers.js';
import { getMaxScore, MAX_SCORE_LIMIT } from '../shared/scale.js';
import { MISSING_VALUE_CODES } from './scores.js';

/** @import { DateNotation, Scale } from './types.js' */
/** @typedef {import('./rating-numbers.js').NumericRating & {count: number}} RatingCount */
/** @typedef {{scale: Omit<Scale, 'column'>, caveat?: string}} ScaleEstimate */

const CANDIDATE_STEPS = [1, 0.5, 0.25, 0.2, 0.1, 0.05, 0.02, 0.01];
/**
 * The number of ratings from which the observed maximum is trusted: a maximum of up to 3 (short),
 * or from 4 to 7 (long).
 */
const MIN_COUNT_FOR_SHORT_SCALE = 20;
const MIN_COUNT_FOR_LONG_SCALE = 100;
const MAX_OUTLIER_SHARE = 0.03;
const RANGE_IN_NAME =
  /(?<![\d.])(-?\d{1,2}) ?(?:-|–|to|bis|à|a|~|〜|\.\.) ?\+?(\d{1,3}|10{3,})(?!\d)|(?:out of|\/) ?(\d{1,3}|10{3,})(?!\d)/i;
const ANCHOR_IN_NAME =
  /(?<![\d.])(\d\d?) ?(?:[=:(–-]|(?:is|being|means|ist|es|est) ) ?(?:the )?["“]?(\p{L}[\p{L}\p{M} '’]*)/gu;

/**
 * Parses the cells that are numbers.
 * @param {[cell: string, count: number][]} counts
 * @param {DateNotation} [dateNotation]
 * @returns {RatingCount[]}
 */
export const listRatingCounts = (counts, dateNotation) =>
  counts.flatMap(([cell, count]) => {
    const rating = parseConvertedRating(cell, dateNotation) ?? parseNumericRating(cell);
    return rating ? [{ ...rating, count }] : [];
  });

/**
 * The points of a scale that a column name explains, as in "(1 = Very good, 5 = Very poor)".
 * @param {string} name
 */
export const listAnchors = (name) =>
  [...name.normalize('NFKC').matchAll(ANCHOR_IN_NAME)].map(([, value, label]) => ({
    value: Number(value),
    label: label.trim().replace(/ (?:and|to|und|bis|et|à|y|e|a)$/i, ''),
  }));

/** @param {RatingCount[]} ratingCounts */
const sumCounts = (ratingCounts) => sum(ratingCounts, ({ count }) => count);

/**
 * Infers the most likely scale of a column's numbers.
 * @param {RatingCount[]} ratingCounts
 * @param {string} name which may state the scale: "Rating (1-10)"
 * @returns {ScaleEstimate | null} null if no scale is stated, and none within ±100 fits
 */
export function detectNumericScale(ratingCounts, name) {
  if (ratingCounts.length === 0) return null;
  // Of several maxima in common use, the greatest loses no precision.
  const maxima = rollups(ratingCounts, sumCounts, ({ outOf }) => outOf);
  const maxInCells = greatest(
    maxima.filter(([outOf]) => outOf),
    ([outOf = 0, count]) => (count >= 0.1 * sumCounts(ratingCounts) ? outOf : -1 / count),
  )?.[0];
  const inliers = removeOutliers(
    ratingCounts.filter(({ outOf }) => !outOf || outOf === maxInCells),
  );
  const values = inliers.map(({ value }) => value).sort((a, b) => a - b);
  const [low, high] = [values[0], values[values.length - 1]];

  const anchorValues = listAnchors(name).map(({ value }) => value);
  const anchorRange = `${Math.min(...anchorValues)}-${Math.max(...anchorValues)}`;
  const [, from, to, outOf] =
    RANGE_IN_NAME.exec(anchorValues.length > 1 ? `${name} ${anchorRange}` : name) ?? [];
  const maxInName = Number(to ?? outOf);
  const declaredMax = maxInCells ?? (maxInName >= high ? maxInName : undefined);
  const max = declaredMax ?? inferMax(values, sumCounts(inliers), name);
  if (!((declaredMax || max <= 100) && low >= -100)) return null;

  const min = from && declaredMax === maxInName ? Number(from) : inferMin(values, max, name);
  if (min >= max) return null;
  const step = inferStep(
    values.filter((value) => value >= min && value <= max),
    min,
    max,
  );
  const scale = { min, max, step };

  const countBetween = (/** @type {number} */ lower, /** @type {number} */ upper) =>
    sumCounts(inliers.filter(({ value }) => value >= lower && value <= upper));
  if (min === 0 && max >= 7 && countBetween(0, 0) > 3 * countBetween(step, max / 5) + 2) {
    return { scale, caveat: 'if its many zeros mean "not rated", raise the lowest value' };
  }
  const isConventional =
    high === max ? [1, 5, 10, 100].includes(max) : high > 0.85 * max && max > 10;
  return declaredMax || isConventional
    ? { scale }
    : { scale, caveat: `its values run from ${Math.max(low, min)} to ${high}` };
}

/**
 * Removes missing-value codes such as 99, and rare typos such as 55.
 * @param {RatingCount[]} ratingCounts
 */
function removeOutliers(ratingCounts) {
  const withoutCodes = ratingCounts.filter(
    ({ value }) => Math.abs(value) <= 1 || !MISSING_VALUE_CODES.has(value),
  );
  const isShort =
    withoutCodes.length > 0 && withoutCodes.every(({ value }) => value <= 10 && value >= -5);
  const inliers = isShort ? withoutCodes : ratingCounts;
  for (const max of [5, 10, 100]) {
    const outliers = inliers.filter(({ value }) => Math.abs(value) > max);
    const isTypo =
      sumCounts(outliers) === 1 &&
      sumCounts(inliers) >= 10 &&
      Math.abs(outliers[0].value) > 2 * max;
    const isRare =
      outliers.length <= 3 && sumCounts(outliers) <= MAX_OUTLIER_SHARE * sumCounts(inliers);
    if (isTypo || isRare) return inliers.filter((ratingCount) => !outliers.includes(ratingCount));
  }
  return inliers;
}

/**
 * Whether the negative values are ratings rather than missing-value codes.
 * @param {number[]} values ascending
 */
const isBipolar = (values) => values[0] < 0 && -values[0] >= values[values.length - 1] - 1;

/**
 * @param {number[]} values ascending
 * @param {number} count
 * @param {string} name
 */
function inferMax(values, count, name) {
  const [low, high] = [values[0], values[values.length - 1]];
  if (isBipolar(values)) return Math.ceil(Math.max(-low, high));
  if (high <= 1 && low < 1) return 1;
  if (high <= 7 && values.every(Number.isInteger) && !/star|stern|étoile|星/i.test(name)) {
    // A column of only 1 and 2 is more often a set of the worst reviews than a two-point scale.
    const isShort = low === 0 || high === 3 || /label|polarity|class/i.test(name);
    const shortScaleCount = isShort ? MIN_COUNT_FOR_SHORT_SCALE : Infinity;
    const minCount = high <= 3 ? shortScaleCount : MIN_COUNT_FOR_LONG_SCALE;
    if (low <= 1 && high > 1 && count >= minCount) return high;
    if (high > 5) return 7;
  }
  if (high === 50 && values.every((value) => value % 5 === 0)) return 50;
  return [5, 10, 20, 100].find((max) => high <= max) ?? Infinity;
}

/**
 * @param {number[]} values ascending
 * @param {number} max
 * @param {string} name
 */
function inferMin(values, max, name) {
  if (isBipolar(values)) return -max;
  if (max === 1) return 0;
  if (max > 10) {
    const fifth = max / 5;
    return max >= 50 && values.every((value) => value > 0 && value % fifth === 0) ? fifth : 0;
  }
  const minPositive = values.find((value) => value > 0) ?? 1;
  if (max === 5) return minPositive >= 1 ? 1 : minPositive === 0.5 ? 0.5 : 0;
  if (values.includes(0) || (max === 10 && /\bnps\b|likely.*recommend/i.test(name))) return 0;
  return minPositive >= 1 ? 1 : 0;
}

/**
 * The largest step of which every value is a multiple; otherwise, the smallest that the model
 * allows.
 * @param {number[]} values
 * @param {number} min
 * @param {number} max
 */
export function inferStep(values, min, max) {
  const wideSteps = max >= 50 && values.length > 2 ? [25, 20, 10] : [];
  const allowedSteps = [...wideSteps, ...CANDIDATE_STEPS].filter(
    (step) => getMaxScore({ min, max, step }) <= MAX_SCORE_LIMIT && isOnStep(max - min, step),
  );
  const isExactStep = (/** @type {number} */ step) =>
    values.every((value) => isOnStep(value - min, step));
  return allowedSteps.find(isExactStep) ?? allowedSteps.at(-1) ?? (max - min) / MAX_SCORE_LIMIT;
}

/**
 * @param {number} distance
 * @param {number} step
 */
export const isOnStep = (distance, step) =>
  Math.abs(distance / step - Math.round(distance / step)) < 1e-6;
