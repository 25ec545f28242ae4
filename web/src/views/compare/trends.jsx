import { useMemo } from 'preact/hooks';
import { createRatingTrendChart, createTopicTrendsChart } from '../../charts/compare/trends.js';
import { createReviewCountChart } from '../../charts/review-count.js';
import { formatHeading } from '../../shared/format.js';
import { describeOmittedDates } from '../../shared/wording/trends.js';
import { EmptyState } from '../components/empty-state.jsx';
import { SelectField } from '../components/fields.jsx';
import { Figure } from '../components/figure.jsx';
import { useQuery } from '../components/use-query.js';
import { createViewState, selection, showReviews } from '../state/navigation.js';
import { engine, fitResult } from '../state/signals.js';
import { FindingList } from './finding-list.jsx';

/** @import {Trends} from '../../engine/compare/trends.js' */

const requestedUnit = createViewState('trendUnit', /** @type {string | null} */ (null));
const requestedTopic = createViewState('trendTopic', /** @type {number | null} */ (null));

/** @param {{fit: import('../state/signals.js').FitResult}} props */
export function TrendsSection({ fit }) {
  const trends = useQuery(
    () => engine.computeTrends(selection.value, requestedUnit.value),
    [fit, selection.value, requestedUnit.value],
  );
  const findings = useQuery(
    () => engine.listSelectionFindings(selection.value),
    [fit, selection.value],
  );
  const visibleTopics = fit.topics.filter(({ isHidden }) => !isHidden);
  const topic = visibleTopics.find(({ index }) => index === requestedTopic.value);
  const charts = useMemo(
    () =>
      trends?.periods.length
        ? [
            trends.periods.some(({ rating }) => rating.count > 0) &&
              createRatingTrendChart(trends, fit.dataset.ratings),
            createReviewCountChart({ ...trends, undatedCount: 0 }),
            visibleTopics.length > 0 &&
              createTopicTrendsChart(trends, topic ? [topic] : visibleTopics),
          ].map(
            (chart) =>
              chart && (
                <div class="card">
                  <TrendFigure chart={chart} trends={trends} />
                </div>
              ),
          )
        : null,
    [trends, topic],
  );
  if (trends === undefined) return null;
  if (!trends || !charts) {
    return (
      <EmptyState title="No dates to follow">
        {trends
          ? 'None of the selected reviews has a date.'
          : 'If your file has a column of dates, choose it under Data.'}
      </EmptyState>
    );
  }
  return (
    <>
      <FindingList findings={findings} kinds={['trend']} />
      <div class="row controls">
        <SelectField
          label="Period"
          options={trends.units.map((name) => [name, formatHeading(name)])}
          value={trends.unit}
          onChange={(unit) => (requestedUnit.value = unit)}
        />
        <SelectField
          label="Topic"
          options={[{ index: null, name: 'All' }, ...visibleTopics].map(({ index, name }) => [
            index,
            name,
          ])}
          value={topic?.index ?? null}
          onChange={(index) => (requestedTopic.value = index)}
        />
        <p class="muted small">{describeOmittedDates(trends)}</p>
      </div>
      <div class="columns">{charts.slice(0, 2)}</div>
      {charts[2]}
    </>
  );
}

/**
 * One topic's complaints and praise over time, within the selection.
 * @param {{topic: number}} props
 */
export function TopicTrend({ topic }) {
  const fit = fitResult.value;
  const trends = useQuery(() => engine.computeTrends(selection.value), [fit, selection.value]);
  const chart = useMemo(
    () =>
      fit &&
      trends &&
      trends.periods.length > 1 &&
      createTopicTrendsChart(trends, [fit.topics[topic]]),
    [trends, topic],
  );
  return (
    chart &&
    trends && (
      <div class="card">
        <TrendFigure chart={chart} trends={trends} />
        <p class="muted small">{describeOmittedDates(trends)}</p>
      </div>
    )
  );
}

/** @param {{chart: import('../../charts/types.js').Chart, trends: Trends}} props */
const TrendFigure = ({ chart, trends }) => (
  <Figure
    chart={chart}
    onSelect={({ from, to, conditions = { days: { from, to } } }) =>
      showReviews(conditions, trends.selection)
    }
  />
);
