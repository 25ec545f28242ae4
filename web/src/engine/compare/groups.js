// The groups of a selection. Only one page is summarized, so the cost of a query does not depend on
// the number of groups times the number of topics.
import { listFindings } from '../findings.js';
import { getRatingColumn, getTopicReviews, summarizeSegmentTopics } from '../impact.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { getGroupColumns, selectReviews } from '../selection.js';
import {
  countSegmentReviews,
  createSingleSegment,
  restrictSegments,
  selectSegments,
  toSegments,
} from './segments.js';

/** @import {Segments} from '#core' */
/** @import {MentionCondition, Selection} from '../../shared/selection.js' */
/** @import {Analysis} from '../types.js' */

const collator = new Intl.Collator('en', { numeric: true });

/**
 * @typedef {object} GroupQuery
 * @property {number} [column] an index into `Table.columns`; by default the first group column
 * @property {'reviews' | 'name' | 'rating' | MentionCondition} [order] the last is by that share
 * @property {boolean} [isReversed] the default is descending, or for names ascending
 * @property {string} [search] part of a name
 * @property {number} [page] from 0; clamped to the last
 * @property {number} [pageSize]
 */

/**
 * Returns one page of groups, or null if no column can group the reviews.
 * @param {Analysis} analysis
 * @param {Selection} selection
 * @param {GroupQuery} [query]
 */
export function listGroups(analysis, selection, query = {}) {
  const { order = 'reviews', isReversed, search = '', page = 0, pageSize = 20 } = query;
  const { ratingIndex = 0 } = selection;
  const groups = findGroupColumn(analysis, query.column);
  if (!groups) return null;
  const { names } = groups;
  const reviews = selectReviews(analysis, selection);
  const segments = restrictSegments(toSegments(groups), reviews);
  const sizes = countSegmentReviews(segments);
  const searchText = search.trim().toLowerCase();
  const ids = [...sizes.keys()].filter(
    (id) => sizes[id] > 0 && names[id].toLowerCase().includes(searchText),
  );

  const sign = isReversed ? -1 : 1;
  if (order === 'name') ids.sort((a, b) => sign * collator.compare(names[a], names[b]));
  else if (order === 'reviews') ids.sort((a, b) => sign * (sizes[b] - sizes[a]));
  else {
    const { counts, means } = computeMeans(segments, listSortValues(analysis, order, ratingIndex));
    // Sampling noise would put the small groups at both extremes, so they come last.
    const tiers = counts.map((count) => +(count < MIN_RELIABLE_REVIEW_COUNT) + +(count === 0));
    ids.sort((a, b) => tiers[a] - tiers[b] || sign * (means[b] - means[a]));
  }

  const lastPage = Math.max(0, Math.ceil(ids.length / pageSize) - 1);
  const offset = Math.min(page, lastPage) * pageSize;
  const pageIds = ids.slice(offset, offset + pageSize);
  const allReviews = restrictSegments(createSingleSegment(segments.ids.length), reviews);
  return {
    selection,
    column: groups.column,
    columnName: groups.name,
    hasSentiment: Boolean(analysis.passageSentiments),
    offset,
    totalCount: ids.length,
    overall: summarizeSegmentTopics(analysis, allReviews, ratingIndex)[0],
    groups: summarizeSegmentTopics(analysis, selectSegments(segments, pageIds), ratingIndex).map(
      (summary, row) => ({ ...summary, id: pageIds[row], name: names[pageIds[row]] }),
    ),
  };
}

/** @typedef {NonNullable<ReturnType<typeof listGroups>>} GroupPage */

/**
 * The findings about a selection, with the groups of `column` or else of the Group role.
 * @param {Analysis} analysis
 * @param {Selection} selection
 * @param {number} [column]
 */
export function listSelectionFindings(analysis, selection, column) {
  const { reviews, layout } = analysis.dataset;
  const groups = findGroupColumn(analysis, column);
  const selectedReviews = selectReviews(analysis, selection);
  return listFindings(analysis, {
    ratingIndex: selection.ratingIndex,
    reviews: selectedReviews.length < reviews.rows.length ? selectedReviews : null,
    groups: column === undefined || groups?.name === layout.group ? reviews.groups : groups,
  }).map((finding) => ({ ...finding, column: groups?.column }));
}

/**
 * @param {Analysis} analysis
 * @param {number} [column]
 */
function findGroupColumn({ dataset }, column) {
  const groupColumns = getGroupColumns(dataset);
  return groupColumns.find((other) => other.column === column) ?? groupColumns.at(0);
}

/**
 * Each review's rating, or its indicator of a mention.
 * @param {Analysis} analysis
 * @param {'rating' | MentionCondition} order
 * @param {number} ratingIndex
 */
function listSortValues(analysis, order, ratingIndex) {
  if (order === 'rating') return getRatingColumn(analysis.dataset, ratingIndex).values;
  const indicators = new Float64Array(analysis.dataset.reviews.rows.length);
  for (const review of getTopicReviews(analysis, order.topic, order.polarity))
    indicators[review] = 1;
  return indicators;
}

/**
 * @param {Segments} segments
 * @param {Float64Array} values NaN is missing
 */
function computeMeans({ ids, count }, values) {
  const [counts, sums] = [new Uint32Array(count), new Float64Array(count)];
  ids.forEach((id, review) => {
    if (id < 0 || Number.isNaN(values[review])) return;
    counts[id]++;
    sums[id] += values[review];
  });
  return { counts, means: sums.map((total, id) => total / counts[id]) };
}
