import { memoize } from '../shared/memoize.js';
import { NOT_RATED } from '../shared/scale.js';

/** @import {Reviews} from '../input/types.js' */

/**
 * One class of input rows.
 * @typedef {object} RowSummaryEntry
 * @property {'used' | 'skipped' | 'repeated'} category 'used' and 'skipped' partition the rows
 * @property {string} label
 * @property {number[]} rows indices into `Table.rows`
 */

/**
 * Classifies each row of the file as used or skipped, and lists the duplicate texts.
 * @type {(reviews: Reviews) => RowSummaryEntry[]}
 */
export const getRowSummary = memoize(({ rows, texts, scores, skipped }) => {
  const ratingCount = scores.length / rows.length;
  /** @type {Record<'both' | 'text' | 'rating' | 'repeated', number[]>} */
  const rowsByKind = { both: [], text: [], rating: [], repeated: [] };
  const seenTexts = new Set();
  texts.forEach((text, review) => {
    let isRated = false;
    for (let cell = review * ratingCount; cell < (review + 1) * ratingCount; cell++) {
      isRated ||= scores[cell] !== NOT_RATED;
    }
    rowsByKind[text ? (isRated ? 'both' : 'text') : 'rating'].push(rows[review]);
    if (text && seenTexts.size === seenTexts.add(text).size) rowsByKind.repeated.push(rows[review]);
  });

  /** @type {RowSummaryEntry[]} */
  const entries = [
    { category: 'used', label: 'Text and rating', rows: rowsByKind.both },
    { category: 'used', label: 'Text but no rating', rows: rowsByKind.text },
    { category: 'used', label: 'Rating but no text', rows: rowsByKind.rating },
    ...skipped.map(({ reason, rows }) => ({
      category: /** @type {const} */ ('skipped'),
      label: reason,
      rows,
    })),
    { category: 'repeated', label: 'Same text as an earlier row', rows: rowsByKind.repeated },
  ];
  return entries.filter((entry) => entry.rows.length > 0);
});
