import { getMentions, getPassageText } from '../engine/mentions.js';
import { getTopics } from '../engine/topics.js';
import { isEmptyText } from '../input/cells.js';
import { getRowSourceName } from '../input/index.js';
import { findColumnIndex } from '../input/layout.js';
import { roundForOutput } from '../shared/format.js';

/** @import {Analysis} from '../engine/types.js' */

const HEADER = 'row source column start topic topic_name sentiment polarity text'.split(' ');
const POLARITY_NAMES = ['complaint', 'neutral', 'praise'];

/**
 * The rows of mentions.csv.
 * @param {Analysis} analysis
 * @returns {Generator<import('../platform/csv.js').CsvRow>}
 */
export function* buildMentionRows(analysis) {
  const { table, layout, reviews } = analysis.dataset;
  const mentions = getMentions(analysis);
  const topics = getTopics(analysis);
  const textColumns = layout.text.map((name) => findColumnIndex(table, name));
  yield HEADER;
  for (const [index, review] of mentions.reviews.entries()) {
    const row = reviews.rows[review];
    const range = getPassageText(analysis, review, mentions.passages[index]);
    const { column, start, text } = locateInCells(table.rows[row], textColumns, range);
    const sentiment = mentions.sentiments[index];
    yield [
      table.rowNumbers[row],
      getRowSourceName(table, row),
      table.columns[column] ?? '',
      start,
      mentions.topics[index] + 1,
      topics[mentions.topics[index]].name,
      roundForOutput(sentiment),
      Number.isNaN(sentiment) ? '' : POLARITY_NAMES[mentions.polarities[index] + 1],
      text,
    ];
  }
}

/**
 * Maps a range of a review's text, which joins its text cells with line feeds, to the cell that
 * holds most of it. `start` counts code points.
 * @param {string[]} cells
 * @param {number[]} textColumns
 * @param {{start: number, end: number}} range
 */
function locateInCells(cells, textColumns, range) {
  let location = { column: -1, start: 0, text: '' };
  let cellStart = 0;
  for (const column of textColumns) {
    const cell = cells[column];
    if (isEmptyText(cell)) continue;
    const [start, end] = [range.start, range.end].map((at) => Math.max(0, at - cellStart));
    const text = cell.slice(start, end);
    if (text.length > location.text.length) {
      const surrogatePairs = cell.slice(0, start).match(/[\ud800-\udbff]/g) ?? [];
      location = { column, start: start - surrogatePairs.length, text };
    }
    cellStart += cell.length + 1;
  }
  return location;
}
