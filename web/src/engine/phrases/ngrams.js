// ISN's n-grams, with their reviews and ratings. Ids number the words first, then the phrases.
import { range } from 'd3-array';
import { memoize } from '../../shared/memoize.js';
import { scoreToRating } from '../../shared/scale.js';
import { UNSPACED_SCRIPT } from '../../text/scan.js';
import { core, getRaggedRow, omitTerms } from '../core.js';
import { requirePhraseModel } from '../models/isn.js';
import { selectReviews } from '../selection.js';

/** @import {Analysis} from '../types.js' */

/**
 * @typedef {object} RatedNgram
 * @property {number} id
 * @property {string} text
 * @property {number} reviewCount the reviews that contain it
 * @property {number} rating their mean on the user's scale, shrunk towards the global mean
 * @property {number} strength below 0 for complaint and above 0 for praise
 */

/** A phrase is a fragment if one longer phrase accounts for this share of its reviews. */
const MIN_FRAGMENT_SHARE = 0.8;

const REDUNDANT_SPACE = new RegExp(`(?<=${UNSPACED_SCRIPT}|') | (?=${UNSPACED_SCRIPT}|[!?])`, 'gu');

/**
 * Joins words with the spacing of their script: "not worth", "また行きたい".
 * @param {string[]} words
 */
const joinWords = (words) => words.join(' ').replace(REDUNDANT_SPACE, '');

/**
 * Returns the rating that ISN modeled, and each review's score on it.
 * @param {Analysis} analysis
 */
export function getModeledRating({ predictor: { settings, layout }, dataset }) {
  const index = settings.isnRating - 1;
  const { rows, scores } = dataset.reviews;
  return {
    index,
    scale: layout.ratings[index],
    scores: Int16Array.from(rows, (_, review) => scores[review * layout.ratings.length + index]),
  };
}

/** Each review's n-grams, and the n-grams that are fragments in the whole file. */
const getOccurrenceIndex = memoize(
  /** @param {Analysis} analysis */
  (analysis) => {
    const { phrases } = requirePhraseModel(analysis.predictor.fittedModel).forecaster;
    const { vocabularySize } = phrases;
    const occurrences = core.findOccurrences(omitTerms(analysis.dataset.corpus), phrases);
    const { reviewCounts } = core.computeUnitRatings(
      occurrences,
      getModeledRating(analysis).scores,
    );
    /** @param {number} id */
    const getWordIds = (id) =>
      id < vocabularySize ? [id] : [...getRaggedRow(phrases, id - vocabularySize)];
    const phraseIds = range(vocabularySize, vocabularySize + phrases.offsets.length - 1);
    return {
      occurrences,
      getWordIds,
      phraseIds,
      fragments: findFragments(phraseIds, getWordIds, reviewCounts),
    };
  },
  ({ reviewTopics }) => reviewTopics,
);

const getIndexOfReviews = memoize(
  /** @param {{analysis: Analysis, reviews: Uint32Array}} scope */
  ({ analysis, reviews }) => {
    const { occurrences: allOccurrences, getWordIds, phraseIds } = getOccurrenceIndex(analysis);
    const { scale, scores: allScores } = getModeledRating(analysis);
    const occurrences = selectRows(allOccurrences, reviews);
    const scores = Int16Array.from(reviews, (review) => allScores[review]);
    const ratings = core.computeUnitRatings(occurrences, scores);
    const { labels } = analysis.predictor.vocabulary;
    /** @type {(id: number) => RatedNgram} */
    const describeNgram = (id) => ({
      id,
      text: joinWords(getWordIds(id).map((word) => labels[word])),
      reviewCount: ratings.reviewCounts[id],
      rating: scoreToRating(scale, ratings.shrunkMeans[id]),
      strength: ratings.strengths[id] || 0,
    });
    return {
      occurrences,
      scores,
      describeNgram,
      getWordIds,
      mean: scoreToRating(scale, ratings.globalMean),
      /** In descending order of absolute strength. */
      phrases: phraseIds
        .filter((id) => ratings.reviewCounts[id] > 0)
        .map(describeNgram)
        .sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength)),
    };
  },
  ({ reviews }) => reviews,
);

/**
 * The n-grams of the selected reviews, with their counts and ratings among those reviews.
 * @param {Analysis} analysis
 * @param {import('../../shared/selection.js').Selection} [selection]
 */
export const getNgramIndex = (analysis, selection = {}) =>
  getIndexOfReviews({ analysis, reviews: selectReviews(analysis, selection) });

/** @type {(texts: import('#core').Texts, rows: Uint32Array) => import('#core').Texts} */
function selectRows(texts, rows) {
  const offsets = new Uint32Array(rows.length + 1);
  rows.forEach(
    (row, index) => (offsets[index + 1] = offsets[index] + getRaggedRow(texts, row).length),
  );
  const wordIds = new Uint32Array(offsets[rows.length]);
  rows.forEach((row, index) => wordIds.set(getRaggedRow(texts, row), offsets[index]));
  return { ...texts, offsets, wordIds };
}

/**
 * Returns the n-grams that rarely occur outside one longer phrase: "save your" in "save your
 * money".
 * @param {number[]} phraseIds
 * @param {(id: number) => number[]} getWordIds
 * @param {Uint32Array} reviewCounts by n-gram id
 */
function findFragments(phraseIds, getWordIds, reviewCounts) {
  const idByWords = new Map(phraseIds.map((id) => [getWordIds(id).join(), id]));
  const fragments = new Set();
  for (const id of phraseIds) {
    for (const subsequence of listSubsequences(getWordIds(id))) {
      const otherId = subsequence.length === 1 ? subsequence[0] : idByWords.get(subsequence.join());
      if (otherId === undefined || otherId === id) continue;
      if (reviewCounts[id] >= MIN_FRAGMENT_SHARE * reviewCounts[otherId]) fragments.add(otherId);
    }
  }
  return fragments;
}

/**
 * Lists every contiguous subsequence of `words`, including `words` itself.
 * @param {number[]} words
 */
const listSubsequences = (words) =>
  words.flatMap((_, start) =>
    words.slice(start).map((_, extraLength) => words.slice(start, start + extraLength + 1)),
  );

/**
 * Selects the first `maxCount` n-grams that are not fragments and share no bigram with an earlier
 * one.
 * @template {{id: number}} T
 * @param {Analysis} analysis
 * @param {T[]} ranked
 * @param {number} maxCount
 */
export function selectDistinctNgrams(analysis, ranked, maxCount) {
  const { fragments, getWordIds } = getOccurrenceIndex(analysis);
  const seenBigrams = new Set();
  const selected = [];
  for (const entry of ranked) {
    if (selected.length === maxCount) break;
    const words = getWordIds(entry.id);
    const bigrams = words.slice(1).map((word, index) => `${words[index]} ${word}`);
    if (fragments.has(entry.id) || bigrams.some((bigram) => seenBigrams.has(bigram))) continue;
    for (const bigram of bigrams) seenBigrams.add(bigram);
    selected.push(entry);
  }
  return selected;
}

/**
 * @param {Analysis} analysis
 * @param {number} id
 */
export function findReviewsWithNgram(analysis, id) {
  const { occurrences } = getOccurrenceIndex(analysis);
  return analysis.dataset.reviews.rows
    .map((_, review) => review)
    .filter((review) => getRaggedRow(occurrences, review).includes(id));
}
