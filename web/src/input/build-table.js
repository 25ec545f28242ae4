import { UserError } from '../shared/errors.js';
import { makeNamesUnique } from './aggregate.js';
import { cleanBody, inferWidth, joinContinuationLines } from './body.js';
import { findHeader, SURVEY_HEADER_MARKER } from './header.js';
import { mergeChoiceColumns } from './survey.js';
import { formatRowNumbers, quoteText } from '../shared/wording/input.js';

/** @import { Grid } from './grid.js' */
/** @import { Table } from './types.js' */

const SAMPLE_ROW_COUNT = 500;

/** A file or sheet has no data rows. Beside others that have some, it is left out. */
export class EmptyTableError extends UserError {}

/**
 * Builds a table with a header and rows of equal width. The row arrays of `grid` are reused.
 * @param {Grid} grid
 * @param {object} source
 * @param {string} source.name the file's name
 * @param {string} [source.subject] what error messages call the source
 * @param {number} [source.headerRow] the row number that the user requested
 * @param {string} [source.separator] set for delimited text
 * @param {string[] | null} [source.names] set if the format names its columns, as JSON does
 * @returns {Table}
 */
export function buildTable(grid, { name, subject = name, headerRow, separator, names }) {
  if (grid.rows.length === 0) throw new EmptyTableError(`${subject} is empty: it has no rows.`);
  const { headerIndex, dataStart } = findHeader(
    grid,
    names ? -1 : findRequestedHeader(grid, headerRow),
  );
  const [headerCells = names ?? [], subheaderCells = []] = grid.rows
    .slice(Math.max(headerIndex, 0), dataStart)
    .map((row) => row.map((cell) => cell.trim()));
  const body = { rows: grid.rows.slice(dataStart), rowNumbers: grid.rowNumbers.slice(dataStart) };
  const width = separator
    ? resolveTableWidth(headerCells, body.rows)
    : Math.max(grid.width, headerCells.length);
  const multilineRowNumbers = separator ? joinContinuationLines(body, width) : [];
  const { rows, overlongRows, rowNumbersByOutcome } = cleanBody(
    body,
    headerCells,
    width,
    separator,
  );
  if (rows.length === 0)
    throw new EmptyTableError(`${subject} has a header, but no rows below it.`);
  const mergedQuestions = mergeChoiceColumns(headerCells, subheaderCells, rows);

  const quotedSeparator = quoteText(separator ?? '');
  /** @type {[number[], string][]} */
  const rowNotes = [
    [grid.rowNumbers.slice(0, Math.max(headerIndex, 0)), 'Left out as a title above the header'],
    [grid.rowNumbers.slice(headerIndex + 1, dataStart), 'Read as part of the header'],
    [rowNumbersByOutcome.repeated, 'Left out as a repeat of the header'],
    [rowNumbersByOutcome.summary, 'Left out as a total or an average'],
    [
      rowNumbersByOutcome.rejoined,
      `Joined again where a ${quotedSeparator} outside quotes had split the text`,
    ],
    [multilineRowNumbers, 'Joined again where a line break outside quotes had split the text'],
    [rowNumbersByOutcome.short, 'Shorter than the header, and filled with empty cells'],
    [
      overlongRows.map((row) => rowNumbersByOutcome.kept[row]),
      `Skipped, since a ${quotedSeparator} outside quotes makes too many cells`,
    ],
  ];
  const notes = rowNotes
    .filter(([affectedRows]) => affectedRows.length > 0)
    .map(([affectedRows, description]) => ({
      text: `${description}: ${formatRowNumbers(affectedRows)}.`,
    }));
  for (const question of mergedQuestions) {
    notes.push({ text: `The columns for each answer to ${quoteText(question)} are read as one.` });
  }
  if (headerIndex < 0 && !names) {
    notes.unshift({ text: 'The file has no header, so its columns are numbered.' });
  }
  return {
    ...nameColumns(headerCells, subheaderCells, rows[0].length),
    headerRow: names ? null : (grid.rowNumbers[headerIndex] ?? 0),
    rows,
    rowNumbers: Uint32Array.from(rowNumbersByOutcome.kept),
    overlongRows,
    sources: [{ name, firstRow: 0 }],
    encoding: null,
    sheets: [],
    sheet: null,
    notes,
  };
}

/**
 * @param {Grid} grid
 * @param {number} [headerRow]
 */
function findRequestedHeader(grid, headerRow) {
  if (headerRow === undefined) return undefined;
  const index = grid.rowNumbers.indexOf(headerRow);
  if (index < 0 && headerRow !== 0) {
    throw new UserError(`The header cannot be in row ${headerRow}: there is nothing in it.`);
  }
  return index;
}

/**
 * Widens a header that is shorter than every row.
 * @param {string[]} headerCells modified in place
 * @param {string[][]} rows
 * @returns {number} the table's width
 */
function resolveTableWidth(headerCells, rows) {
  if (headerCells.length === 0) return inferWidth(rows);
  const sample = rows.slice(0, SAMPLE_ROW_COUNT);
  const rowWidth = sample[0]?.length;
  if (
    sample.length < 4 ||
    rowWidth <= headerCells.length ||
    sample.some((row) => row.length !== rowWidth)
  ) {
    return headerCells.length;
  }
  // R omits its column of row numbers from the header.
  if (sample.every((row, index) => row[0] === `${index + 1}`)) headerCells.unshift('');
  const isSplitText = sample.every((row) => row.some((cell) => /^ \p{L}/u.test(cell)));
  return isSplitText || sample.every((row) => !row[rowWidth - 1].trim())
    ? headerCells.length
    : rowWidth;
}

/**
 * @param {string[]} headerCells
 * @param {string[]} subheaderCells a survey's second header row
 * @param {number} width
 */
function nameColumns(headerCells, subheaderCells, width) {
  const normalizeName = (name = '') => name.replace(/\s+/g, ' ').normalize();
  const questions = Array.from({ length: width }, (_, column) =>
    normalizeName(subheaderCells[column]).replace(SURVEY_HEADER_MARKER, ''),
  );
  const columns = questions.map((question, column) => {
    // A matrix question is named once, above its first item.
    const isMatrixStart = question && !headerCells[column + 1] && questions[column + 1];
    return (
      (isMatrixStart ? question : normalizeName(headerCells[column]) || question) ||
      `Column ${column + 1}`
    );
  });
  return { columns: makeNamesUnique(columns), questions };
}
