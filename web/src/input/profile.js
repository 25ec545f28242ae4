import { mean, sum } from 'd3-array';
import { estimateWordCount, isEmptyText } from './cells.js';
import { NAME_PATTERNS, normalizeColumnName } from './column-names.js';
import { countValues } from './aggregate.js';
import { createScoreParser } from './scores.js';
import { classifyValues } from './value-kinds.js';

/** @import { Scale, Table } from './types.js' */

/**
 * Blocks of consecutive rows, spread over the file, reveal repeated values that a sample of single
 * rows would miss.
 */
const SAMPLE = { blockCount: 20, rowsPerBlock: 50 };
const MAX_PROBE_CELLS = 100;

/**
 * Statistics of one column, from a sample of the rows.
 * @typedef {object} ColumnProfile
 * @property {string} name
 * @property {number} index
 * @property {string} question the name with the survey's question, if any
 * @property {(hint: keyof typeof NAME_PATTERNS) => boolean} hasNameHint
 * @property {string[][]} sampledRows
 * @property {string[]} cells the non-empty sampled cells
 * @property {string[]} probeCells a subsample of `cells`, for expensive tests
 * @property {number} distinctCount among `cells`
 * @property {number} singletonShare the fraction of `cells` whose value occurs once
 * @property {import('./value-kinds.js').ValueKind} valueKind
 * @property {number} filledShare the fraction of sampled cells that are non-empty
 * @property {number} meanWordCount among the distinct `probeCells`
 */

/**
 * @param {Table} table
 * @returns {ColumnProfile[]}
 */
export function profileColumns(table) {
  const sampledRows = sampleRows(table.rows);
  return table.columns.map((name, index) => {
    const question = `${name} ${table.questions[index]}`.trim();
    const normalizedNames = [
      normalizeColumnName(name),
      normalizeColumnName(table.questions[index]),
    ];
    const cells = sampledRows.map((row) => row[index]).filter((cell) => !isEmptyText(cell));
    const stride = Math.ceil(cells.length / MAX_PROBE_CELLS);
    const probeCells = cells.filter((_, cellIndex) => cellIndex % stride === 0);
    const counts = countValues(cells);
    const meanWordCount = mean(new Set(probeCells), estimateWordCount) ?? 0;
    return {
      name,
      index,
      question,
      hasNameHint: (hint) => normalizedNames.some((text) => NAME_PATTERNS[hint].test(text)),
      sampledRows,
      cells,
      probeCells,
      distinctCount: counts.size,
      singletonShare: sum(counts.values(), (count) => Number(count === 1)) / cells.length,
      valueKind: classifyValues(probeCells, meanWordCount),
      filledShare: cells.length / sampledRows.length,
      meanWordCount,
    };
  });
}

/**
 * @param {ColumnProfile} column
 * @param {Omit<Scale, 'column'>} scale
 * @returns {number[]} the score in each sampled row, or NaN
 */
export function sampleScores({ sampledRows, index }, scale) {
  const parseScore = createScoreParser(scale);
  return sampledRows.map((row) => parseScore(row[index])).map((score) => (score < 0 ? NaN : score));
}

/** @param {string[][]} rows */
function sampleRows(rows) {
  const { blockCount, rowsPerBlock } = SAMPLE;
  if (rows.length <= blockCount * rowsPerBlock) return rows;
  return Array.from({ length: blockCount }, (_, block) => {
    const start = Math.floor((block * (rows.length - rowsPerBlock)) / (blockCount - 1));
    return rows.slice(start, start + rowsPerBlock);
  }).flat();
}

/**
 * Counts each value of a column, over every row that is not overlong.
 * @param {Table} table
 * @param {number} index
 * @param {(cell: string) => string} [normalizeCell]
 */
export function countColumnValues(table, index, normalizeCell = (cell) => cell) {
  const overlongRows = new Set(table.overlongRows);
  const rows =
    overlongRows.size > 0 ? table.rows.filter((_, row) => !overlongRows.has(row)) : table.rows;
  return countValues(rows.map((row) => normalizeCell(row[index])));
}
