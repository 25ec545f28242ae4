import { bisector, groups } from 'd3-array';
import { checkTableSize } from '../shared/input-limits.js';
import { formatList, quoteText } from '../shared/wording/input.js';
import { makeNamesUnique } from './aggregate.js';

/** @import { Table, TableSource } from './types.js' */

const SOURCE_COLUMN = 'Source';
const SOURCE_BISECTOR = bisector((/** @type {TableSource} */ { firstRow }) => firstRow);

/**
 * The name of the file or sheet that `table.rows[row]` came from.
 * @param {Pick<Table, 'sources'>} table
 * @param {number} row
 */
export const getRowSourceName = ({ sources }, row) =>
  sources[SOURCE_BISECTOR.right(sources, row) - 1].name;

/**
 * A key for each column that ignores case and spacing. The source column's is ''.
 * @param {Table} table
 */
export const getColumnKeys = ({ columns, sourceColumn }) =>
  makeNamesUnique(
    columns.map((name) => (name === sourceColumn ? '' : name.toLowerCase().replace(/\s/g, ''))),
  );

/**
 * Whether every column of `subset`, but its source column, is in `table`.
 * @param {Table} table
 * @param {Table} subset
 */
export function containsColumns(table, subset) {
  const keys = new Set(['', ...getColumnKeys(table)]);
  return getColumnKeys(subset).every((key) => keys.has(key));
}

/**
 * Concatenates tables, matching columns by name, and adds a column with each row's source name.
 * The rows and columns of the first table keep their indices. `tables` is not modified.
 * @param {Table[]} tables
 * @returns {Table}
 */
export function joinTables(tables) {
  const { keys, columns, questions } = mergeColumns(tables);
  const sourceIndex = keys.indexOf('');
  const sourceNames = makeNamesUnique(
    tables.flatMap(({ sources }) => sources.map(({ name }) => name)),
  );
  /** @type {Pick<Table, 'rows' | 'sources' | 'overlongRows'>} */
  const { rows, sources, overlongRows } = { rows: [], sources: [], overlongRows: [] };
  for (const table of tables) {
    const offset = rows.length;
    checkTableSize(offset + table.rows.length, keys.length);
    for (const { firstRow } of table.sources) {
      sources.push({ name: sourceNames[sources.length], firstRow: offset + firstRow });
    }
    for (const row of table.overlongRows) overlongRows.push(offset + row);
    const tableKeys = getColumnKeys(table);
    const indices = keys.map((key) => tableKeys.indexOf(key));
    for (const cells of table.rows) {
      const joinedCells = indices.map((index) => (index < 0 ? '' : cells[index]));
      joinedCells[sourceIndex] = getRowSourceName({ sources }, rows.length);
      rows.push(joinedCells);
    }
  }
  return {
    ...tables[0],
    columns,
    questions,
    rows,
    rowNumbers: Uint32Array.from(tables.flatMap(({ rowNumbers }) => [...rowNumbers])),
    overlongRows,
    sources,
    sourceColumn: columns[sourceIndex],
    sheet: null,
    notes: mergeNotes(tables),
  };
}

/** @param {Table[]} tables */
function mergeColumns(tables) {
  /** @type {Map<string, {name: string, question: string}>} */
  const columnsByKey = new Map();
  for (const table of tables) {
    for (const [index, key] of getColumnKeys(table).entries()) {
      if (columnsByKey.has(key)) continue;
      columnsByKey.set(key, { name: table.columns[index], question: table.questions[index] });
    }
  }
  if (!columnsByKey.has('')) columnsByKey.set('', { name: SOURCE_COLUMN, question: '' });
  const columns = [...columnsByKey.values()];
  return {
    keys: [...columnsByKey.keys()],
    columns: makeNamesUnique(columns.map(({ name }) => name)),
    questions: columns.map(({ question }) => question),
  };
}

/**
 * States each note once, after the names of the sources that it applies to.
 * @param {Table[]} tables
 */
function mergeNotes(tables) {
  const isJoined = (/** @type {Table} */ { sources }) => sources.length > 1;
  const sourceNotes = tables
    .filter((table) => !isJoined(table))
    .flatMap(({ notes, sources }) => notes.map(({ text }) => ({ text, name: sources[0].name })));
  return [
    ...tables.filter(isJoined).flatMap(({ notes }) => notes),
    ...groups(sourceNotes, ({ text }) => text).map(([text, notes]) => ({
      text: `${formatList(notes.map(({ name }) => quoteText(name)))}: ${text}`,
    })),
  ];
}
