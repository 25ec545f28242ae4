import { greatest, sum } from 'd3-array';
import { estimateWordCount, isUnrated } from './cells.js';
import { isDate } from '../shared/dates.js';
import { isKnownName } from './column-names.js';
import { parseNumericRating } from './rating-numbers.js';
import { areOnSameScale, isRatingWord } from './rating-words.js';
import { computeShare, countValues } from './aggregate.js';

const MAX_SEARCH_ROWS = 100;
const SAMPLE_ROW_COUNT = 200;
/** The number of metadata rows above a table, such as "Reviews, 40", that may resemble data. */
const MAX_PREAMBLE_VALUE_ROWS = 4;
const MAX_EXTRA_HEADER_ROWS = 2;

/** The cells that identify the last header row of Qualtrics and SurveyMonkey exports. */
export const SURVEY_HEADER_MARKER = /^(?:\{"ImportId".*|(?:Open-Ended )?Response)$/;

/** @typedef {'empty' | 'number' | 'date' | 'answer' | 'words'} CellKind */
/** @typedef {{column: number, dominantKind: CellKind, example: string}} TypedColumn */

/**
 * How a row compares with the data below it.
 * @typedef {object} RowProfile
 * @property {string[]} cells the non-empty cells
 * @property {number} knownNameCount cells that are common column names
 * @property {number} valueCount cells in typed columns that have their column's `dominantKind`
 * @property {number} labelCount cells in typed columns that hold free text
 */

/**
 * Finds the header: a row of free text above typed columns (numbers, dates or verbal ratings).
 * @param {import('./grid.js').Grid} grid
 * @param {number} [requestedIndex] the header index that the user requested; -1 for no header
 * @returns {{headerIndex: number, dataStart: number}} indices into `rows`; `headerIndex` is -1 if
 *   there is no header
 */
export function findHeader({ rows, rowNumbers }, requestedIndex) {
  const skippedCount = Math.max(requestedIndex ?? 0, 0);
  const sample = rows
    .slice(skippedCount, skippedCount + SAMPLE_ROW_COUNT)
    .map((row) => row.map((cell) => cell.trim()));
  const typedColumns = findTypedColumns(
    sample.slice(Math.min(MAX_SEARCH_ROWS, sample.length >> 1)),
  );
  const rowProfiles = sample.slice(0, MAX_SEARCH_ROWS).map((row) => profileRow(row, typedColumns));
  const headerIndex =
    requestedIndex ??
    findSurveyHeader(sample) ??
    (typedColumns.length > 0
      ? (findLastBlockHeader(rowProfiles, rowNumbers, typedColumns.length) ??
        findHeaderAboveValues(rowProfiles))
      : findHeaderAboveProse(rowProfiles));
  if (headerIndex < 0) return { headerIndex, dataStart: 0 };

  const followingRows = rowProfiles
    .slice(headerIndex - skippedCount + 1)
    .slice(0, MAX_EXTRA_HEADER_ROWS);
  let extraRowCount =
    1 + followingRows.findLastIndex(({ cells }) => cells.some((c) => SURVEY_HEADER_MARKER.test(c)));
  while (followingRows[extraRowCount] && isHeaderContinuation(followingRows[extraRowCount])) {
    extraRowCount++;
  }
  return { headerIndex, dataStart: headerIndex + 1 + extraRowCount };
}

/**
 * @param {string} [cell]
 * @returns {CellKind}
 */
function classifyCell(cell = '') {
  if (isUnrated(cell)) return 'empty';
  if (isDate(cell)) return 'date';
  if (/^[-+]?[\d.,]+$/.test(cell) || parseNumericRating(cell)) return 'number';
  return isRatingWord(cell) ? 'answer' : 'words';
}

/**
 * @param {string[][]} rows known to be data
 * @returns {TypedColumn[]} the columns that hold numbers, dates or verbal ratings
 */
function findTypedColumns(rows) {
  const typedColumns = [];
  const width = Math.max(...rows.map((row) => row.length));
  for (let column = 0; column < width; column++) {
    const kinds = rows.map((row) => classifyCell(row[column])).filter((kind) => kind !== 'empty');
    const dominantKind = greatest(countValues(kinds), ([, count]) => count)?.[0];
    if (dominantKind === 'words' || computeShare(kinds, (kind) => kind === dominantKind) <= 0.6) {
      continue;
    }
    const example = rows.find((row) => classifyCell(row[column]) === dominantKind)?.[column];
    if (dominantKind && example) typedColumns.push({ column, dominantKind, example });
  }
  return typedColumns;
}

/**
 * @param {string[]} row
 * @param {TypedColumn[]} typedColumns
 * @returns {RowProfile}
 */
function profileRow(row, typedColumns) {
  const cells = row.filter((cell) => !isUnrated(cell));
  const knownNameCount = cells.filter((cell) => isKnownName(cell) && !isSentence(cell)).length;
  const pairs = typedColumns.map((typedColumn) => [
    classifyCellInColumn(typedColumn, row[typedColumn.column]),
    typedColumn.dominantKind,
  ]);
  const valueCount = pairs.filter(([kind, dominantKind]) => kind === dominantKind).length;
  // "Recommended" is a verbal rating, and also the name of a column of them.
  const isAllNames = knownNameCount > 1 && knownNameCount === cells.length;
  const labelCount = pairs.filter(([kind]) => kind === 'words').length;
  return { cells, knownNameCount, valueCount: isAllNames ? 0 : valueCount, labelCount };
}

/**
 * "Recommended" above yes/no values is the column name, not another answer.
 * @param {TypedColumn} typedColumn
 * @param {string} cell
 * @returns {CellKind}
 */
function classifyCellInColumn({ dominantKind, example }, cell) {
  const kind = classifyCell(cell);
  const isName = kind === 'answer' && dominantKind === 'answer' && isKnownName(cell);
  return isName && !areOnSameScale(cell, example) ? 'words' : kind;
}

/** @param {string} cell */
const isSentence = (cell) =>
  !/[?？:]/.test(cell) &&
  (estimateWordCount(cell) > 12 || (estimateWordCount(cell) > 2 && /[.!。！]$/.test(cell)));

/** @param {string[][]} sample */
function findSurveyHeader(sample) {
  const findMarkedRow = (/** @type {string} */ prefix) =>
    sample
      .slice(0, MAX_SEARCH_ROWS)
      .findIndex((row) => row.some((cell) => cell.startsWith(prefix)));
  return [findMarkedRow('{"ImportId"') - 2, findMarkedRow('Open-Ended Response') - 1].find(
    (row) => row >= 0,
  );
}

/**
 * Summary tables may precede the reviews. Finds the last block of rows, up to the first review,
 * that starts with a new name for every typed column.
 * @param {RowProfile[]} rows
 * @param {number[]} rowNumbers
 * @param {number} typedColumnCount
 * @returns {number | undefined} undefined if there is only one block
 */
function findLastBlockHeader(rows, rowNumbers, typedColumnCount) {
  let headerIndex;
  const seenRows = new Set();
  for (const [index, { cells, knownNameCount, valueCount, labelCount }] of rows.entries()) {
    const hasSentence = cells.some(isSentence);
    if (hasSentence && labelCount === 0 && 2 * valueCount > typedColumnCount) break;
    const startsBlock =
      rowNumbers[index] > rowNumbers[index - 1] + 1 ||
      (knownNameCount > 1 && rows[index - 1]?.valueCount > 0);
    const isHeader = labelCount === typedColumnCount && cells.length > 1 && !hasSentence;
    const isAboveValues =
      rows[index + 1]?.valueCount > 0 && rowNumbers[index + 1] === rowNumbers[index] + 1;
    if (startsBlock && isHeader && isAboveValues && !seenRows.has(cells.join()))
      headerIndex = index;
    seenRows.add(cells.join());
  }
  return headerIndex;
}

/**
 * Selects, among the rows of names above the data, the one with the most cells and known names.
 * @param {RowProfile[]} rows
 */
function findHeaderAboveValues(rows) {
  // A data frame without names numbers its columns from 0.
  if (rows[0].cells.length > 1 && rows[0].cells.every((cell, column) => cell === `${column}`)) {
    return 0;
  }
  const scoreRow = (/** @type {RowProfile} */ { cells, knownNameCount }) =>
    cells.length + knownNameCount;
  let headerIndex = -1;
  let valueRowCount = 0;
  for (const [index, row] of rows.entries()) {
    const isCovered =
      headerIndex >= 0 && rows[headerIndex].cells.length >= Math.max(row.cells.length, 2);
    if (isNameRow(row, index)) {
      if (isCovered && row.cells.length > 2) break;
      if (headerIndex < 0 || scoreRow(row) > scoreRow(rows[headerIndex])) headerIndex = index;
    } else if (
      row.valueCount > 0 &&
      (++valueRowCount > MAX_PREAMBLE_VALUE_ROWS ||
        (isCovered && rows[headerIndex].knownNameCount > 1))
    ) {
      break;
    }
  }
  return headerIndex;
}

/**
 * @param {RowProfile} row
 * @param {number} index
 */
function isNameRow({ cells, knownNameCount, valueCount, labelCount }, index) {
  if (labelCount > valueCount) {
    return labelCount > 1 || knownNameCount > 0 || index === 0 || !cells.some(isSentence);
  }
  return valueCount === 0 && knownNameCount === cells.length && (knownNameCount > 1 || index === 0);
}

/**
 * If every column is free text, only known names and short cells identify a header.
 * @param {RowProfile[]} rows
 */
function findHeaderAboveProse(rows) {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const firstIndex = rows.findIndex(
    ({ cells, knownNameCount }) => cells.length > width / 2 || knownNameCount === cells.length,
  );
  const { cells, knownNameCount } = rows[firstIndex];
  if (cells.some(isSentence)) return knownNameCount > 0 ? firstIndex : -1;
  const meanWordCount = sum(rows, (row) => estimateWordCount(row.cells[0] ?? '')) / rows.length;
  const isDistinctive =
    /[?？:]$/.test(cells[0]) || 4 * estimateWordCount(cells[0] ?? '') <= meanWordCount;
  return width > 1 || knownNameCount > 0 || isDistinctive ? firstIndex : -1;
}

/**
 * A survey's row of questions, or a row of units.
 * @param {RowProfile} row
 */
function isHeaderContinuation({ cells, valueCount, labelCount }) {
  if (valueCount > 0) return false;
  const isQuestions =
    labelCount === 1 && cells.some((cell) => /[?？]$/.test(cell)) && !cells.some(isSentence);
  return labelCount > 1 || isQuestions;
}
