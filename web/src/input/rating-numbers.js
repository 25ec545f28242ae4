import { parseDayAndMonth } from '../shared/dates.js';
import { isRatingWord } from './rating-words.js';

const NUMBER = String.raw`([-+]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[-+]\d+)?)`;
const UNIT = String.raw`(?:stars?|points?|pts|bubbles?|sterne?n?|punkten?|étoiles?|estrell?as?|stell[ae]|sterren|звезд\p{L}*|[★⭐*]|つ星|颗星|星|点|分|점)`;
const OUT_OF = '(?:/|out of|of|von|sur|de|su|van|av|z|из)';
const LABEL = String.raw`\p{L}[\p{L}\p{M} '’,/-]{0,40}`;
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five'];

const NUMERIC_PATTERNS = [
  String.raw`(?:rated |rating:? |bewertet mit |note ?:? |[星★☆])?(?<value>${NUMBER}) ?${UNIT}?(?: ?${OUT_OF} ?(?<outOf>${NUMBER}) ?${UNIT}?)?(?: rating)?`,
  String.raw`(?<value>${NUMBER})(?: ?[-–=:.)] ?| \()(?<label>${LABEL})\)?`,
  String.raw`(?<label>${LABEL}) ?\((?<value>${NUMBER})\)`,
].map((pattern) => new RegExp(`^${pattern}$`, 'u'));
/** The label must be a verbal rating, or "Store 5" and "2 nights" would be ratings. */
const LABELED_PATTERNS = [
  String.raw`(?<answer>${LABEL}) ?[-–=:]? ?(?<value>\d\d?)`,
  String.raw`(?<value>\d\d?) ?(?<answer>${LABEL})`,
].map((pattern) => new RegExp(`^${pattern}$`, 'u'));
const MAX_FIRST = new RegExp(`^${NUMBER}(?:つ星のうち|点満点中|点中) ?${NUMBER}点?$`);
const PERCENT = new RegExp(`^${NUMBER} ?%$`);
/** Scrapers keep the CSS class of TripAdvisor's bubbles and Douban's stars. */
const SCRAPED_CLASS = /^(?:ui_bubble_rating )?(?:bubble_|allstar)(\d)(\d)\b.*/;
const STARS_LABEL = new RegExp(String.raw`(?<=[★⭐☆]\ufe0f?) ?[-–(]? ?${LABEL}\)?$`, 'u');
const GLYPHS = /^([★⭐🌟✭✮*]*)([½⯨⯪]?)([☆✩]*)$/u;

/** @typedef {{value: number, outOf?: number, label?: string}} NumericRating */

/** @param {string} text */
const toNumber = (text) => Number(text.replace(',', '.'));

/**
 * Parses a rating written with digits or stars: "4,0", "4/5", "5 - Excellent", "★★★½".
 * @param {string} cell
 * @returns {NumericRating | null}
 */
export function parseNumericRating(cell) {
  if (cell === '' || cell.length > 60) return null;
  const glyphs = GLYPHS.exec(cell.replace(STARS_LABEL, '').replace(/[\s\ufe0f]/g, ''));
  if (glyphs) {
    const value = [...glyphs[1]].length + (glyphs[2] ? 0.5 : 0);
    return glyphs[3] ? { value, outOf: Math.ceil(value) + glyphs[3].length } : { value };
  }
  const text = cell
    .replace(/ ?½/, '.5')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^'|^="|"$|\ufe0f/g, '')
    .replace(/^[−–]/, '-')
    .replace(SCRAPED_CLASS, '$1.$2')
    .replace(/\s+/g, ' ')
    .replace(
      /^(?:one|two|three|four|five)(?=$| stars?$)/,
      (word) => `${NUMBER_WORDS.indexOf(word) + 1}`,
    );

  for (const pattern of NUMERIC_PATTERNS) {
    const { value, outOf, label } = pattern.exec(text)?.groups ?? {};
    if (!value) continue;
    // "4-May" is a date, not 4 with a label.
    if (label && parseDayAndMonth(cell) && !isRatingWord(label)) return null;
    if (!outOf) return { value: toNumber(value), ...(label && { label: label.trim() }) };
    // A form that is not a quiz scores every response "0.00 / 0".
    return toNumber(outOf) > 0 ? { value: toNumber(value), outOf: toNumber(outOf) } : null;
  }
  for (const pattern of LABELED_PATTERNS) {
    const { answer, value } = pattern.exec(text)?.groups ?? {};
    if (answer && isRatingWord(answer)) return { value: Number(value), label: answer.trim() };
  }
  const maxFirst = MAX_FIRST.exec(text);
  if (maxFirst) return { value: toNumber(maxFirst[2]), outOf: toNumber(maxFirst[1]) };
  const percent = PERCENT.exec(text);
  return percent && { value: toNumber(percent[1]), outOf: 100 };
}

/**
 * Recovers a rating that a spreadsheet converted to a date. Of a fraction, the greater number is
 * the maximum, so the locale's order of day and month does not matter.
 * @param {string} cell
 * @param {import('./types.js').DateNotation} [notation]
 * @returns {NumericRating | null}
 */
export function parseConvertedRating(cell, notation = 'none') {
  const date = notation !== 'none' && parseDayAndMonth(cell);
  if (!date) return null;
  const { day, month } = date;
  if (notation === 'decimal') return day <= 10 && month < 10 ? { value: day + month / 10 } : null;
  const outOf = Math.max(day, month);
  return [5, 7, 10].includes(outOf) ? { value: Math.min(day, month), outOf } : null;
}
