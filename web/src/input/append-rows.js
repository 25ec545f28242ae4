// Appends the rows of a later export to a table, with the table's layout.
import { UserError } from '../shared/errors.js';
import { formatList, quoteText } from '../shared/wording/input.js';
import { isMissing } from './cells.js';
import { getColumnKeys, joinTables } from './join-tables.js';
import { findColumnIndex } from './layout.js';
import { parseNumericRating } from './rating-numbers.js';
import { extractPredictionInputs, extractReviews } from './reviews.js';

/** @import {Layout, Reviews, Table} from './types.js' */

/** A misread format leaves most dates unread; fewer than this are stray cells. */
const MAX_UNREAD_DATE_FRACTION = 0.25;

/**
 * Throws a UserError if `added` has other columns, scales or dates than `layout` describes.
 * @param {Table} table
 * @param {Layout} layout
 * @param {Table} added
 * @returns {{table: Table, reviews: Reviews, skippedRowCount: number}} `reviews` are those of the
 *   appended rows, with `rows` indexing the joined table
 */
export function appendRows(table, layout, added) {
  checkColumns(table, added);
  const newRows = findNewRows(table, added);
  const joined = joinTables([table, selectTableRows(added, newRows)]);
  const firstRow = table.rows.length;
  const appended = selectTableRows(
    joined,
    newRows.map((_, index) => firstRow + index),
  );
  extractPredictionInputs(appended, layout); // Throws for a rating that is off its scale.
  checkSteps(appended, layout);
  const reviews = extractReviews(appended, layout);
  checkDates(appended, layout, reviews);
  return {
    table: { ...joined, sheets: [] },
    reviews: {
      ...reviews,
      rows: reviews.rows.map((row) => firstRow + row),
      skipped: reviews.skipped.map(({ reason, rows }) => ({
        reason,
        rows: rows.map((row) => firstRow + row),
      })),
    },
    skippedRowCount: added.rows.length - newRows.length,
  };
}

/** @type {(table: Table, added: Table) => void} */
function checkColumns(table, added) {
  /** @type {(verb: string, first: Table, second: Table) => string[]} */
  function describeSurplus(verb, first, second) {
    const [firstKeys, secondKeys] = [first, second].map(getColumnKeys);
    const names = first.columns.filter(
      (_, i) => firstKeys[i] && !secondKeys.includes(firstKeys[i]),
    );
    return names.length > 0 ? [`${verb} ${formatList(names.map(quoteText))}`] : [];
  }
  const differences = [
    ...describeSurplus('lacks', table, added),
    ...describeSurplus('also has', added, table),
  ];
  if (differences.length > 0) {
    throw new UserError(`It needs the project's columns, but ${differences.join(', and ')}.`);
  }
}

/**
 * The multiset difference: a row that `added` has three times and `table` once is new twice.
 * @param {Table} table
 * @param {Table} added
 * @returns {number[]} ascending indices into `added.rows`
 */
function findNewRows(table, added) {
  const keys = getColumnKeys(table).filter(Boolean);
  const [getKey, getAddedKey] = [table, added].map(getColumnKeys).map((ownKeys) => {
    const indices = keys.map((key) => ownKeys.indexOf(key));
    return (/** @type {string[]} */ cells) => JSON.stringify(indices.map((index) => cells[index]));
  });
  const rowsByKey = Map.groupBy(added.rows.keys(), (row) => getAddedKey(added.rows[row]));
  for (const cells of table.rows) rowsByKey.get(getKey(cells))?.shift();
  return [...rowsByKey.values()].flat().sort((a, b) => a - b);
}

/**
 * @param {Table} table
 * @param {number[]} rows ascending
 * @returns {Table}
 */
function selectTableRows(table, rows) {
  const overlongRows = new Set(table.overlongRows);
  return {
    ...table,
    rows: rows.map((row) => table.rows[row]),
    rowNumbers: Uint32Array.from(rows, (row) => table.rowNumbers[row]),
    overlongRows: rows.flatMap((row, index) => (overlongRows.has(row) ? index : [])),
    sources: table.sources.map(({ name, firstRow }) => ({
      name,
      firstRow: rows.findLastIndex((row) => row < firstRow) + 1,
    })),
  };
}

/**
 * Throws for a rating between two steps, such as half a star, which would otherwise be rounded.
 * @type {(table: Table, layout: Layout) => void}
 */
function checkSteps(table, { ratings }) {
  // A scale with a fractional step may already round its ratings.
  for (const { column, min, max, step } of ratings.filter(({ step }) => step === 1)) {
    const index = findColumnIndex(table, column);
    const row = table.rows.findIndex((cells) => {
      const rating = parseNumericRating(cells[index]);
      return rating && !rating.outOf && max - min <= 10 && !Number.isInteger(rating.value - min);
    });
    if (row < 0) continue;
    throw new UserError(
      `Row ${table.rowNumbers[row]} has ${quoteText(table.rows[row][index])} under ${quoteText(column)}, ` +
        `but the project's scale is ${min} to ${max} in steps of ${step}.`,
    );
  }
}

/** @type {(table: Table, layout: Layout, reviews: Reviews) => void} */
function checkDates(table, { date }, { rows, days }) {
  if (!date || !days) return;
  const index = findColumnIndex(table, date.column);
  const unreadRows = rows.filter(
    (row, review) => Number.isNaN(days[review]) && !isMissing(table.rows[row][index]),
  );
  if (unreadRows.length <= MAX_UNREAD_DATE_FRACTION * rows.length) return;
  const [row] = unreadRows;
  throw new UserError(
    `Row ${table.rowNumbers[row]} has ${quoteText(table.rows[row][index])} under ${quoteText(date.column)}, ` +
      "which is not a date in the project's format.",
  );
}
