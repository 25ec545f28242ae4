import { greatest, max, mode, range, sum } from 'd3-array';

const SAMPLE_ROW_COUNT = 500;
const MAX_SUMMARY_ROWS = 3;
const MAX_TEXT_LINE_COUNT = 200;
const TOTAL_LABEL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|count|合計|合计|总计):?$/i;
const AVERAGE_LABEL =
  /^(?:average|avg\.?|mean|median|mittelwert|durchschnitt|moyenne|promedio|平均):?$/i;

/** A leading space distinguishes a fragment of a split text from a cell. */
const TEXT_FRAGMENT = /^ .*\p{L}/su;

/** @param {string[]} line */
const omitFragments = (line) => line.filter((cell, index) => !index || !TEXT_FRAGMENT.test(cell));

/**
 * 0 for words, 1 for a short number, 2 for a date or a long id.
 * @param {string} cell
 */
const classifyShape = (cell) => (/^\s*\S*\d\S*\s*$/.test(cell) ? 1 + +(cell.trim().length > 5) : 0);

/**
 * The width of delimited rows that have no header, not counting the fragments of a split text.
 * @param {string[][]} rows
 */
export const inferWidth = (rows) =>
  max(rows, (row) => {
    const isSpaced = row.slice(1).every((cell) => cell.startsWith(' '));
    return (isSpaced ? row : omitFragments(row)).length;
  }) ?? 0;

/** @param {string[]} row */
const getFilledWidth = (row) => row.findLastIndex((cell) => cell.trim()) + 1;

/**
 * Pads or truncates the rows below the header to `width`, in place, and omits repeated headers and
 * summary rows.
 * @param {{rows: string[][], rowNumbers: number[]}} body
 * @param {string[]} headerCells empty if there is no header
 * @param {number} width
 * @param {string} [separator] set for delimited text, in which cells can be missing or split
 */
export function cleanBody(body, headerCells, width, separator) {
  const textColumn = findTextColumn(body.rows.slice(0, SAMPLE_ROW_COUNT), width);
  const headerWidth = getFilledWidth(headerCells);
  /** @type {Record<'kept' | 'rejoined' | 'short' | 'repeated' | 'summary', number[]>} */
  const rowNumbersByOutcome = { kept: [], rejoined: [], short: [], repeated: [], summary: [] };
  /** @type {string[][]} */
  const rows = [];
  /** @type {number[]} */
  const overlongRows = [];

  for (const [index, row] of body.rows.entries()) {
    const rowNumber = body.rowNumbers[index];
    if (
      headerWidth > 0 &&
      row.every((cell, column) => cell.trim() === (headerCells[column] ?? ''))
    ) {
      rowNumbersByOutcome.repeated.push(rowNumber);
    } else if (index > 0 && index >= body.rows.length - MAX_SUMMARY_ROWS && isSummaryRow(row)) {
      rowNumbersByOutcome.summary.push(rowNumber);
    } else {
      if (separator && row.length < headerWidth) rowNumbersByOutcome.short.push(rowNumber);
      if (separator && row.length > width && getFilledWidth(row) > width) {
        if (rejoinTextCell(row, width, textColumn, separator)) {
          rowNumbersByOutcome.rejoined.push(rowNumber);
        } else {
          overlongRows.push(rows.length);
          // The last cell takes the excess, so that an export has the whole row.
          row[width - 1] = row.slice(width - 1, getFilledWidth(row)).join(separator);
        }
      }
      for (let column = 0; column < width; column++) row[column] = row[column]?.trim() ?? '';
      row.length = width;
      rows.push(row);
      rowNumbersByOutcome.kept.push(rowNumber);
    }
  }
  return { rows, overlongRows, rowNumbersByOutcome };
}

/**
 * Joins, in place, the lines of a row whose unquoted text has line breaks: a line that ends in the
 * text column, and the following lines that complete the row to exactly `width` cells.
 * @param {{rows: string[][], rowNumbers: number[]}} body
 * @param {number} width
 * @returns {number[]} the numbers of the rows that were joined
 */
