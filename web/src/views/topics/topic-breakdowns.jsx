import { max, sort } from 'd3-array';
import { formatCount, formatHeading, formatPercent } from '../../shared/format.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { selectGroup, selectRated, selectTopic } from '../../shared/selection.js';
import { OpinionBar } from '../components/opinion-bar.jsx';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { useQuery } from '../components/use-query.js';
import { createViewState, selection } from '../state/navigation.js';
import { engine } from '../state/signals.js';
import { MeanRatingLink } from './figures.jsx';

/** @import {FitResult} from '../state/signals.js' */

/** An index into `fit.groupColumns`. */
const groupColumnIndex = createViewState('topicGroupColumn', 0);

/** @param {{fit: FitResult, topic: number, hasSentiment: boolean}} props */
export function TopicGroups({ fit, topic, hasSentiment }) {
  const { column, name } = fit.groupColumns[groupColumnIndex.value] ?? fit.groupColumns[0];
  const current = selection.value;
  const { groups = [], totalCount = 0 } =
    useQuery(() => engine.getTopicGroups(current, topic, column), [fit, current, column]) ?? {};
  const isSmall = (/** @type {{reviewCount: number}} */ group) =>
    group.reviewCount < MIN_RELIABLE_REVIEW_COUNT;
  const rows = sort(
    groups,
    isSmall,
    (group) => -(hasSentiment ? group.complaintCount : group.mentionCount) / group.reviewCount,
  );
  const maxShare =
    max(groups, (group) => Math.max(group.complaintCount, group.praiseCount) / group.reviewCount) ??
    0;
  return (
    <section class="breakdown card stack">
      <div class="row spread">
        <h3>By group</h3>
        {fit.groupColumns.length > 1 && (
          <select
            class="small"
            aria-label="Column of the groups"
            value={groupColumnIndex.value}
            onChange={({ currentTarget }) => (groupColumnIndex.value = +currentTarget.value)}
          >
            {fit.groupColumns.map((option, index) => (
              <option value={index}>{formatHeading(option.name)}</option>
            ))}
          </select>
        )}
      </div>
      <table aria-label="By group">
        <thead>
          <tr>
            <th scope="col">{formatHeading(name)}</th>
            <th scope="col" class="number">
              Reviews
            </th>
            <th scope="col" class="opinions-cell">
              {hasSentiment ? 'Complaints | Praise' : 'Share'}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((group) => {
            const conditions = selectGroup(group.column, group.id);
            return (
              <tr key={group.id}>
                <th scope="row">{group.name}</th>
                <td class="number">
                  {isSmall(group) && <span class="flag">few </span>}
                  <ReviewsLink conditions={conditions}>
                    {formatCount(group.reviewCount)}
                  </ReviewsLink>
                </td>
                <td class="opinions-cell">
                  {hasSentiment ? (
                    <OpinionBar
                      {...group}
                      topic={topic}
                      maxValue={maxShare}
                      conditions={conditions}
                    />
                  ) : (
                    <ReviewsLink conditions={{ ...conditions, ...selectTopic(topic) }}>
                      {formatPercent(group.mentionCount / group.reviewCount)}
                    </ReviewsLink>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {totalCount > groups.length && (
        <p class="muted small">
          The largest {groups.length} of {formatCount(totalCount)} groups.
        </p>
      )}
    </section>
  );
}

const SUBSET_LABELS = { complaint: 'With a complaint', praise: 'With praise', any: 'Any mention' };

/** @param {{fit: FitResult, meanRatings: import('./topic-page.jsx').TopicSummary['meanRatings']}} props */
export const TopicRatings = ({ fit, meanRatings }) => (
  <section class="breakdown card stack">
    <h3>Mean ratings</h3>
    <table aria-label="Mean ratings">
      <thead>
        <tr>
          <th scope="col">Rating</th>
          {meanRatings.map(({ conditions: { mentions } }) => (
            <th scope="col" class="subset-heading">
              {mentions ? SUBSET_LABELS[mentions[0].polarity ?? 'any'] : 'All'}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fit.scales.map((scale, ratingIndex) => (
          <tr>
            <th scope="row">
              {formatHeading(scale.column)} <span class="muted small">of&nbsp;{scale.max}</span>
            </th>
            {meanRatings.map(({ conditions, means }) => (
              <td class="number">
                <MeanRatingLink
                  rating={means[ratingIndex]}
                  scale={scale}
                  conditions={{
                    ...conditions,
                    ...selectRated(fit.dataset.ratings, ratingIndex),
                    ratingIndex,
                  }}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);
