// A streaming xlsx writer. Spreadsheet libraries build a whole sheet in memory, at 14 kB per hotel
// review, so this writes the XML in batches of rows.
import { escapeUTF8 as escape } from 'entities/escape';
import { MS_PER_DAY } from '../shared/dates.js';
import { UserError } from '../shared/errors.js';
import { encodeInBatches, createBlob, encodeUtf8 } from '../platform/streams.js';
import { INVALID_XML_CHARACTERS } from '../shared/xml.js';
import { writeZip } from '../platform/zip.js';

/** @import {CsvRow} from '../platform/csv.js' */

const MAX_ROWS = 1_048_576;
const MAX_COLUMNS = 16_384;
const MAX_CELL_LENGTH = 32_767;
const TRUNCATION_SUFFIX = ' [cut: an Excel cell holds no more]';
const EXCEL_DAY_OF_1970 = 25_569;
const STYLE = { plain: 0, header: 1, date: 2 };

/** The numbers that Excel displays unchanged: "007", "1.50" and long booking numbers stay text. */
const NUMBER = /^(?:0|-?[1-9]\d{0,10}|-?(?:0|[1-9]\d{0,5})\.\d{0,8}[1-9])$/;
const DATE = /^(?:19[1-9]|2\d\d)\d-\d\d-\d\d$/;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const OPEN_XML = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `xmlns="${OPEN_XML}/spreadsheetml/2006/main"`;
const RELATIONS = `${OPEN_XML}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats';

/** @param {[type: string, path: string][]} targets each target's index is its id */
const renderRelationships = (targets) =>
  `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${targets
    .map(
      ([type, path], index) =>
        `<Relationship Id="r${index}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
    )
    .join('')}</Relationships>`;

/** @param {number} index */
const getSheetPath = (index) => `worksheets/sheet${index + 1}.xml`;

/** @param {string[]} names of the sheets */
const renderPackageParts = (names) => ({
  '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types">
    <Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${TYPE}-officedocument.spreadsheetml.sheet.main+xml"/>
    ${names.map((_, index) => `<Override PartName="/xl/${getSheetPath(index)}" ContentType="${TYPE}-officedocument.spreadsheetml.worksheet+xml"/>`).join('')}
    <Override PartName="/xl/styles.xml" ContentType="${TYPE}-officedocument.spreadsheetml.styles+xml"/>
  </Types>`,
  '_rels/.rels': renderRelationships([['officeDocument', 'xl/workbook.xml']]),
  'xl/_rels/workbook.xml.rels': renderRelationships([
    ...names.map(
      (_, index) => /** @type {[string, string]} */ (['worksheet', getSheetPath(index)]),
    ),
    ['styles', 'styles.xml'],
  ]),
  'xl/workbook.xml': `<workbook ${SPREADSHEET} xmlns:r="${RELATIONS}">
    <sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`).join('')}</sheets>
  </workbook>`,
  'xl/styles.xml': `<styleSheet ${SPREADSHEET}>
    <numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>
    <fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders><border/></borders>
    <cellStyleXfs><xf/></cellStyleXfs>
    <cellXfs><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs>
    <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
});

const SHEET_START = `<worksheet ${SPREADSHEET}>
  <sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
  <sheetFormatPr defaultColWidth="16" defaultRowHeight="15"/>
  <sheetData>`;

/** @param {Record<string, Iterable<CsvRow>>} sheets by name, each with its header first */
export function createXlsxBlob(sheets) {
  const parts = Object.entries(renderPackageParts(Object.keys(sheets)));
  /** @type {import('../platform/zip.js').ZipEntries} */
  const entries = parts.map(([name, xml]) => [name, [encodeUtf8(DECLARATION + xml)]]);
  Object.values(sheets).forEach((rows, index) =>
    entries.push([`xl/${getSheetPath(index)}`, encodeSheet(rows)]),
  );
  return createBlob(writeZip(entries, { compress: true }));
}

/** @param {Iterable<CsvRow>} rows */
function* encodeSheet(rows) {
  let rowNumber = 0;
  /** @param {CsvRow} cells */
  function renderRow(cells) {
    if (++rowNumber > MAX_ROWS || cells.length > MAX_COLUMNS) {
      throw new UserError(
        'Excel holds at most 1,048,576 rows and 16,384 columns. Export CSV instead.',
      );
    }
    const contents = cells.map((cell, column) => {
      if (cell === '' || Number.isNaN(cell)) return '';
      const content =
        rowNumber === 1 ? renderTextCell(String(cell), STYLE.header) : renderValueCell(cell);
      return `<c r="${getColumnLetters(column)}${rowNumber}"${content}</c>`;
    });
    return `<row r="${rowNumber}">${contents.join('')}</row>`;
  }
  yield encodeUtf8(DECLARATION + SHEET_START);
  yield* encodeInBatches(rows, (batch) => batch.map(renderRow).join(''));
  yield encodeUtf8('</sheetData></worksheet>');
}

/** @param {string | number} cell */
function renderValueCell(cell) {
  if (typeof cell === 'number' || NUMBER.test(cell)) return `><v>${cell}</v>`;
  const date = DATE.test(cell) ? new Date(cell) : null;
  if (date?.toJSON()?.startsWith(cell)) {
    return ` s="${STYLE.date}"><v>${date.getTime() / MS_PER_DAY + EXCEL_DAY_OF_1970}</v>`;
  }
  return renderTextCell(cell, STYLE.plain);
}

/**
 * An inline string is never a formula. Characters that XML forbids are escaped as _x0001_.
 * @param {string} cell
 * @param {number} style
 */
function renderTextCell(cell, style) {
  /** @param {string} unit */
  const escapeCodeUnit = (unit) =>
    `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  const truncated =
    cell.length > MAX_CELL_LENGTH
      ? cell.slice(0, MAX_CELL_LENGTH - TRUNCATION_SUFFIX.length) + TRUNCATION_SUFFIX
      : cell;
  const xml = escape(
    truncated
      .replace(/_(?=x[\da-f]{4}_)/gi, escapeCodeUnit)
      .replace(INVALID_XML_CHARACTERS, escapeCodeUnit),
  );
  return ` s="${style}" t="inlineStr"><is><t xml:space="preserve">${xml}</t></is>`;
}

/** @type {(column: number) => string} */
const getColumnLetters = (column) =>
  column < 0
    ? ''
    : getColumnLetters(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
