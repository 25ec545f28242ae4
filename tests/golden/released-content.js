// Reduces an output to the part of it that release 0.1.0 wrote and whose meaning is unchanged.
import Papa from 'papaparse';
import { normalizeFile } from './helpers.js';

/** These follow the mentions, which 0.1.0 did not have. */
const REDEFINED_COLUMN = /^(reviews$|discussing_)/;

/** The report's layout is not a format, and a workbook's second sheet is topics.csv. */
const UNCOMPARED_FILE = /^report\.html$|sheet2\.xml$|^tsam\.json$/;

/** What a new fit may change: the forecaster is retrained, and a shared model is pruned anew. */
const REFITTED_FILE = /\.xlsx$|^model\.tsam$|^(model\/forecaster|fit\/outOfFold)/;
const REFITTED_KEY = /^(forecaster|outOfFold|seconds|known_words)$|^(predicted|likely)_/;

/** A shared model's n-grams are selected anew, by a count of independent reviews. */
const SHARED_FORECASTER = /^(model\/)?forecaster/;

const parseCsv = (lines) =>
  Papa.parse(
    lines
      .join('')
      .replace(/^\uFEFF/, '')
      .trimEnd(),
  ).data;

/** Returns a CSV file as [name, ...cells] for each column, in order. */
function getColumns(lines) {
  const rows = parseCsv(lines);
  return rows[0].map((_, column) => rows.map((cells) => cells[column]));
}

const REVIEW_SHEET = 'xl/worksheets/sheet1.xml';
const CELL = /<c r="([A-Z]+)\d+".*?<\/c>/gs;

/** Removes, from the XML lines of a sheet, the cells of the columns that the released sheet lacks. */
function omitNewCells(lines, releasedLines) {
  const releasedColumns = new Set(
    releasedLines
      .join('')
      .matchAll(CELL)
      .map((match) => match[1]),
  );
  return lines.map((line) =>
    line.replace(CELL, (cell, column) => (releasedColumns.has(column) ? cell : '')),
  );
}

/** ψ is now withheld where too few reviews give the rating, which is in at most half of the topics. */
function blankWithheld(expected, actual = []) {
  if (!Array.isArray(expected) || !expected[0].startsWith('model_')) return expected;
  const blankCount = actual.filter((cell) => cell === '').length;
  return 2 * blankCount > actual.length
    ? expected
    : expected.map((cell, row) => actual[row] && cell);
}

/** Keeps, at every depth of `actual`, only the keys that `expected` has. */
function pickReleased(actual, expected, isSkipped) {
  if (typeof expected !== 'object' || !expected || typeof actual !== 'object' || !actual) {
    return actual;
  }
  if (Array.isArray(actual)) {
    return actual.map((item, index) => pickReleased(item, expected[index], isSkipped));
  }
  const keys = Object.keys(expected).filter((key) => !isSkipped(key));
  return Object.fromEntries(
    keys.map((key) => [key, pickReleased(actual[key], expected[key], isSkipped)]),
  );
}

/**
 * Returns `[actual, expected]` for `toEqual`. New keys, archive entries and trailing columns are
 * left out. Both arguments are results of `normalizeFile`.
 */
export function selectReleasedContent(name, actual, expected, { isRefit = false } = {}) {
  const isSkipped = (key) =>
    UNCOMPARED_FILE.test(key) ||
    (name === 'model.tsam' && SHARED_FORECASTER.test(key)) ||
    (isRefit && (REFITTED_FILE.test(key) || REFITTED_KEY.test(key)));
  if (isSkipped(name)) return [actual !== undefined, true];
  if (name.endsWith('.csv')) {
    const releasedCount = getColumns(expected).length;
    const isRedefined = (column) => name === 'topics.csv' && REDEFINED_COLUMN.test(column);
    const [actualColumns, expectedColumns] = [actual, expected].map((lines) =>
      getColumns(lines)
        .slice(0, releasedCount)
        .map((column) => (isSkipped(column[0]) || isRedefined(column[0]) ? column[0] : column)),
    );
    return [
      actualColumns,
      expectedColumns.map((column, i) => blankWithheld(column, actualColumns[i])),
    ];
  }
  if (name.endsWith('.xlsx')) {
    const rows = omitNewCells(actual[REVIEW_SHEET], expected[REVIEW_SHEET]);
    actual = { ...actual, [REVIEW_SHEET]: rows };
  }
  const values = [actual, expected].map((content) =>
    name.endsWith('.json') ? JSON.parse(content.join('')) : content,
  );
  return values.map((value) => pickReleased(value, values[1], isSkipped));
}

/** Asserts that each of `expectedFiles` is among `actualFiles`, with its released content. */
export function expectReleasedFiles(expect, actualFiles, expectedFiles, options) {
  for (const [name, bytes] of Object.entries(expectedFiles)) {
    const contents = [actualFiles[name], bytes].map((each) => normalizeFile(name, each));
    const [actual, expected] = selectReleasedContent(name, ...contents, options);
    expect.soft(actual, name).toEqual(expected);
  }
}

/** The same for a fit too large to store, of which `digest` holds topics.csv and SHA-256 sums. */
export function expectReleasedDigest(expect, actualDigest, digest) {
  for (const name of ['topics.csv', 'project.tsam']) {
    const contents = [actualDigest[name], digest[name]];
    const [actual, expected] = selectReleasedContent(name, ...contents, { isRefit: true });
    expect.soft(actual, name).toEqual(expected);
  }
}
