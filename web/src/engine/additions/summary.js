// What moved with the latest addition, and the themes in it that no topic covers.
import { range } from 'd3-array';
import {
  describeShareChange,
  describeRatingChange,
  describeTheme,
} from '../../shared/wording/additions.js';
import { getTermId, loadFileLanguage } from '../../text/index.js';
import { core } from '../core.js';
import { getCleaningOptions } from '../dataset.js';
import { isEligible } from '../findings.js';
import { compareReviews, getRatingColumn, getReviewTable } from '../impact.js';
import { getPassageText } from '../mentions.js';
import { getTopics } from '../topics.js';
import { remapTokens, resolveEntries } from '../vocabulary.js';

/** @import {Analysis, Dataset} from '../types.js' */

const MAX_THEME_COUNT = 5;
const MAX_THEME_WORD_COUNT = 5;
const QUOTE_COUNT = 2;
const POLARITIES = /** @type {const} */ (['complaint', undefined, 'praise']);

/**
 * Compares the reviews of the latest addition with all earlier ones. Null if none were added.
 * @param {Analysis} analysis
 */
export async function summarizeAddition(analysis) {
  const { dataset } = analysis;
  const addition = dataset.additions?.at(-1);
  if (!addition) return null;
  const { firstReview } = addition;
  const reviews = Uint32Array.from(range(firstReview, dataset.reviews.rows.length));
  const totals = { newTotal: reviews.length, earlierTotal: firstReview };
  const topics = getTopics(analysis);
  const { hasRatingChanged, shares } = core.findChanges(
    getReviewTable(analysis),
    getRatingColumn(dataset, 0),
    firstReview,
    Uint8Array.from(topics, (topic) => Number(isEligible(topic))),
  );
  const [scale] = dataset.layout.ratings;
  const comparison = compareReviews(analysis, reviews, Uint32Array.from(range(firstReview)));
  const { first, second } = comparison;
  return {
    ...addition,
    reviews,
    rating:
      first.count > 0 && second.count > 0
        ? {
            newMean: first.mean,
            earlierMean: second.mean,
            isSignificant: hasRatingChanged,
            text: describeRatingChange(comparison, scale, hasRatingChanged),
          }
        : null,
    shares: shares.map((change) => ({
      ...change,
      polarity: POLARITIES[change.polarity + 1],
      text: describeShareChange({ ...change, ...totals }, topics[change.topic].name),
    })),
    themes: (await findNewThemes(analysis, firstReview)).map((theme) => ({
      ...theme,
      text: describeTheme({ ...theme, ...totals, newCount: theme.reviews.length }),
    })),
  };
}

/**
 * @param {Analysis} analysis
 * @param {number} firstNewReview
 */
async function findNewThemes(analysis, firstNewReview) {
  const { dataset, passages, passageTopics } = analysis;
  const { terms, keptTermIds } = dataset;
  const ignoredTermIds = await findIgnoredTermIds(dataset);
  const knownTermFlags = new Uint8Array(terms.keys.length);
  for (const term of keptTermIds) knownTermFlags[term] = 1;
  /** @param {number} token */
  function getCandidateTermId(token) {
    const term = getTermId(terms, token);
    return ignoredTermIds.has(term) ? -1 : term;
  }
  const themes = core.findNewThemes({
    passages,
    passageTerms: remapTokens(passages.tokenOffsets, getCandidateTermId, terms.keys, terms.keys),
    passageTopics,
    knownTermFlags,
    clusterIds: getReviewTable(analysis).clusterIds,
    firstNewReview,
  });
  return themes.slice(0, MAX_THEME_COUNT).map(({ reviews, earlierCount, ...theme }) => {
    const texts = Array.from(
      theme.passages,
      (passage, index) => getPassageText(analysis, reviews[index], passage).text,
    );
    return {
      words: Array.from(theme.terms.subarray(0, MAX_THEME_WORD_COUNT), (id) => terms.labels[id]),
      reviews,
      earlierCount,
      quotes: [...new Set(texts)].slice(0, QUOTE_COUNT),
    };
  });
}

/**
 * The words that the user removed, and the names of the months, one of which rises in every export.
 * @param {Dataset} dataset
 */
async function findIgnoredTermIds(dataset) {
  const { terms, settings } = dataset;
  const format = new Intl.DateTimeFormat(dataset.language, { month: 'long', timeZone: 'UTC' });
  const entries = [
    ...settings.remove,
    ...range(12).map((month) => format.format(Date.UTC(0, month))),
  ];
  const language = await loadFileLanguage(dataset);
  const resolved = resolveEntries(entries, terms, language, getCleaningOptions(settings));
  return new Set(resolved.flatMap(({ termIds }) => termIds));
}
