import { UserError } from '../shared/errors.js';
import { checkFileSize, LARGE_FILE_BYTES } from '../shared/input-limits.js';
import { formatRowNumbers, quoteText } from '../shared/wording/input.js';
import { buildTable } from './build-table.js';
import { hasSignature, isZip, unpackFile } from './containers.js';
import { readDelimited } from './delimited.js';
import { isJsonText, readJson } from './json.js';
import { readAllParts, readMatchingParts } from './select-tables.js';

/** @import { InputFile } from './containers.js' */
/** @import { ImportOptions, Table } from './types.js' */
/** @typedef {Pick<ImportOptions, 'sheet' | 'headerRow' | 'encoding'>} TableOptions */

const UNSUPPORTED_SIGNATURES = {
  '\xd0\xcf\x11\xe0': 'is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV',
  '%PDF': 'is a PDF, not a table. Export the reviews as CSV or .xlsx',
};
/** @type {[RegExp, string][]} */
const UNSUPPORTED_TEXT_FORMATS = [
  [
    /^\s*<(?:!doctype|html|\?xml|table)/i,
    'is a web page or XML. Open it in a spreadsheet and save it as CSV',
  ],
  [/^\s*\[?\s*\{\s*'[^']*':/, "is in Python's notation, not JSON. Write it with json.dump"],
];
/** @type {[RegExp, string][]} */
const DAMAGED_TEXT_PATTERNS = [
  [/\uFFFD/, 'Damaged characters are shown as \uFFFD'],
  [
    /[ÂÃ][\xa0-\xbf]|â€/,
    'Text was saved in the wrong encoding before it came here (é as Ã©), so export it again if you can',
  ],
];

/**
 * Reads CSV, TSV, xlsx, JSON or JSON Lines, also inside gzip or ZIP. The format is detected from
 * `bytes`, not from `name`.
 * @param {Uint8Array} bytes
 * @param {{name: string} & TableOptions} source
 * @returns {Promise<Table>}
 */
export async function readTable(bytes, { name, ...options }) {
  checkFileSize(bytes.length);
  const { files, isSelection } = unpackFile({ name, bytes });
  if (files.length === 1) return readFile(files[0], options);
  // In an archive of several files, `sheet` selects a file.
  const fileOptions = isSelection ? options : { ...options, sheet: undefined };
  const parts = files.map((file) => ({ name: file.name, read: () => readFile(file, fileOptions) }));
  return isSelection ? readAllParts(parts) : readMatchingParts(parts, 'file', options.sheet);
}

/**
 * @param {InputFile} file
 * @param {TableOptions} options
 */
async function readFile(file, options) {
  const { name, bytes } = file;
  for (const [signature, message] of Object.entries(UNSUPPORTED_SIGNATURES)) {
    if (hasSignature(bytes, signature)) throw new UserError(`${name} ${message}.`);
  }
  return isZip(bytes) ? readWorkbookFile(file, options) : readTextFile(file, options);
}

/**
 * @param {InputFile} file
 * @param {TableOptions} options
 * @returns {Promise<Table>}
 */
async function readTextFile({ name, bytes }, options) {
  const { decodeText } = await import('../platform/decode.js');
  const decoded = await decodeText(bytes, options.encoding);
  const text = stripWrapper(decoded.text);
  for (const [pattern, message] of UNSUPPORTED_TEXT_FORMATS) {
    if (pattern.test(text)) throw new UserError(`${name} ${message}.`);
  }
  const { grid, ...format } = isJsonText(text) ? readJson(text) : readDelimited(text);
  if (bytes.length > LARGE_FILE_BYTES) grid.compact();
  const table = buildTable(grid, { ...format, name, headerRow: options.headerRow });
  const encoding = formatEncoding(decoded.encoding);
  if (!options.encoding && !/^utf/i.test(encoding)) {
    table.notes.unshift({
      text: `The file is read as ${encoding}. If its letters look wrong, change the encoding: try UTF-8 first.`,
    });
  }
  return { ...addDamageNotes(table), encoding };
}

/**
 * @param {InputFile} file
 * @param {TableOptions} options
 */
async function readWorkbookFile({ name, bytes }, { sheet, headerRow }) {
  const { readWorksheets } = await import('./workbook.js');
  const { worksheets, hasUncachedFormulas } = await readWorksheets(bytes);
  const parts = worksheets.map(({ readGrid, ...part }) => {
    const subject = `The sheet ${quoteText(part.name)}`;
    const read = async () => addDamageNotes(buildTable(readGrid(), { name, subject, headerRow }));
    return { ...part, read };
  });
  const table = await readMatchingParts(parts, 'sheet', sheet);
  if (hasUncachedFormulas) {
    table.notes.push({
      text: 'Formulas that were saved without a value are read as empty. Open the workbook in a spreadsheet and save it to compute them.',
    });
  }
  return table;
}

/**
 * The name that users know. ISO-8859-1 is decoded as its superset, as browsers do.
 * @param {string} name
 */
const formatEncoding = (name) =>
  name
    .replace(/^(?:us-ascii|utf-8)$/i, 'UTF-8')
    .replace(/^iso-8859-1$/i, 'windows-1252')
    .replace('windows', 'Windows');

/** @param {Table} table modified in place */
function addDamageNotes(table) {
  for (const [pattern, description] of DAMAGED_TEXT_PATTERNS) {
    const rowNumbers = table.rowNumbers.filter((_, row) =>
      table.rows[row].some((cell) => pattern.test(cell)),
    );
    if (rowNumbers.length === 0) continue;
    table.notes.push({ text: `${description}: ${formatRowNumbers([...rowNumbers])}.` });
  }
  return table;
}

/**
 * Removes the Markdown code fence of text copied from a chat, or a script's leading line comment.
 * @param {string} text
 */
function stripWrapper(text) {
  const [, opening] = /^\s*(```|\/\/).*/.exec(text) ?? [];
  if (!opening) return text;
  const body = text.replace(/^\s*.*/, '');
  return opening === '```' ? body.replace(/```\s*$/, '') : body;
}
