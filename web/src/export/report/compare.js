import { getRatingTint } from '../../charts/colours.js';
import { createRatingTrendChart, createTopicTrendsChart } from '../../charts/compare/trends.js';
import { listGroups } from '../../engine/compare/groups.js';
import { computeTrends } from '../../engine/compare/trends.js';
import { formatCount, formatHeading, formatRating } from '../../shared/format.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { describeOmittedDates } from '../../shared/wording/trends.js';
import { html } from './html.js';
import { renderCell, renderFigure, renderTable } from './parts.js';

/** @import {ReportContext} from './context.js' */
/** @import {Section} from './parts.js' */

const MAX_GROUP_COUNT = 12;
const MAX_CHARTED_TOPIC_COUNT = 9;
const MAX_PERIOD_COUNT = 60;

/** @type {(context: ReportContext) => Section | null} */
export function buildGroupsSection({ analysis, selection, scale, findings }) {
  const page = listGroups(analysis, selection, { pageSize: MAX_GROUP_COUNT });
  if (!analysis.dataset.layout.group || !page || page.totalCount < 2) return null;
  const { groups, totalCount, overall, columnName } = page;
  const caption =
    groups.length < totalCount && `The ${groups.length} largest of ${formatCount(totalCount)}.`;
  /** @param {import('#core').MeanRating} rating */
  const renderRatingCells = ({ mean, low, high, count }) =>
    scale && [
      html`<td style="background: ${getRatingTint(count < MIN_RELIABLE_REVIEW_COUNT ? NaN : mean, scale, overall.rating.mean)}">${formatRating(mean, scale)}</td>`,
      renderCell([
        low <= high && `${formatRating(low, scale)} to ${formatRating(high, scale)}`,
        count < MIN_RELIABLE_REVIEW_COUNT && html` <small>few ratings</small>`,
      ]),
    ];
  return {
    title: `By ${formatHeading(columnName).toLowerCase()}`,
    body: [
      renderFindings(findings, 'group'),
      renderTable(
        caption || '',
        [
          formatHeading(columnName),
          'Reviews',
          ...(scale ? [formatHeading(scale.column), '95% interval'] : []),
        ],
        groups.map(({ name, reviewCount, rating }) => [
          name,
          renderCell(formatCount(reviewCount)),
          renderRatingCells(rating),
        ]),
      ),
    ],
  };
}

/** @type {(context: ReportContext) => Section | null} */
export function buildTrendsSection({
  analysis,
  selection,
  scales,
  rating,
  visibleTopics,
  findings,
}) {
  const allTrends = computeTrends(analysis, selection);
  if (!allTrends || allTrends.periods.length < 2) return null;
  const trends = { ...allTrends, periods: allTrends.periods.slice(-MAX_PERIOD_COUNT) };
  return {
    title: 'Over time',
    body: [
      renderFindings(findings, 'trend'),
      rating.count > 0 && renderFigure(createRatingTrendChart(trends, scales)),
      visibleTopics.length > 0 &&
        renderFigure(createTopicTrendsChart(trends, visibleTopics, MAX_CHARTED_TOPIC_COUNT)),
      html`<p class="note">${describeOmittedDates(trends)}</p>`,
    ],
  };
}

/**
 * @param {ReportContext['findings']} findings
 * @param {'group' | 'trend'} kind
 */
const renderFindings = (findings, kind) =>
  findings.filter((finding) => finding.kind === kind).map(({ text }) => html`<p>${text}</p>`);
