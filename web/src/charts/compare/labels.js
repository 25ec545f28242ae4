/** @import {Topic} from '../../engine/topics.js' */

/** Distinct from the rating colours, since a larger topic share is neither good nor bad. */
export const ABOVE_BASELINE_COLOUR = '#7a5fe0';
export const BELOW_BASELINE_COLOUR = '#c9a227';

/** The approximate width of one character of chart text, in pixels. */
const CHARACTER_WIDTH = 7.2;

/** @param {Topic} topic */
export const formatTopicLabel = ({ index, name }) => `${index + 1} ${name}`;

/** @param {{name: string, isSmall: boolean}} group */
export const formatGroupLabel = ({ name, isSmall }) => (isSmall ? `* ${name}` : name);

/**
 * The width in pixels of a column of `labels`, at most `maxWidth`.
 * @param {string[]} labels
 * @param {number} maxWidth in pixels
 */
export const measureLabelColumn = (labels, maxWidth) =>
  Math.min(maxWidth, 14 + CHARACTER_WIDTH * Math.max(0, ...labels.map(countHalfWidthCharacters)));

/** CJK characters are full-width and count as two. @param {string} label */
const countHalfWidthCharacters = (label) => label.replace(/[\u2e80-\uffef]/g, '..').length;

/**
 * Plot text options that truncate a label at approximately `maxWidth` pixels.
 * @param {number} maxWidth
 */
export const getTruncationOptions = (maxWidth) =>
  /** @type {const} */ ({ lineWidth: maxWidth / 12, textOverflow: 'ellipsis' });

/**
 * @param {number} value
 * @param {number} decimals
 */
export function formatSigned(value, decimals) {
  if (!Number.isFinite(value)) return '–';
  const magnitude = Math.abs(value).toFixed(decimals);
  return Number(magnitude) === 0 ? magnitude : `${value < 0 ? '−' : '+'}${magnitude}`;
}

/**
 * The paper's mark for an effect: its sign if it is significant at 5%, else "o".
 * @param {import('#core').Effect} effect
 */
export const getSignificanceMark = ({ value, pValue }) =>
  pValue < 0.05 ? (value > 0 ? '+' : '−') : 'o';
