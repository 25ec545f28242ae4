import { isUnrated } from './cells.js';
import { createLabelParser } from './label-scale.js';
import { parseConvertedRating, parseNumericRating } from './rating-numbers.js';
import { normalizeAnswer } from './rating-words.js';
import { getMaxScore, NOT_RATED } from '../shared/scale.js';

/** @import { Scale } from './types.js' */

export const OFF_SCALE = -2;

/** The sentinel values that survey tools and databases store for a missing answer. */
export const MISSING_VALUE_CODES = new Set([
  0, -1, -9, -77, -88, -98, -99, -999, 77, 88, 97, 98, 99, 999, 9999,
]);

const MAX_CACHE_SIZE = 10_000;

/**
 * @param {Omit<Scale, 'column'>} scale
 * @param {number} [defaultOutOf] the maximum of a number that states none
 * @returns {(cell: string) => number} the nearest score, NOT_RATED or OFF_SCALE
 */
export function createScoreParser(scale, defaultOutOf = scale.max) {
  const parseLabel = scale.labels && createLabelParser(scale.labels);
  const unratedKeys = new Set(scale.unratedLabels?.map(normalizeAnswer));
  const maxScore = getMaxScore(scale);

  /** @param {string} cell */
  function parseScore(cell) {
    if (unratedKeys.has(normalizeAnswer(cell))) return NOT_RATED;
    const labelScore = parseLabel?.(cell) ?? -1;
    if (labelScore >= 0) return labelScore;
    if (isUnrated(cell)) return NOT_RATED;
    const rating = parseConvertedRating(cell, scale.dateNotation) ?? parseNumericRating(cell);
    if (!rating) return OFF_SCALE;
    const outOf = rating.outOf ?? defaultOutOf;
    const value = outOf === scale.max ? rating.value : (rating.value * scale.max) / outOf;
    if (value < scale.min || value > scale.max) {
      return MISSING_VALUE_CODES.has(rating.value) ? NOT_RATED : OFF_SCALE;
    }
    const score = Math.min(Math.round((value - scale.min) / scale.step), maxScore);
    return scale.isReversed ? maxScore - score : score;
  }

  /** @type {Map<string, number>} */
  const cache = new Map();
  return (cell) => {
    let score = cache.get(cell);
    if (score === undefined) {
      score = parseScore(cell);
      if (cache.size < MAX_CACHE_SIZE) cache.set(cell, score);
    }
    return score;
  };
}

/**
 * @param {Scale} scale
 * @param {(column: string) => number} getColumnIndex
 * @returns {(row: string[]) => number} as `createScoreParser`
 */
export function createRowScoreParser(scale, getColumnIndex) {
  const index = getColumnIndex(scale.column);
  const parseScore = createScoreParser(scale);
  const { shortScale } = scale;
  if (!shortScale) return (row) => parseScore(row[index]);
  const keyIndex = getColumnIndex(shortScale.column);
  const parseShortScore = createScoreParser(scale, shortScale.max);
  return (row) =>
    (shortScale.values.includes(row[keyIndex]) ? parseShortScore : parseScore)(row[index]);
}