export function joinContinuationLines(body, width) {
  const { rows: lines, rowNumbers: lineNumbers } = body;
  const sample = lines
    .slice(0, SAMPLE_ROW_COUNT)
    .map(omitFragments)
    .filter((line) => line.length === width);
  const textColumn = findTextColumn(sample, width);
  if (textColumn === 0 && !hasExplicitRowEnds(lines, width)) return [];

  const shapes = range(width).map((column) => mode(sample, (row) => classifyShape(row[column])));
  /** @type {(cells: string[], firstColumn: number) => number} */
  const countMismatches = (cells, firstColumn) =>
    sum(cells, (cell, i) => +(cell !== '' && classifyShape(cell) !== shapes[firstColumn + i]));

  /**
   * Whether `line` fits the columns from the text onwards better than those from the first.
   * @param {string[]} line
   */
  function isContinuation(line) {
    const cells = omitFragments(line);
    if (cells.length > width - textColumn || isSummaryRow(line)) return false;
    if (textColumn === 0) return true;
    const margin = countMismatches(cells, 0) - countMismatches(cells, textColumn);
    return margin > 0 || (margin === 0 && cells.length === 1 && (line.length === 1 || width > 2));
  }

  /** @type {number[]} */
  const joinedRowNumbers = [];
  Object.assign(body, { rows: [], rowNumbers: [] });
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    let row = lines[start];
    let joined = row;
    const limit = Math.min(lines.length, start + MAX_TEXT_LINE_COUNT);
    for (let next = end; next < limit && omitFragments(joined).length === textColumn + 1; next++) {
      const isFooter =
        next >= lines.length - MAX_SUMMARY_ROWS &&
        joinedRowNumbers.length === 0 &&
        row.length === width;
      if (isFooter || !isContinuation(lines[next])) break;
      const [rest, ...cells] = lines[next];
      joined = [...joined.slice(0, -1), `${joined.at(-1)?.trimEnd()}\n${rest}`, ...cells];
      if (omitFragments(joined).length === width) [row, end] = [joined, next + 1];
    }
    if (end > start + 1) joinedRowNumbers.push(lineNumbers[start]);
    body.rows.push(row);
    body.rowNumbers.push(lineNumbers[start]);
  }
  return joinedRowNumbers;
}

/**
 * If the text is the first column, a line of one cell may also be a review with no rating. It is
 * not if the file writes out empty cells, or ends only its complete rows with a carriage return.
 * @param {string[][]} lines
 * @param {number} width
 */
function hasExplicitRowEnds(lines, width) {
  const sample = lines.slice(0, -1).slice(0, SAMPLE_ROW_COUNT);
  return (
    width > 1 &&
    (sample.some((line) => line.length === width && getFilledWidth(line) < width) ||
      sample.every((line) => line.at(-1)?.endsWith('\r') === line.length >= width))
  );
}

/**
 * An average needs a fractional value: "Average" beside an integer may be a review and its rating.
 * @param {string[]} row
 */
function isSummaryRow(row) {
  const [label, ...rest] = row.map((cell) => cell.trim()).filter(Boolean);
  if (rest.length === 0 || rest.some((cell) => /\p{L}/u.test(cell))) return false;
  return (
    TOTAL_LABEL.test(label) ||
    (AVERAGE_LABEL.test(label) && rest.some((cell) => /[.,](?![05]$)\d+$/.test(cell)))
  );
}

/**
 * @param {string[][]} sample
 * @param {number} width
 */
function findTextColumn(sample, width) {
  return greatest(range(width), (column) => sum(sample, (row) => row[column]?.length ?? 0)) ?? 0;
}

/**
 * Rejoins, in place, an unquoted text that was split at `separator`.
 * @param {string[]} row
 * @param {number} width
 * @param {number} textColumn
 * @param {string} separator
 * @returns {boolean} whether `row` was repaired
 */
function rejoinTextCell(row, width, textColumn, separator) {
  const fragments = row.slice(textColumn, textColumn + 1 + row.length - width);
  if (!fragments.slice(1).every((fragment) => TEXT_FRAGMENT.test(fragment))) return false;
  row.splice(textColumn, fragments.length, fragments.join(separator));
  return true;
}
