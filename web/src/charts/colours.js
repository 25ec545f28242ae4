/** @import {Scale} from '../input/types.js' */

/** Mid-tones, legible in both themes, with no blue or orange. A topic's colour is shown with its number. */
const TOPIC_COLOURS = [
  '#22998b',
  '#9966cc',
  '#bba011',
  '#dd5577',
  '#77aa33',
  '#8a6a55',
  '#dd77cc',
  '#6f7788',
  '#3fbf7f',
  '#a03060',
];

/** Orange and blue are distinguishable under every common colour vision deficiency. */
export const NEGATIVE_COLOUR = '#e8731a';
export const POSITIVE_COLOUR = '#2f7fd8';
export const ACCENT_COLOUR = '#22998b';
export const MUTED_COLOUR = '#8a90a0';

/** @param {number} index */
export const getTopicColour = (index) => TOPIC_COLOURS[index % TOPIC_COLOURS.length];

/**
 * A translucent background for `value`: transparent at `midpoint`, strongest at `min` and `max`.
 * @param {number} value
 * @param {Scale} scale
 * @param {number} [midpoint]
 */
export function getRatingTint(value, { min, max }, midpoint = (min + max) / 2) {
  const span = value < midpoint ? midpoint - min : max - midpoint;
  return getTint((value - midpoint) / Math.max(span, (max - min) / 4));
}

/** @param {number} strength from -1 (worst) to 1 (best), and clamped; NaN is transparent */
export const getTint = (strength) =>
  strength
    ? `color-mix(in srgb, ${strength < 0 ? NEGATIVE_COLOUR : POSITIVE_COLOUR} ${Math.round(Math.min(1, Math.abs(strength)) * 62)}%, transparent)`
    : 'transparent';
