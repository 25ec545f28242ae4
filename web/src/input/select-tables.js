// Selects and joins the tables of reviews among a workbook's sheets or an archive's files.
import { greatest, groups, sum } from 'd3-array';
import { UserError } from '../shared/errors.js';
import { formatCountWithNoun } from '../shared/format.js';
import { describeColumns, formatList, quoteText } from '../shared/wording/input.js';
import { EmptyTableError } from './build-table.js';
import { containsColumns, getColumnKeys, joinTables } from './join-tables.js';

/** @import { Table } from './types.js' */

/**
 * A sheet or a file.
 * @typedef {{name: string, isHidden?: boolean, read: () => Promise<Table>}} Part
 */
/** @typedef {{name: string, table: Table}} NamedTable */

/** @param {{name: string}[]} parts */
const formatNames = (parts, maxLength = 5) =>
  formatList(
    parts.map(({ name }) => quoteText(name)),
    maxLength,
  );

/**
 * Reads the part `requestedName`, or else the visible parts whose common header has the most text.
 * @param {Part[]} parts
 * @param {'sheet' | 'file'} noun
 * @param {string} [requestedName]
 * @returns {Promise<Table>}
 */
export async function readMatchingParts(parts, noun, requestedName) {
  const sheets = parts.map(({ name }) => name);
  const candidates = parts.filter(({ name, isHidden }) =>
    requestedName ? name === requestedName : !isHidden,
  );
  if (candidates.length === 0) {
    const subject = requestedName ? `${noun} ${quoteText(requestedName)}` : `visible ${noun}`;
    throw new UserError(`There is no ${subject}. The ${noun}s are ${formatNames(parts, 40)}.`);
  }
  const tables = await readParts(candidates);

  const selected = tables.length > 1 ? selectReviewTables(tables) : tables;
  const table =
    selected.length > 1
      ? joinNamedTables(selected, noun)
      : { ...selected[0].table, sheet: selected[0].name };
  const omitted = parts.filter((part) => !selected.some(({ name }) => name === part.name));
  if (requestedName || omitted.length === 0) return { ...table, sheets };

  const reasons = omitted.map(({ name, isHidden }) => {
    const other = tables.find((candidate) => candidate.name === name)?.table;
    const isCopy = other && getHeaderKey(other) === getHeaderKey(selected[0].table);
    const content = isCopy ? 'repeats other rows' : other ? 'other columns' : 'no rows';
    return `${quoteText(name)} (${isHidden ? 'hidden' : content})`;
  });
  const text =
    `Of ${formatCountWithNoun(parts.length, noun)}, ${formatNames(selected)} ` +
    `${selected.length > 1 ? 'are' : 'is'} read. Left out: ${formatList(reasons)}.`;
  return { ...table, sheets, notes: [{ text }, ...table.notes] };
}

/**
 * Joins files that the user selected. None is left out: one that cannot be joined is an error.
 * @param {Part[]} parts
 * @returns {Promise<Table>}
 */
export async function readAllParts(parts) {
  const tables = await readParts(parts);
  const widest = greatest(tables, ({ table }) => getColumnKeys(table).filter(Boolean).length);
  const mismatch = tables.find(({ table }) => widest && !containsColumns(widest.table, table));
  if (widest && mismatch) {
    const headers = [widest, mismatch].map(
      ({ name, table }) => `${name}: ${describeColumns(table.columns)}`,
    );
    throw new UserError(`Files are joined only if they have the same header. ${headers.join(' ')}`);
  }
  const fileNames = parts.map(({ name }) => name);
  return { ...joinNamedTables(tables, 'file'), sheets: [], fileNames };
}

/**
 * Omits the parts with no rows, unless that is all of them. Any other error names its part.
 * @param {Part[]} parts
 */
async function readParts(parts) {
  /** @type {NamedTable[]} */
  const tables = [];
  let emptyTableError;
  for (const { name, read } of parts) {
    try {
      tables.push({ name, table: await read() });
    } catch (cause) {
      if (cause instanceof EmptyTableError) emptyTableError ??= cause;
      else if (cause instanceof UserError && !cause.message.startsWith(name)) {
        throw new UserError(`${name}: ${cause.message}`, { cause });
      } else throw cause;
    }
  }
  if (tables.length === 0) throw emptyTableError;
  return tables;
}

/** @param {Table} table */
const getHeaderKey = (table) => getColumnKeys(table).filter(Boolean).sort().join('\n');

/** @param {NamedTable} namedTable */
const measureText = ({ table }) =>
  sum(table.rows, (cells) => sum(cells, (cell) => (/\p{L}/u.test(cell) ? cell.length : 0)));

/**
 * A table whose rows are all in the longest one is a filtered copy of it, and is left out.
 * @param {NamedTable[]} tables
 */
function selectReviewTables(tables) {
  const headerGroups = groups(tables, ({ table }) => getHeaderKey(table));
  const [, matching] = greatest(headerGroups, ([, group]) => sum(group, measureText)) ?? ['', []];
  if (matching.length === 1) return matching;
  const longest = greatest(matching, ({ table }) => table.rows.length)?.table;
  const longestRows = new Set(longest?.rows.map((cells) => cells.join('\t')));
  return matching.filter(
    ({ table }) =>
      table === longest || !table.rows.every((cells) => longestRows.has(cells.join('\t'))),
  );
}

/**
 * @param {NamedTable[]} namedTables
 * @param {'sheet' | 'file'} noun
 */
function joinNamedTables(namedTables, noun) {
  const table = joinTables(
    namedTables.map(({ name, table }) => ({
      ...table,
      sources: table.sources.map((source) => ({
        ...source,
        name: table.sources.length > 1 ? `${name}: ${source.name}` : name,
      })),
    })),
  );
  const count = formatCountWithNoun(namedTables.length, noun);
  table.notes.unshift({ text: `The rows of ${count} are joined: ${formatNames(namedTables)}.` });
  return table;
}
