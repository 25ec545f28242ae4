import { listSelectionFindings } from '../../engine/compare/groups.js';
import { summarizeTopics } from '../../engine/impact.js';
import { selectReviews } from '../../engine/selection.js';
import { getTopics } from '../../engine/topics.js';

/**
 * The figures that the sections of a report share.
 * @param {import('../../engine/types.js').Analysis} analysis
 * @param {import('../../shared/selection.js').Selection} selection
 */
export function createReportContext(analysis, selection) {
  const { ratingIndex = 0 } = selection;
  const scales = analysis.dataset.layout.ratings;
  const reviews = selectReviews(analysis, selection);
  const { topics: statistics, ...summary } = summarizeTopics(analysis, reviews, ratingIndex);
  const topics = getTopics(analysis).map((topic) => ({ ...topic, ...statistics[topic.index] }));
  return {
    ...summary,
    analysis,
    selection,
    reviews,
    ratingIndex,
    scales,
    scale: scales.at(ratingIndex),
    topics,
    /** Those that are mentioned, in descending order of share. */
    visibleTopics: topics
      .filter(({ isHidden, reviewCount }) => !isHidden && reviewCount > 0)
      .sort((a, b) => b.reviewCount - a.reviewCount),
    findings: listSelectionFindings(analysis, selection),
  };
}

/** @typedef {ReturnType<typeof createReportContext>} ReportContext */
