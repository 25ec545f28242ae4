import { scoreToRating } from '../shared/scale.js';
import { core } from './core.js';
import { getRowSummary } from './row-summary.js';

/**
 * Summarizes how a file was imported, as plain data.
 * @param {import('./types.js').Dataset} dataset
 */
export function summarizeDataset({
  table,
  layout,
  reviews,
  language,
  corpus,
  unknownWords,
  textNotes = [],
}) {
  const summaries = core.summarizeRatings(corpus.ratings);
  return {
    rowCount: table.rows.length,
    reviewCount: reviews.rows.length,
    skipped: reviews.skipped.map(({ reason, rows }) => ({ reason, rowCount: rows.length })),
    duplicateTextCount:
      getRowSummary(reviews).find(({ category }) => category === 'repeated')?.rows.length ?? 0,
    columns: table.columns,
    text: layout.text,
    ratings: layout.ratings.map((scale, index) => ({
      ...scale,
      missingCount: summaries[index].missingCount,
      mean: scoreToRating(scale, summaries[index].mean),
    })),
    group: layout.group,
    date: layout.date,
    author: layout.author,
    language,
    tokenCount: corpus.terms.wordIds.length,
    termCount: corpus.terms.vocabularySize,
    questions: layout.questions,
    notes: [
      ...[...table.notes, ...layout.notes].map(({ text }) => text),
      ...textNotes,
      ...unknownWords.map((word) => `"${word}" is not among the terms, so it was not removed.`),
    ],
  };
}
