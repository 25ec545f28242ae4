import { core } from './core.js';
import { getRowSummary } from './row-summary.js';
import { getSourceSize } from './source.js';
import { buildTimeline } from './timeline.js';

/** @import {Dataset} from './types.js' */

const MAX_CELL_LENGTH = 2000;

/**
 * Selects rows by row-summary entry, by the score of one rating, or by a range of days. An empty
 * filter selects every row.
 * @typedef {object} RowFilter
 * @property {string} [summaryLabel]
 * @property {{rating: number, score: number}} [ratingScore]
 * @property {{from: number, to: number}} [days]
 */

/**
 * Summarizes a dataset for the Data view. Needs no fit.
 * @param {Dataset} dataset
 */
export function buildOverview({ source, table, layout, reviews, corpus }) {
  const summaries = core.summarizeRatings(corpus.ratings);
  return {
    rowSummary: getRowSummary(reviews).map(({ rows, ...entry }) => ({
      ...entry,
      count: rows.length,
    })),
    ratings: layout.ratings.map((scale, index) => ({ scale, ...summaries[index] })),
    timeline: reviews.days && buildTimeline(reviews.days),
    hasBytes: getSourceSize(source) > 0,
    sheets: table.sheets,
    sheet: table.sheet,
    headerRow: table.headerRow,
    encoding: table.encoding,
    questions: table.questions,
  };
}

/**
 * Returns a page of the file's raw rows.
 * @param {Dataset} dataset
 * @param {RowFilter} filter
 * @param {{start: number, size: number}} page
 */
export function getRowPage(dataset, filter, { start, size }) {
  const { table } = dataset;
  const matchingRows = filterRows(dataset, filter);
  return {
    columns: table.columns,
    totalCount: matchingRows.length,
    rows: Array.from(matchingRows.slice(start, start + size), (row) => ({
      rowNumber: table.rowNumbers[row],
      cells: table.rows[row].map((cell) =>
        cell.length > MAX_CELL_LENGTH ? `${cell.slice(0, MAX_CELL_LENGTH)}…` : cell,
      ),
    })),
  };
}

/**
 * @param {Dataset} dataset
 * @param {RowFilter} filter
 * @returns {Uint32Array | number[]}
 */
function filterRows({ table, layout, reviews }, { summaryLabel, ratingScore, days }) {
  if (summaryLabel)
    return getRowSummary(reviews).find(({ label }) => label === summaryLabel)?.rows ?? [];
  if (ratingScore) {
    return reviews.rows.filter(
      (_, review) =>
        reviews.scores[review * layout.ratings.length + ratingScore.rating] === ratingScore.score,
    );
  }
  if (days) {
    const getDay = (/** @type {number} */ review) => reviews.days?.[review] ?? NaN;
    return reviews.rows.filter(
      (_, review) => getDay(review) >= days.from && getDay(review) <= days.to,
    );
  }
  return table.rowNumbers.map((_, row) => row);
}
