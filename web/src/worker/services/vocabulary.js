import { core } from '../../engine/core.js';
import { getCleaningOptions } from '../../engine/dataset.js';
import { pruneTerms, resolveEntries } from '../../engine/vocabulary.js';
import { memoize } from '../../shared/memoize.js';
import { scoreToRating } from '../../shared/scale.js';
import { loadFileLanguage } from '../../text/index.js';
import { removePhrases } from '../../text/phrases.js';

/** @import {Dataset} from '../../engine/types.js' */

/**
 * @typedef {object} TermRow
 * @property {string} label
 * @property {number} count
 * @property {number} reviewCount
 * @property {number} rating the mean of the first rating, on the user's scale; NaN if there is none
 * @property {string[]} removedBy the entries of the `remove` setting that name it
 */

/** @typedef {'count' | 'best' | 'worst'} TermOrder */

/** The mean of fewer reviews is mostly noise, so such terms sort last by rating. */
const MIN_RANKED_REVIEW_COUNT = 10;

/** Summarizes every term that reaches `settings.minCount`, including removed ones. */
const getTermSummary = memoize((/** @type {Dataset} */ dataset) => {
  const { texts, originalIds } = pruneTerms(dataset, []);
  const { maxScores, scores } = dataset.corpus.ratings;
  const firstRatingScores = scores.filter((_, index) => index % maxScores.length === 0);
  return { originalIds, ...core.summarizeTerms(texts, firstRatingScores) };
});

/** @param {import('../session.js').Session} session */
export const createVocabularyService = (session) => ({
  /** @param {{search: string, order: TermOrder, limit: number}} query */
  async listTerms({ search, order, limit }) {
    const dataset = session.requireDataset();
    const { terms, settings, layout } = dataset;
    const { originalIds, counts, documentFrequencies, meanScores, stopwordCandidates } =
      getTermSummary(dataset);
    const query = search.trim().normalize('NFKC').toLowerCase();
    const language = await loadFileLanguage(dataset);
    const [{ termIds: queryTermIds, phrases }, ...removals] = resolveEntries(
      [query, ...settings.remove],
      terms,
      language,
      getCleaningOptions(settings),
    );

    /** @type {(term: number) => TermRow} */
    const describeTerm = (term) => ({
      label: terms.labels[originalIds[term]],
      count: counts[term],
      reviewCount: documentFrequencies[term],
      rating: layout.ratings[0] ? scoreToRating(layout.ratings[0], meanScores[term]) : NaN,
      removedBy: settings.remove.filter((_, index) =>
        removals[index].termIds.includes(originalIds[term]),
      ),
    });
    /** @param {number} term */
    const getSortKey = (term) =>
      documentFrequencies[term] < MIN_RANKED_REVIEW_COUNT || Number.isNaN(meanScores[term])
        ? -Number.MAX_VALUE
        : meanScores[term] * (order === 'best' ? 1 : -1);

    const matches = [...originalIds.keys()].filter(
      (term) =>
        terms.labels[originalIds[term]].includes(query) || queryTermIds.includes(originalIds[term]),
    );
    if (order !== 'count') matches.sort((a, b) => getSortKey(b) - getSortKey(a));
    return {
      matchCount: matches.length,
      isPhrase: removePhrases(dataset.tokens, terms, phrases).foundPhrases.size > 0,
      rows: matches.slice(0, limit).map(describeTerm),
      suggestions: Array.from(stopwordCandidates, describeTerm).filter(
        (row) => row.removedBy.length === 0,
      ),
    };
  },
});
