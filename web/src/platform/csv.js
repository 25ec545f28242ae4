import Papa from 'papaparse';
import { encodeInBatches, createBlob, encodeUtf8 } from './streams.js';

/** A cell that a spreadsheet would evaluate as a formula. A signed number or a lone dash is harmless. */
const FORMULA = /^(?![+-]?[\d.,]*$)[=+\-@\t\r]/;
/** A spreadsheet that also splits at semicolons or tabs would find a formula in the unquoted cell. */
const FORMULA_AFTER_SEPARATOR = /[;\t]\s*[=+\-@]/;
/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** @typedef {(string | number)[]} CsvRow */
/** @typedef {CsvRow[]} CsvRows the first row is the header */

/** @param {CsvRows} rows */
const formatLines = (rows) =>
  `${Papa.unparse(
    rows.map((cells) => cells.map((cell) => (Number.isNaN(cell) ? '' : cell))),
    { escapeFormulae: FORMULA, quotes: (cell) => FORMULA_AFTER_SEPARATOR.test(cell) },
  )}\r\n`;

/**
 * CSV that Excel opens as UTF-8, with formulas escaped.
 * @param {Iterable<CsvRow>} rows
 */
export const formatCsv = (rows) => BYTE_ORDER_MARK + formatLines([...rows]);

/**
 * Like `formatCsv`, but streamed, for tables that are too large to hold in memory twice.
 * @param {Iterable<CsvRow>} rows
 */
export const createCsvBlob = (rows) => createBlob(encodeCsvChunks(rows));

/** @param {Iterable<CsvRow>} rows */
export function* encodeCsvChunks(rows) {
  yield encodeUtf8(BYTE_ORDER_MARK);
  yield* encodeInBatches(rows, formatLines);
}
