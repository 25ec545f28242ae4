import {
  computeRatingCurves,
  findStrongestPhrases,
  findTypicalNgrams,
  getScoreBands,
  rankGroups,
  searchPhrases,
} from '../../engine/phrases/findings.js';
import { findReviewsWithNgram } from '../../engine/phrases/ngrams.js';
import { getReviewRoutes, summarizeRoutes } from '../../engine/phrases/routes.js';

/** @import {Selection} from '../../shared/selection.js' */

/** @param {import('../session.js').Session} session */
export const createPhrasesService = (session) => ({
  /** @param {Selection} [selection] */
  getPhraseFindings(selection) {
    const analysis = session.requireAnalysis();
    return {
      strongest: findStrongestPhrases(analysis, selection),
      bands: getScoreBands(analysis),
      curves: computeRatingCurves(analysis),
      routes: summarizeRoutes(analysis),
      groups: rankGroups(analysis, selection),
    };
  },
  /** @type {(query: string, selection: Selection) => ReturnType<typeof searchPhrases>} */
  searchPhrases: (query, selection) => searchPhrases(session.requireAnalysis(), query, selection),
  /** @type {(band: {low: number, high: number}, selection: Selection) => ReturnType<typeof findTypicalNgrams>} */
  findTypicalNgrams: (band, selection) =>
    findTypicalNgrams(session.requireAnalysis(), band, selection),
  /** @param {number} id */
  findReviewsWithNgram: (id) => findReviewsWithNgram(session.requireAnalysis(), id),
  /** @param {number} review */
  getReviewRoutes: (review) => getReviewRoutes(session.requireAnalysis(), review),
});
