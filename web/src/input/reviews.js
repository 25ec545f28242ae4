import { UserError } from '../shared/errors.js';
import { isEmptyText, isMissing } from './cells.js';
import { parseDate, stripTime } from '../shared/dates.js';
import { findColumnIndex } from './layout.js';
import { NAME_PATTERNS, normalizeColumnName } from './column-names.js';
import { createRowScoreParser, OFF_SCALE } from './scores.js';
import { NOT_RATED } from '../shared/scale.js';
import { describeColumns, quoteText } from '../shared/wording/input.js';

/** @import { Categories, Layout, Reviews, Table } from './types.js' */

/**
 * Extracts the rows that have a text or a rating, and records why each other row is skipped.
 * @param {Table} table
 * @param {Layout} layout
 * @returns {Reviews}
 */
export function extractReviews(table, layout) {
  const getColumnIndex = (/** @type {string} */ name) => findColumnIndex(table, name);
  const textColumns = layout.text.map(getColumnIndex);
  const ratings = layout.ratings.map((scale) => createRowScoreParser(scale, getColumnIndex));
  const overlongRows = new Set(table.overlongRows);
  const scores = new Int16Array(table.rows.length * ratings.length);
  /** @type {string[]} */
  const texts = [];
  /** @type {number[]} */
  const usedRows = [];
  /** @type {number[]} */
  const emptyRows = [];

  table.rows.forEach((cells, row) => {
    if (overlongRows.has(row)) return;
    let isRated = false;
    ratings.forEach((parseScore, rating) => {
      const score = Math.max(parseScore(cells), NOT_RATED);
      scores[usedRows.length * ratings.length + rating] = score;
      isRated ||= score !== NOT_RATED;
    });
    const text = joinTextCells(cells, textColumns);
    if (!text && !isRated) return emptyRows.push(row);
    usedRows.push(row);
    texts.push(text);
  });

  /** @param {string} name */
  const getColumnCells = (name) => {
    const index = getColumnIndex(name);
    return usedRows.map((row) => table.rows[row][index]);
  };
  return {
    rows: Uint32Array.from(usedRows),
    texts,
    scores: scores.slice(0, usedRows.length * ratings.length),
    groups: layout.group === null ? null : encodeGroups(getColumnCells(layout.group)),
    authors: layout.author === null ? null : encodeCategories(getColumnCells(layout.author)),
    days: layout.date && parseDateColumn(getColumnCells(layout.date.column), layout.date.format),
    skipped: [
      { reason: 'No text and no rating', rows: emptyRows },
      { reason: 'More cells than the header', rows: table.overlongRows },
    ].filter(({ rows }) => rows.length > 0),
  };
}

/**
 * Extracts every row of `table`, using the `layout` of the file that the model was fitted to.
 * @param {Table} table
 * @param {Layout} layout
 * @returns {Pick<Reviews, 'texts' | 'scores'>}
 */
export function extractPredictionInputs(table, layout) {
  const textColumns = layout.text.map((name) => findColumnIndex(table, name));
  // New reviews may come without a title, but not without their text.
  const missingColumn = layout.text.find(
    (name, position) =>
      textColumns[position] < 0 &&
      (position === textColumns.length - 1 || !NAME_PATTERNS.title.test(normalizeColumnName(name))),
  );
  if (missingColumn !== undefined) {
    throw new UserError(
      `The model reads the text column ${quoteText(missingColumn)}, which this file lacks. ${describeColumns(table.columns)}`,
    );
  }
  if (table.overlongRows.length > 0) {
    throw new UserError(
      `Row ${table.rowNumbers[table.overlongRows[0]]} has more cells than the header. Put quotes around any cell that holds the separator.`,
    );
  }
  const scores = new Int16Array(table.rows.length * layout.ratings.length).fill(NOT_RATED);
  layout.ratings.forEach((scale, rating) => {
    const index = findColumnIndex(table, scale.column);
    if (index < 0) return;
    const parseScore = createRowScoreParser(scale, (name) => findColumnIndex(table, name));
    table.rows.forEach((cells, row) => {
      const score = parseScore(cells);
      if (score === OFF_SCALE) {
        throw new UserError(
          `Row ${table.rowNumbers[row]} has ${quoteText(cells[index])} under ${quoteText(table.columns[index])}, which is ` +
            `not on the model's scale of ${scale.min} to ${scale.max}. Correct it, or leave the cell empty.`,
        );
      }
      scores[row * layout.ratings.length + rating] = score;
    });
  });
  const presentColumns = textColumns.filter((index) => index >= 0);
  return { texts: table.rows.map((cells) => joinTextCells(cells, presentColumns)), scores };
}

/**
 * @param {string[]} cells
 * @param {number[]} columns
 */
function joinTextCells(cells, columns) {
  let text = '';
  for (const column of columns) {
    if (!isEmptyText(cells[column])) text = text ? `${text}\n${cells[column]}` : cells[column];
  }
  return text;
}

/**
 * Normalizes case, whitespace, apostrophes, dashes and a final period.
 * @param {string} name
 */
const toGroupKey = (name) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[‐–—]/g, '-')
    .replace(/\.$/, '');

/**
 * Dictionary-encodes `cells`, merging variant spellings of a group under the first one seen.
 * @param {string[]} cells
 * @returns {Categories}
 */
export function encodeGroups(cells) {
  const variants = encodeCategories(cells);
  /** @type {Map<string, number>} */
  const idsByKey = new Map();
  /** @type {string[]} */
  const names = [];
  const groups = variants.names.map((name) => {
    const key = toGroupKey(name);
    if (!idsByKey.has(key)) idsByKey.set(key, names.push(name) - 1);
    return /** @type {number} */ (idsByKey.get(key));
  });
  return { names, ids: variants.ids.map((id) => (id < 0 ? id : groups[id])) };
}

/**
 * Dictionary-encodes `cells`. A missing value gets the ID -1.
 * @param {string[]} cells
 * @returns {Categories}
 */
export function encodeCategories(cells) {
  /** @type {Map<string, number>} */
  const idsByKey = new Map();
  const ids = new Int32Array(cells.length);
  cells.forEach((cell, review) => {
    let id = idsByKey.get(cell);
    // "NA" in a column of names is North America or Namibia.
    if (id === undefined && (cell === 'NA' || !isMissing(cell))) {
      idsByKey.set(cell, (id = idsByKey.size));
    }
    ids[review] = id ?? -1;
  });
  return { names: [...idsByKey.keys()].map((name) => name.normalize()), ids };
}

/**
 * @param {string[]} cells
 * @param {string} format
 */
function parseDateColumn(cells, format) {
  const { names, ids } = encodeCategories(cells.map(stripTime));
  const days = names.map((date) => parseDate(date, format));
  return new Float64Array(ids).map((id) => (id < 0 ? NaN : days[id]));
}
