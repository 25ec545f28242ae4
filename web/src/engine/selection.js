// Resolves a selection to review indices.
import { encodeGroups } from '../input/reviews.js';
import { memoize } from '../shared/memoize.js';
import { MODEL_TRAITS } from '../shared/models.js';
import { getTermId } from '../text/index.js';
import { partitionByPeriod } from './compare/periods.js';
import { getRatingColumn, getTopicReviews, listAllReviews } from './impact.js';
import { getClassReviews } from './rated-topics.js';
import { compilePattern, parseSearch } from './reviews/search.js';

/** @import {Categories} from '../input/types.js' */
/** @import {Selection} from '../shared/selection.js' */
/** @import {Analysis, Dataset} from './types.js' */

/** A column with more distinct values is a group only if it has the Group role. */
const MAX_GROUP_COUNT = 50;
/** A column with fewer reviews for each value is an identifier or free text. */
const MIN_MEAN_GROUP_SIZE = 3;

/** @typedef {Categories & {column: number, name: string, counts: Uint32Array}} GroupColumn */

/**
 * The columns that can group reviews: the one with the Group role, then each that has few values.
 * @type {(dataset: Dataset) => GroupColumn[]}
 */
export const getGroupColumns = memoize(({ table, layout, reviews }) => {
  const { text, ratings, date, author, group } = layout;
  const assignedNames = [...text, ...ratings.map(({ column }) => column), date?.column, author];
  const maxCount = Math.min(MAX_GROUP_COUNT, reviews.rows.length / MIN_MEAN_GROUP_SIZE);

  /** @param {number} column */
  function encodeColumn(column) {
    const cells = Array.from(reviews.rows, (row) => table.rows[row][column]);
    // Avoids normalizing every cell of a column that is far from qualifying.
    if (new Set(cells.slice(0, 20 * MAX_GROUP_COUNT)).size > 4 * MAX_GROUP_COUNT) return null;
    const categories = encodeGroups(cells);
    return categories.names.length >= 2 && categories.names.length <= maxCount ? categories : null;
  }

  return table.columns
    .flatMap((name, column) => {
      const categories =
        name === group ? reviews.groups : !assignedNames.includes(name) && encodeColumn(column);
      if (!categories) return [];
      const counts = new Uint32Array(categories.names.length);
      for (const id of categories.ids) if (id >= 0) counts[id]++;
      return { ...categories, column, name, counts };
    })
    .sort((a, b) => Number(b.name === group) - Number(a.name === group));
});

/** The calendar years that have reviews, in order. */
export const listYears = memoize(
  (/** @type {Dataset} */ { reviews }) =>
    partitionByPeriod(reviews.days ?? new Float64Array(), 'year').periods,
);

/** The queries of one view share a selection, and often differ only outside its slow search. */
const getCache = memoize(() => ({
  key: '',
  reviews: new Uint32Array(),
  textKey: '',
  /** For each review: 1 if its text matches, −1 if it does not, and 0 until it is tested. */
  textResults: new Int8Array(),
}));

/**
 * Returns the selected reviews in file order, or in that of `selection.list`. The array is shared
 * between callers, and must not be modified.
 * @param {Analysis} analysis
 * @param {Selection} selection
 * @returns {Uint32Array}
 */
export function selectReviews(analysis, selection) {
  const cache = getCache(analysis);
  const key = JSON.stringify(selection);
  if (cache.key === key) return cache.reviews;
  const { list, search, words } = selection;
  const textKey = JSON.stringify([search, words]);
  if (cache.textKey !== textKey)
    Object.assign(cache, {
      textKey,
      textResults: new Int8Array(analysis.dataset.reviews.rows.length),
    });

  let reviews = list ? Uint32Array.from(list.reviews) : listAllReviews(analysis.dataset);
  for (const matches of createMetadataPredicates(analysis, selection))
    reviews = reviews.filter(matches);
  const textPredicates = [...createTextPredicates(analysis, selection)];
  reviews = reviews.filter(
    (review) =>
      (cache.textResults[review] ||= textPredicates.every((matches) => matches(review)) ? 1 : -1) >
      0,
  );
  Object.assign(cache, { key, reviews });
  return reviews;
}

/** @typedef {(review: number) => boolean} ReviewPredicate */

/** @type {(analysis: Analysis, selection: Selection) => Generator<ReviewPredicate>} */
function* createMetadataPredicates(analysis, selection) {
  const { dataset } = analysis;
  const { ratings = [], groups = [], days, mentions = [], topicClass, exclusions = [] } = selection;
  for (const { index, min, max } of ratings) {
    const { values } = getRatingColumn(dataset, index);
    yield (review) => values[review] >= min && values[review] <= max;
  }
  for (const { column, ids, isExcluded } of groups) {
    const categories = getGroupColumns(dataset).find((other) => other.column === column);
    const idSet = new Set(ids);
    yield (review) => idSet.has(categories?.ids[review] ?? -1) === !isExcluded;
  }
  if (days) {
    const { from = -Infinity, to = Infinity } = days;
    yield (review) => {
      const day = Math.floor(dataset.reviews.days?.[review] ?? NaN);
      return day >= from && day <= to;
    };
  }
  const memberLists = mentions.map(({ topic, polarity }) =>
    getTopicReviews(analysis, topic, polarity),
  );
  if (topicClass !== undefined) memberLists.push(getClassReviews(analysis, topicClass));
  for (const members of memberLists.map((list) => new Set(list)))
    yield (review) => members.has(review);
  for (const excluded of exclusions) {
    const members = new Set(selectReviews(analysis, excluded));
    yield (review) => !members.has(review);
  }
}

/** @type {(analysis: Analysis, selection: Selection) => Generator<ReviewPredicate>} */
function* createTextPredicates(analysis, selection) {
  const { tokens, terms, reviews } = analysis.dataset;
  const { termIds, requiredPatterns, excludedPatterns } = getTextConditions(analysis, selection);
  for (const termId of termIds) {
    yield (review) => {
      for (let token = tokens.offsets[review]; token < tokens.offsets[review + 1]; token++)
        if (getTermId(terms, token) === termId) return true;
      return false;
    };
  }
  for (const pattern of requiredPatterns)
    yield (review) => reviews.texts[review].search(pattern) >= 0;
  for (const pattern of excludedPatterns)
    yield (review) => reviews.texts[review].search(pattern) < 0;
}

/**
 * Returns the terms and patterns that a review's text must contain, and the patterns it must not.
 * @param {Analysis} analysis
 * @param {Selection} selection
 */
export function getTextConditions({ dataset, predictor }, { words = [], search = '' }) {
  const { requiredPatterns, excludedPatterns } = parseSearch(search);
  const readsSurfaceTokens = MODEL_TRAITS[predictor.settings.model].tokenView === 'surfaceTokens';
  const termIds = [];
  for (const word of words) {
    const termId = dataset.terms.labels.indexOf(word);
    if (termId >= 0 && (!readsSurfaceTokens || word.includes('·'))) termIds.push(termId);
    else requiredPatterns.push(compilePattern(word, true));
  }
  return { termIds, requiredPatterns, excludedPatterns };
}
