// Classifies a column by its values alone.
import { isDate, isRelativeDate, parseDayAndMonth } from '../shared/dates.js';
import { computeShare } from './aggregate.js';
import { parseAnswer } from './rating-words.js';

/**
 * - `number`: hardly any letters
 * - `date`: also one that is relative, or has no year
 * - `code`: URLs, email addresses or JSON
 * - `template`: one short phrase around a number, as in "3 people found this helpful"
 * - `list`: combinations of a few options, as from tags or "select all that apply"
 * - `name`: capitalized throughout and free of judgement, as are people, places and the titles of items
 * - `words`: anything else
 * @typedef {'number' | 'date' | 'code' | 'template' | 'list' | 'name' | 'words'} ValueKind
 */

const CODE = /^(?:https?:\/\/\S+$|\S+@\S+$|\[\s*['"{\]]|\{\s*['"])/;
const MAX_TEMPLATE_WORDS = 4;

/**
 * @param {string[]} cells non-empty
 * @param {number} meanWordCount
 * @returns {ValueKind}
 */
export function classifyValues(cells, meanWordCount) {
  // Sites write "a month ago" with no digit, so fewer relative dates suffice.
  if (computeShare(cells, isCalendarDate) >= 0.5 || computeShare(cells, isRelativeDate) >= 0.25) {
    return 'date';
  }
  if (meanWordCount <= 0.5) return 'number';
  if (computeShare(cells, (cell) => CODE.test(cell)) >= 0.5) return 'code';

  const distinctCells = [...new Set(cells)];
  const patterns = new Set(distinctCells.map((cell) => cell.replace(/\d+/g, '0')));
  if (
    meanWordCount <= MAX_TEMPLATE_WORDS &&
    computeShare(distinctCells, (cell) => /\d/.test(cell)) > 0.5 &&
    patterns.size <= 0.7 * distinctCells.length
  ) {
    return 'template';
  }
  const options = new Set([...patterns].flatMap((cell) => cell.split(/ ?[;,|、，] ?/)));
  const isPunctuated = computeShare(distinctCells, (cell) => /[.!?。！]$/.test(cell)) > 0.8;
  if (options.size < 0.6 * patterns.size && !isPunctuated) return 'list';
  const isName =
    computeShare(distinctCells, isTitleCase) > 0.9 &&
    computeShare(distinctCells, containsJudgement) < 0.2;
  return isName ? 'name' : 'words';
}

/** With or without a year. @param {string} cell */
const isCalendarDate = (cell) =>
  isDate(cell) || (cell.length < 16 && /\p{L}/u.test(cell) && parseDayAndMonth(cell));

/**
 * Articles and prepositions, which are short, may be in lower case.
 * @param {string} cell
 */
const isTitleCase = (cell) =>
  /\p{Lu}\p{Ll}/u.test(cell) && !/(?:^|\s)\p{Ll}{5}|\s\p{Ll}+[.!?]*$|[!?]$/u.test(cell);

/** As in the headline "Great Little Kettle". @param {string} cell */
const containsJudgement = (cell) =>
  cell.split(' ', 8).some((word) => word.length > 2 && parseAnswer(word)?.rank);
