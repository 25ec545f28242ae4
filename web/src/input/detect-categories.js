import { greatest } from 'd3-array';
import { isRatingWord } from './rating-words.js';
import { computeCorrelationRatio, computeShare } from './aggregate.js';

/** @import { ColumnProfile } from './profile.js' */

const GROUP_PRIORITIES = /** @type {const} */ ([
  ['group', 6],
  ['subject', 4],
  ['title', 4],
  ['category', 2],
]);
const MAX_GROUP_NAME_WORDS = 25;
const MAX_UNNAMED_GROUPS = 50;
/** Such as "2 nights". */
const QUANTITY = /^\d+ \p{Ll}/u;

/**
 * Detects the author column. An ID is preferred to a name, which may not be unique.
 * @param {ColumnProfile[]} columns
 */
export function detectAuthor(columns) {
  const candidates = columns.filter((column) => {
    if (
      column.hasNameHint('notAuthor') ||
      column.hasNameHint('reply') ||
      column.meanWordCount > 6
    ) {
      return false;
    }
    const isNamed = column.hasNameHint('author') && column.question.split(' ').length <= 4;
    const isEmail = computeShare(column.probeCells, (cell) => /^\S+@\S+\.\w+$/.test(cell)) > 0.8;
    // A column called just "name" whose values repeat holds product names.
    const minDistinctCount = /^name$/i.test(column.name) ? 0.5 * column.cells.length : 1;
    return (isNamed || isEmail) && column.distinctCount > minDistinctCount;
  });
  return greatest(candidates, (column) => column.filledShare + Number(column.hasNameHint('id')));
}

/**
 * Detects the grouping column: the reviewed item, or else its category.
 * @param {ColumnProfile[]} columns
 * @param {number[] | null} mainScores the overall rating's score in each sampled row, or NaN
 */
export function detectGroup(columns, mainScores) {
  const candidates = columns.filter(
    (column) => isGroupCandidate(column) && !(mainScores && isStockTitle(column, mainScores)),
  );
  return greatest(candidates, (column) => {
    const priority = GROUP_PRIORITIES.find(([hint]) => column.hasNameHint(hint))?.[1] ?? 0;
    const isCode =
      column.hasNameHint('id') ||
      (column.hasNameHint('notText') && !/name|title/i.test(column.name));
    return (
      priority +
      column.filledShare -
      (isCode ? 0.5 : 0) -
      column.distinctCount / column.cells.length
    );
  });
}

/** @param {ColumnProfile} column */
function isGroupCandidate(column) {
  const { distinctCount, cells, probeCells, filledShare, meanWordCount, valueKind } = column;
  if (
    distinctCount < 2 ||
    filledShare < 0.3 ||
    meanWordCount > MAX_GROUP_NAME_WORDS ||
    column.hasNameHint('reply')
  ) {
    return false;
  }
  if (column.hasNameHint('group')) return true;
  if (
    column.hasNameHint('rating') ||
    ['date', 'code', 'list'].includes(valueKind) ||
    computeShare(probeCells, (cell) => isRatingWord(cell) || QUANTITY.test(cell)) > 0.5
  ) {
    return false;
  }

  const hasWords = meanWordCount > 0.5;
  if (column.hasNameHint('subject') && (hasWords || column.hasNameHint('id'))) {
    return distinctCount <= 0.8 * cells.length;
  }
  const isLowCardinality = distinctCount <= MAX_UNNAMED_GROUPS || column.hasNameHint('title');
  return (
    distinctCount <= cells.length / 2 &&
    (column.hasNameHint('category') || (hasWords && isLowCardinality))
  );
}

/**
 * A site's stock titles, such as "Waste of money!", all but determine the rating. The titles of the
 * reviewed items do not.
 * @param {ColumnProfile} column
 * @param {number[]} scores
 */
function isStockTitle({ hasNameHint, sampledRows, index, distinctCount, cells }, scores) {
  if (!hasNameHint('title') || hasNameHint('subject') || distinctCount > cells.length / 4) {
    return false;
  }
  const titles = sampledRows.map((row) => row[index]);
  return computeCorrelationRatio(titles, scores) > 0.85;
}
