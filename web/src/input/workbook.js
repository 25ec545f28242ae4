import { strFromU8, strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { UserError } from '../shared/errors.js';
import { checkTableSize, checkUnpackedSize } from '../shared/input-limits.js';
import { extractZipEntries } from './containers.js';
import { Grid } from './grid.js';

const WORKBOOK_PATH = 'xl/workbook.xml';
const SHEET_TAG = /<(?:\w+:)?sheet\s(?:"[^"]*"|[^>"])*>/g;
const FILLED_CELL = /<(?:\w+:)?c\s[^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;
/** A formula without a value. A cell of type "str" has one, which may be the empty string. */
const UNCACHED_FORMULA =
  /<c\s(?![^>]*"str")[^>]*><f\b[^>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/;

/**
 * Reads the worksheets of an xlsx file. Chart sheets are omitted.
 * @param {Uint8Array} bytes
 */
export async function readWorksheets(bytes) {
  try {
    const isXml = (/** @type {string} */ path) => /\.(?:xml|rels)$/.test(path);
    const files = extractZipEntries(bytes, isXml, checkUnpackedSize);
    let hasUncachedFormulas = false;
    for (const path of Object.keys(files).filter((name) => name.includes('sheet'))) {
      const xml = strFromU8(files[path]);
      checkSheetExtent(xml);
      hasUncachedFormulas ||= UNCACHED_FORMULA.test(xml);
    }
    const workbookXml = strFromU8(files[WORKBOOK_PATH]);
    // read-excel-file knows only "1" of the two spellings of this boolean.
    files[WORKBOOK_PATH] = strToU8(workbookXml.replace(/date1904=.true./, 'date1904="1"'));
    // Without compression, read-excel-file starts no workers of its own.
    const archive = /** @type {ArrayBuffer} */ (zipSync(files, { level: 0 }).buffer);
    const sheetTags = workbookXml.match(SHEET_TAG) ?? [];
    const worksheets = (await readWorkbook(archive, { parseNumber: formatNumber })).flatMap(
      ({ sheet: name, data }, index) => {
        const isHidden = /\sstate=.(?:hidden|veryHidden)/.test(sheetTags[index]);
        return data ? [{ name, isHidden, readGrid: () => buildGrid(data) }] : [];
      },
    );
    return { worksheets, hasUncachedFormulas };
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    throw new UserError('This is a damaged workbook, or not a table. Save it as .xlsx or CSV.', {
      cause,
    });
  }
}

/**
 * read-excel-file allocates the whole rectangle up to the last cell, however sparse the sheet is.
 * @param {string} xml
 */
function checkSheetExtent(xml) {
  let [rowCount, columnCount] = [0, 0];
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    let column = 0;
    for (const letter of letters) column = 26 * column + parseInt(letter, 36) - 9;
    rowCount = Math.max(rowCount, Number(row));
    columnCount = Math.max(columnCount, column);
  }
  checkTableSize(rowCount - 1, columnCount);
}

/** @param {unknown[][]} rows */
function buildGrid(rows) {
  const grid = new Grid();
  for (const row of rows) {
    grid.add(row.map((cell) => (cell instanceof Date ? formatDate(cell) : String(cell ?? ''))));
  }
  return grid;
}

/**
 * An integer keeps every digit. A fraction is rounded to the 15 digits that Excel shows, which
 * hides the error in sums such as 0.1 + 0.2.
 * @param {string} literal
 */
function formatNumber(literal) {
  if (/^-?\d+$/.test(literal)) return literal;
  const value = Number(literal);
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

/**
 * Rounds to the second, since a fraction of a day is inexact. A time with no date is on day 0.
 * @param {Date} date
 */
function formatDate(date) {
  const timestamp = new Date(Math.round(date.getTime() / 1000) * 1000).toJSON() ?? '';
  return timestamp
    .slice(0, 19)
    .replace(/^(?:1899-12-30|1904-01-01)T|T00:00:00/, '')
    .replace('T', ' ');
}
