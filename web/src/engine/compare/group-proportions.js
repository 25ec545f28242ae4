// The TSAM paper's view of groups: the mean of θ (equation 26), Table 5, Figure 4 and Table 6.
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { core, getRow } from '../core.js';
import { listVisibleTopics } from '../topics.js';
import {
  countSegmentReviews,
  createSingleSegment,
  selectSegments,
  toSegments,
} from './segments.js';

/** @import {Analysis} from '../types.js' */

/** A larger matrix is illegible. */
const MAX_GROUP_COUNT = 20;
/** Two topics would make every correlation 1 or -1. */
const MIN_CORRELATED_TOPIC_COUNT = 3;
/** The number of topics per group in Table 5. */
const TOP_TOPIC_COUNT = 3;

/**
 * The mean θ of the largest groups, in order of their first review, as in the paper, or else of size.
 * @param {Analysis} analysis
 */
export function computeGroupProportions(analysis) {
  const { dataset, reviewTopics } = analysis;
  const { groups } = dataset.reviews;
  if (!groups) return { totalCount: 0, groups: [] };
  const sizes = countSegmentReviews(toSegments(groups));
  const ids = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]).slice(0, MAX_GROUP_COUNT);
  const segments = selectSegments(toSegments(groups), ids);
  const { shares } = core.summarizeSegments(reviewTopics, dataset.corpus.ratings, segments);
  const firstDays = dataset.reviews.days && core.findFirstDays(segments, dataset.reviews.days);
  const summaries = ids.map((id, row) => {
    const proportions = getRow(shares.values, row);
    return {
      name: groups.names[id],
      isSmall: sizes[id] < MIN_RELIABLE_REVIEW_COUNT,
      firstDay: firstDays?.[row] ?? NaN,
      proportions,
      topTopics: listVisibleTopics(analysis)
        .sort((a, b) => proportions[b] - proportions[a])
        .slice(0, TOP_TOPIC_COUNT),
    };
  });
  return { totalCount: sizes.length, groups: summaries.sort((a, b) => a.firstDay - b.firstDay) };
}

/** @typedef {ReturnType<typeof computeGroupProportions>} GroupProportions */

/**
 * @typedef {object} SimilarityOptions
 * @property {boolean} [isRelative] subtract each topic's overall mean θ before correlating
 * @property {boolean} [isClustered] order by similarity
 */

/**
 * The correlations of the groups' mean θ, over the topics that are not hidden. Null if there are too
 * few groups or topics.
 * @param {Analysis} analysis
 * @param {SimilarityOptions} [options]
 */
export function correlateGroups(analysis, { isRelative = false, isClustered } = {}) {
  const { dataset, reviewTopics } = analysis;
  const { groups, totalCount } = computeGroupProportions(analysis);
  const topics = listVisibleTopics(analysis);
  if (groups.length < 2 || topics.length < MIN_CORRELATED_TOPIC_COUNT) return null;

  const overall = core.summarizeSegments(
    reviewTopics,
    dataset.corpus.ratings,
    createSingleSegment(reviewTopics.rowCount),
  ).shares.values;
  const baseline = Float32Array.from(topics, (topic) => (isRelative ? overall.values[topic] : 0));
  /** @param {typeof groups} rows */
  function correlateRows(rows) {
    const values = Float32Array.from(
      rows.flatMap(({ proportions }) => topics.map((topic) => proportions[topic])),
    );
    const matrix = { rowCount: rows.length, columnCount: topics.length, values };
    return core.correlateRows(matrix, matrix, baseline);
  }
  const ordered = isClustered
    ? Array.from(core.orderBySimilarity(correlateRows(groups)), (index) => groups[index])
    : groups;
  const correlations = correlateRows(ordered);
  return {
    isRelative,
    totalCount,
    groups: ordered.map(({ name, isSmall }, row) => ({
      name,
      isSmall,
      correlations: getRow(correlations, row),
    })),
  };
}

/** @typedef {NonNullable<ReturnType<typeof correlateGroups>>} GroupSimilarity */
