import { greatest, mode } from 'd3-array';
import Papa from 'papaparse';
import { UserError } from '../shared/errors.js';
import { Grid } from './grid.js';
import { computeShare } from './aggregate.js';

const SINGLE_COLUMN_SEPARATOR = '\x1f';
const PREVIEW = { characters: 200_000, rows: 200 };
const EXCEL_SEPARATOR_HINT = /^"?sep=(.)"?[,;\t]*\r?\n/i;

/**
 * Papa Parse options. `fastMode` treats quotation marks as ordinary characters.
 * @typedef {{delimiter: string, newline: '\n' | '\r', escapeChar?: string, fastMode?: boolean}}
 *   Dialect
 */

/**
 * Splits CSV or TSV text into rows.
 * @param {string} text
 * @returns {{grid: Grid, separator: string}}
 */
export function readDelimited(text) {
  const hint = EXCEL_SEPARATOR_HINT.exec(text);
  const body = hint ? text.slice(hint[0].length) : text;
  const preview = body.slice(0, PREVIEW.characters);
  // Splitting at \n also handles \r\n and a mix of the two, since cells are trimmed.
  const newline = Papa.parse(preview, { preview: 1 }).meta.linebreak === '\r' ? '\r' : '\n';
  const delimiter = hint?.[1] ?? detectSeparator(preview, newline);
  return { grid: parseWithQuoteFallbacks(body, { delimiter, newline }), separator: delimiter };
}

/**
 * The separator that yields the most rows of equal width. Ties go to the one that is rarer inside
 * cells.
 * @param {string} preview
 * @param {Dialect['newline']} newline
 */
function detectSeparator(preview, newline) {
  /** @param {string} delimiter */
  function scoreSeparator(delimiter, fastMode = false) {
    /** @type {Papa.ParseResult<string[]>} */
    const { data } = Papa.parse(preview, { delimiter, newline, fastMode, preview: PREVIEW.rows });
    return scoreRegularity(data.filter((row) => row.join('').trim()));
  }
  // Hand-written files may have a space between a separator and an opening quote.
  const spacedSeparators = ['; ', ', '].filter(
    (separator) => preview.includes(`${separator}"`) && scoreSeparator(separator) > 0.95,
  );
  const candidates = [SINGLE_COLUMN_SEPARATOR, '\t', ...spacedSeparators, ';', '|', ','];
  return (
    greatest(candidates, (separator) =>
      Math.max(scoreSeparator(separator), separator === '\t' ? scoreSeparator(separator, true) : 0),
    ) ?? ','
  );
}

/** @param {string[][]} rows */
function scoreRegularity(rows) {
  const splitRows = rows.filter((row) => row.length > 1);
  if (splitRows.length === 0) return 0;
  const width = mode(splitRows.map((row) => row.length));
  const regularShare = computeShare(rows, (row) => row.length === width);
  // In a single column of prose, every comma has a space and a word after it.
  const isProse =
    computeShare(splitRows, (row) => row.slice(1).every((cell) => /^ \D/.test(cell))) > 0.9;
  if (rows[0].length === 1) return isProse || regularShare < 0.4 ? 0 : regularShare;
  return isProse && regularShare < 0.9 ? 0 : regularShare + 1 / PREVIEW.rows;
}

/**
 * Tries each convention for a quotation mark inside a cell: doubled, escaped with a backslash, or
 * literal.
 * @param {string} text
 * @param {Dialect} dialect
 */
function parseWithQuoteFallbacks(text, dialect) {
  const { grid, errorOffset, hasUnescapedQuotes } = parseWithDialect(text, dialect);
  if ((errorOffset !== null || hasUnescapedQuotes) && text.includes('\\"')) {
    const backslashResult = parseWithDialect(text, { ...dialect, escapeChar: '\\' });
    if (backslashResult.errorOffset === null && !backslashResult.hasUnescapedQuotes) {
      return backslashResult.grid;
    }
  }

  const lines = errorOffset === null ? [] : text.slice(0, errorOffset).split(dialect.newline);
  const mayBeUnquoted =
    errorOffset === null
      ? dialect.delimiter === '\t' && grid.rows.some((row) => row.some(containsRows))
      : !/^[,;]/.test(dialect.delimiter) || /^[^"\r\n]*"/.test(text.slice(errorOffset));
  if (mayBeUnquoted) {
    const unquotedGrid = parseWithDialect(text, { ...dialect, fastMode: true }).grid;
    if (unquotedGrid.rows.every((row) => row.length === unquotedGrid.width)) return unquotedGrid;
  }
  if (errorOffset === null) return grid;
  throw new UserError(
    `Line ${lines.length} opens a quote (") that is not closed where the cell ends, so the rows after ` +
      'it cannot be told apart. Close it, and write any quote inside the cell twice ("").',
  );
}

/**
 * In unquoted TSV, a cell that starts with a quote absorbs every row up to the next quote.
 * @param {string} cell
 */
const containsRows = (cell) => cell.includes('\t') && cell.includes('\n');

/**
 * Unescaped quotes inside a quoted cell are tolerated if the row has one line and the full width.
 * @param {string} text
 * @param {Dialect} dialect
 */
function parseWithDialect(text, dialect) {
  const grid = new Grid();
  let errorOffset = /** @type {number | null} */ (null);
  let hasUnescapedQuotes = false;
  Papa.parse(text, {
    fastMode: false,
    ...dialect,
    /** @param {Papa.ParseStepResult<string[]>} result */
    step({ data, errors }, parser) {
      if (errors.length === 0) return grid.add(data);
      hasUnescapedQuotes = true;
      const isCompleteRow =
        data.length >= grid.width && !data.some((cell) => cell.includes(dialect.newline));
      if (isCompleteRow && errors.every(({ code }) => code === 'InvalidQuotes')) {
        return grid.add(data);
      }
      errorOffset = errors[0].index ?? 0;
      parser.abort();
    },
  });
  return { grid, errorOffset, hasUnescapedQuotes };
}
