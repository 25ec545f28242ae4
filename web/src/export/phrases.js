import { getNgramIndex } from '../engine/phrases/ngrams.js';
import { roundForOutput } from '../shared/format.js';

/**
 * Every phrase of an ISN fit, from the lowest rating to the highest.
 * @param {import('../engine/types.js').Analysis} analysis
 * @returns {import('../platform/csv.js').CsvRows}
 */
export function buildPhraseRows(analysis) {
  const { phrases, getWordIds } = getNgramIndex(analysis);
  return [
    ['phrase', 'rating', 'reviews', 'words', 'strength'],
    ...phrases
      .toSorted((a, b) => a.rating - b.rating)
      .map(({ id, text, rating, reviewCount, strength }) => [
        text,
        roundForOutput(rating),
        reviewCount,
        getWordIds(id).length,
        roundForOutput(strength),
      ]),
  ];
}
