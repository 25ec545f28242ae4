// The results of an ISN fit that the Phrases view and the report display.
import { getMaxScore, scoreToRating } from '../../shared/scale.js';
import { restrictSegments, toSegments } from '../compare/segments.js';
import { core, getRow } from '../core.js';
import { requirePhraseModel } from '../models/isn.js';
import { selectReviews } from '../selection.js';
import { getModeledRating, getNgramIndex, selectDistinctNgrams } from './ngrams.js';

/** @import {IsnChainState} from '../models/isn.js' */
/** @import {Selection} from '../../shared/selection.js' */
/** @import {Analysis} from '../types.js' */

/** Per polarity. */
const MAX_CHARTED_PHRASE_COUNT = 150;
const MAX_SEARCH_RESULT_COUNT = 24;
const MAX_TYPICAL_NGRAM_COUNT = 12;
const MAX_BAND_COUNT = 11;
const CURVE_POINT_COUNT = 60;
const MIN_GROUP_REVIEW_COUNT = 5;

/**
 * Returns the strongest negative and positive phrases, without overlapping ones.
 * @param {Analysis} analysis
 * @param {Selection} [selection]
 */
export function findStrongestPhrases(analysis, selection) {
  const { phrases, mean } = getNgramIndex(analysis, selection);
  /** @param {(strength: number) => boolean} hasPolarity */
  const selectStrongest = (hasPolarity) =>
    selectDistinctNgrams(
      analysis,
      phrases.filter(({ strength }) => hasPolarity(strength)),
      MAX_CHARTED_PHRASE_COUNT,
    );
  return {
    scale: getModeledRating(analysis).scale,
    mean,
    totalCount: phrases.length,
    low: selectStrongest((strength) => strength < 0),
    high: selectStrongest((strength) => strength >= 0),
  };
}

/**
 * Returns the phrases that contain `query`, in descending order of frequency.
 * @param {Analysis} analysis
 * @param {string} query
 * @param {Selection} [selection]
 */
export function searchPhrases(analysis, query, selection) {
  const normalizedQuery = query
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
  const matches = getNgramIndex(analysis, selection).phrases.filter(({ text }) =>
    text.includes(normalizedQuery),
  );
  return {
    totalCount: matches.length,
    phrases: matches
      .sort((a, b) => b.reviewCount - a.reviewCount)
      .slice(0, MAX_SEARCH_RESULT_COUNT),
  };
}

/**
 * Bins the observed scores: one band per score, or wider bands on a long scale.
 * @param {Analysis} analysis
 */
export function getScoreBands(analysis) {
  const { scale, scores } = getModeledRating(analysis);
  const maxScore = getMaxScore(scale);
  const width = Math.ceil((maxScore + 1) / MAX_BAND_COUNT);
  const observedBands = new Set(scores.map((score) => Math.floor(score / width)));
  return [...observedBands]
    .filter((band) => band >= 0)
    .sort((a, b) => a - b)
    .map((band) => {
      const [low, high] = [band * width, Math.min(maxScore, (band + 1) * width - 1)];
      return { low, high, min: scoreToRating(scale, low), max: scoreToRating(scale, high) };
    });
}

/**
 * Returns the words and phrases most typical of the reviews in a band of scores.
 * @param {Analysis} analysis
 * @param {{low: number, high: number}} band
 * @param {Selection} [selection]
 */
export function findTypicalNgrams(analysis, { low, high }, selection) {
  const { occurrences, scores, describeNgram, getWordIds } = getNgramIndex(analysis, selection);
  const typical = core.findTypicalUnits(occurrences, scores, low, high);
  const ranked = Array.from(typical.units, (id, rank) => ({ id, rank }));
  /** @param {boolean} isUnigram */
  const selectTypical = (isUnigram) =>
    selectDistinctNgrams(
      analysis,
      ranked.filter(({ id }) => (getWordIds(id).length === 1) === isUnigram),
      MAX_TYPICAL_NGRAM_COUNT,
    ).map(({ id, rank }) => ({
      ...describeNgram(id),
      share: typical.shares[rank],
      lift: typical.lifts[rank],
    }));
  return {
    reviewCount: typical.reviewCount,
    words: selectTypical(true),
    phrases: selectTypical(false),
  };
}

/**
 * Each topic's Beta curve, over the user's scale and half a step beyond each end.
 * @param {Analysis} analysis
 */
export function computeRatingCurves(analysis) {
  const { curves } = requirePhraseModel(analysis.predictor.fittedModel);
  const { scale } = getModeledRating(analysis);
  const densities = core.computeCurveDensities(curves, CURVE_POINT_COUNT);
  const width = (scale.max - scale.min + scale.step) / CURVE_POINT_COUNT;
  return Array.from({ length: curves.rowCount }, (_, topic) => ({
    shapes: [...getRow(curves, topic)],
    points: Array.from({ length: CURVE_POINT_COUNT }, (_, point) => ({
      value: scale.min - scale.step / 2 + (point + 0.5) * width,
      density: getRow(densities, point)[topic],
    })),
  }));
}

/**
 * Ranks the groups by the mean rating that their texts imply, descending; null without groups.
 * @param {Analysis} analysis
 * @param {Selection} [selection]
 */
export function rankGroups(analysis, selection = {}) {
  const { dataset } = analysis;
  const { groups } = dataset.reviews;
  if (!groups) return null;
  const { impliedScores } = /** @type {IsnChainState} */ (analysis.chainState);
  const { scale, scores } = getModeledRating(analysis);
  const { offsets } = dataset.tokens;
  const { shares: implied, scores: observed } = core.summarizeSegments(
    { rowCount: impliedScores.length, columnCount: 1, values: impliedScores },
    { maxScores: Int32Array.of(getMaxScore(scale)), scores },
    restrictSegments(
      toSegments(groups),
      selectReviews(analysis, selection).filter((review) => offsets[review + 1] > offsets[review]),
    ),
  );
  const ranked = groups.names
    .map((name, id) => ({
      id,
      name,
      reviewCount: implied.counts.values[id],
      impliedRating: scoreToRating(scale, implied.values.values[id]),
      margin: implied.margins.values[id] * scale.step,
      observedRating: scoreToRating(scale, observed.values.values[id]),
    }))
    .filter(({ reviewCount }) => reviewCount >= MIN_GROUP_REVIEW_COUNT)
    .sort((a, b) => b.impliedRating - a.impliedRating);
  return {
    ranked,
    excludedCount: groups.names.length - ranked.length,
    minReviewCount: MIN_GROUP_REVIEW_COUNT,
  };
}
