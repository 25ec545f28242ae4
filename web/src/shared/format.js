/** @import {Scale} from '../input/types.js' */

const MISSING_VALUE = '–';

/** @param {number} value */
export const formatCount = (value) => Math.round(value).toLocaleString('en');

/**
 * @param {number} value
 * @param {string} noun in the singular
 */
export const formatCountWithNoun = (value, noun) =>
  `${formatCount(value)} ${noun}${value === 1 ? '' : 's'}`;

/** @param {number} share a fraction in [0, 1] */
export const formatPercent = (share) =>
  Number.isFinite(share)
    ? `${(share * 100).toFixed(share > 0 && share < 0.03 ? 1 : 0)}%`
    : MISSING_VALUE;

/**
 * Formats a mean or predicted rating. The wider the range of `scale`, the fewer the decimals.
 * @param {number} value
 * @param {Scale} scale
 */
export function formatRating(value, { min, max }) {
  if (!Number.isFinite(value)) return MISSING_VALUE;
  if (max - min <= 1) return value.toFixed(2);
  return value.toFixed(max - min > 20 ? 0 : 1);
}

/**
 * Formats a mean rating's margin of error. A positive `value` is never rounded to 0.
 * @param {number} value
 * @param {Scale} scale
 */
export function formatRatingMargin(value, scale) {
  const text = formatRating(value, scale);
  return Number(text) === 0 && value > 0 ? value.toPrecision(1) : text;
}

/**
 * Formats an impact, which needs one more decimal than a mean rating.
 * @param {number} value
 * @param {Scale} scale
 */
export function formatPoints(value, { min, max }) {
  if (!Number.isFinite(value)) return MISSING_VALUE;
  return value.toFixed(max - min <= 1 ? 3 : max - min > 20 ? 1 : 2);
}

/** With its sign, unless it rounds to 0. @type {(value: number, scale: Scale) => string} */
export function formatImpact(value, scale) {
  const text = formatPoints(Math.abs(value), scale);
  return Number(text) > 0 ? `${value < 0 ? '−' : '+'}${text}` : text;
}

/** An impact's margin of error, never rounded to 0. @type {(margin: number, scale: Scale) => string} */
export function formatPointsMargin(margin, scale) {
  const text = formatPoints(margin, scale);
  return Number(text) === 0 && margin > 0 ? text.replace(/0$/, '1') : text;
}

/** @param {number} bytes */
export const formatGigabytes = (bytes) => `${(bytes / 1e9).toFixed(1)} GB`;

/** @param {number} seconds */
export const formatDuration = (seconds) =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

/**
 * Formats a column name as a heading: "seat_comfort" becomes "Seat comfort".
 * @param {string} column
 */
export const formatHeading = (column) =>
  column.replaceAll('_', ' ').replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/**
 * Rounds to four decimals, which is enough for any export and hides floating-point error.
 * @param {number} value
 */
export const roundForOutput = (value) => Math.round(value * 1e4) / 1e4;
