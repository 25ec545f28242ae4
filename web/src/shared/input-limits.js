import { formatCountWithNoun } from './format.js';
import { UserError } from './errors.js';

const BYTES_PER_MEGABYTE = 2 ** 20;

/** Above this file size, the readers spend extra time to reduce their memory use. */
export const LARGE_FILE_BYTES = 50e6;

/** What fits in one browser tab, with memory left for a model. */
export const INPUT_LIMITS = {
  megabytes: 300,
  rows: 2_000_000,
  cells: 40_000_000,
};

const ADVICE = 'Split it, or leave out the rows and columns that you do not need.';

/** @param {number} bytes */
const formatMegabytes = (bytes) =>
  `${Math.ceil(bytes / BYTES_PER_MEGABYTE).toLocaleString('en')} MB`;

/** @param {number} byteLength */
export function checkFileSize(byteLength) {
  if (byteLength <= INPUT_LIMITS.megabytes * BYTES_PER_MEGABYTE) return;
  throw new UserError(
    `The file is ${formatMegabytes(byteLength)}, over the limit of ${INPUT_LIMITS.megabytes} MB. ${ADVICE}`,
  );
}

/** @param {number} byteLength */
export function checkUnpackedSize(byteLength) {
  if (byteLength <= INPUT_LIMITS.megabytes * BYTES_PER_MEGABYTE) return;
  throw new UserError(
    `The file unpacks to ${formatMegabytes(byteLength)} or more, over the limit of ` +
      `${INPUT_LIMITS.megabytes} MB. ${ADVICE} A sheet is far smaller as CSV.`,
  );
}

/**
 * @param {number} rowCount excluding the header
 * @param {number} columnCount
 */
export function checkTableSize(rowCount, columnCount) {
  if (rowCount <= INPUT_LIMITS.rows && rowCount * columnCount <= INPUT_LIMITS.cells) return;
  const limit =
    rowCount > INPUT_LIMITS.rows
      ? formatCountWithNoun(INPUT_LIMITS.rows, 'row')
      : formatCountWithNoun(INPUT_LIMITS.cells, 'cell');
  throw new UserError(`The file is over the limit of ${limit}. ${ADVICE}`);
}
