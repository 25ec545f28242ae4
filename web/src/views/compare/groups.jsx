import { getRatingTint, getTint } from '../../charts/colours.js';
import { formatCount, formatHeading, formatPercent, formatRating } from '../../shared/format.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { selectGroup, selectRated, selectTopic } from '../../shared/selection.js';
import { EmptyState } from '../components/empty-state.jsx';
import { SelectField } from '../components/fields.jsx';
import { LinkButton } from '../components/link-button.jsx';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { SegmentedControl } from '../components/segmented-control.jsx';
import { useQuery } from '../components/use-query.js';
import { createViewState, selection } from '../state/navigation.js';
import { engine } from '../state/signals.js';
import { FindingList } from './finding-list.jsx';
import { showComparison } from './state.js';

/** @import {GroupPage, GroupQuery} from '../../engine/compare/groups.js' */
/** @import {FitResult} from '../state/signals.js' */

const PAGE_SIZE = 20;
const MAX_TOPIC_COUNT = 20;
const MEASURE_LABELS = { complaint: 'Complaints', praise: 'Praise', mention: 'Mentions' };
/** The difference in share, from all reviews, that gets the strongest tint. */
const FULL_TINT_DIFFERENCE = 0.25;

const groupQuery = createViewState('groupQuery', /** @type {GroupQuery} */ ({}));
const requestedMeasure = createViewState(
  'groupMeasure',
  /** @type {keyof typeof MEASURE_LABELS} */ ('complaint'),
);

/** @param {GroupQuery} changes */
const changeQuery = (changes) => (groupQuery.value = { ...groupQuery.value, page: 0, ...changes });

/** @param {{fit: FitResult}} props */
export function GroupsSection({ fit }) {
  const { order, column, search = '' } = groupQuery.value;
  const isOrderHidden = typeof order === 'object' && fit.topics[order.topic].isHidden;
  const query = {
    ...groupQuery.value,
    order: isOrderHidden ? undefined : order,
    pageSize: PAGE_SIZE,
  };
  const page = useQuery(
    () => engine.listGroups(selection.value, query),
    [fit, selection.value, groupQuery.value],
  );
  const findings = useQuery(
    async () => page && engine.listSelectionFindings(selection.value, page.column),
    [fit, selection.value, page?.column],
  );
  if (page === null) {
    return (
      <EmptyState title="No groups to compare">
        This takes a column that names two or more products, branches or kinds of customer.
      </EmptyState>
    );
  }
  if (!page) return null;
  const { offset, totalCount, groups, hasSentiment } = page;
  const measure = hasSentiment ? requestedMeasure.value : 'mention';
  return (
    <>
      <div class="row controls">
        {fit.groupColumns.length > 1 && (
          <SelectField
            label="Group by"
            options={fit.groupColumns.map(({ column, name }) => [column, formatHeading(name)])}
            value={column ?? page.column}
            onChange={(column) => changeQuery({ column, search: '' })}
          />
        )}
        {(search || totalCount > PAGE_SIZE) && (
          <label class="field">
            <span>Find a group</span>
            <input
              type="search"
              value={search}
              onInput={({ currentTarget }) => changeQuery({ search: currentTarget.value })}
            />
          </label>
        )}
        {hasSentiment && (
          <SegmentedControl
            label="Share of reviews with"
            options={MEASURE_LABELS}
            value={measure}
            onChange={(id) => (requestedMeasure.value = id)}
          />
        )}
        {totalCount > PAGE_SIZE && (
          <div class="row pager">
            <span class="muted" role="status">
              {formatCount(offset + 1)}–{formatCount(offset + groups.length)} of{' '}
              {formatCount(totalCount)}
            </span>
            <button
              disabled={offset === 0}
              onClick={() => changeQuery({ page: offset / PAGE_SIZE - 1 })}
            >
              Previous
            </button>
            <button
              disabled={offset + groups.length === totalCount}
              onClick={() => changeQuery({ page: offset / PAGE_SIZE + 1 })}
            >
              Next
            </button>
          </div>
        )}
      </div>
      <GroupTable page={page} fit={fit} measure={measure} query={query} />
      <p class="muted small">
        {totalCount === 0 && 'No group matches. '}
        Percentages are of the group’s reviews.{' '}
        {measure !== 'mention' &&
          'Orange is worse than all the selected reviews, and blue better. '}
        Choose a group’s name to see why it differs from the rest.
      </p>
      <FindingList findings={findings ?? []} kinds={['group']} />
    </>
  );
}

/** @param {{page: GroupPage, fit: FitResult, measure: keyof typeof MEASURE_LABELS, query: GroupQuery}} props */
function GroupTable({ page, fit, measure, query: { order = 'reviews', isReversed } }) {
  const { overall, groups, column, selection: base } = page;
  const { ratingIndex = 0 } = base;
  const scale = fit.dataset.ratings.at(ratingIndex);
  const polarity = measure === 'mention' ? undefined : measure;
  /** @type {(group: GroupPage['overall'], topic: number) => number} */
  const getShare = (group, topic) => group[`${measure}Counts`][topic] / group.reviewCount;
  const topics = fit.topics
    .filter(({ isHidden }) => !isHidden)
    .sort((a, b) => getShare(overall, b.index) - getShare(overall, a.index))
    .slice(0, MAX_TOPIC_COUNT);

  /** @type {(label: string, headerOrder: GroupQuery['order'], className?: string) => import('preact').VNode} */
  const renderHeader = (label, headerOrder, className) => {
    const isCurrent = JSON.stringify(headerOrder) === JSON.stringify(order);
    const direction = (headerOrder === 'name') === !isReversed ? 'ascending' : 'descending';
    return (
      <th scope="col" class={className} aria-sort={isCurrent ? direction : undefined}>
        <button
          class="link"
          title={label}
          onClick={() => changeQuery({ order: headerOrder, isReversed: isCurrent && !isReversed })}
        >
          {label}
        </button>
      </th>
    );
  };

  /** @param {GroupPage['overall'] & {id?: number, name?: string}} group */
  function renderRow(group) {
    const { id, name, reviewCount, rating } = group;
    const conditions = id === undefined ? {} : selectGroup(column, id);
    const isSmall = (scale ? rating.count : reviewCount) < MIN_RELIABLE_REVIEW_COUNT;
    return (
      <tr key={id}>
        <th scope="row">
          {name === undefined ? (
            'All selected'
          ) : (
            <LinkButton onClick={() => showComparison({ first: conditions, second: null })}>
              {name}
            </LinkButton>
          )}{' '}
          {isSmall && <span class="flag">few {scale ? 'ratings' : 'reviews'}</span>}
        </th>
        <td>
          <ReviewsLink base={base} conditions={conditions}>
            {formatCount(reviewCount)}
          </ReviewsLink>
        </td>
        {scale && (
          <td
            class="rating"
            style={{
              background: getRatingTint(isSmall ? NaN : rating.mean, scale, overall.rating.mean),
            }}
          >
            <ReviewsLink
              base={base}
              conditions={{ ...conditions, ...selectRated(fit.dataset.ratings, ratingIndex) }}
            >
              {formatRating(rating.mean, scale)}
            </ReviewsLink>
          </td>
        )}
        {topics.map(({ index }) => {
          const excess = (getShare(group, index) - getShare(overall, index)) / FULL_TINT_DIFFERENCE;
          const isTinted = polarity && reviewCount >= MIN_RELIABLE_REVIEW_COUNT;
          return (
            <td
              class="small"
              style={{
                background: getTint(isTinted ? (polarity === 'praise' ? excess : -excess) : 0),
              }}
            >
              {/* Not a tab stop: the group's comparison has the same links. */}
              <ReviewsLink
                tabIndex={-1}
                base={base}
                conditions={{ ...conditions, ...selectTopic(index, polarity) }}
              >
                {formatPercent(getShare(group, index))}
              </ReviewsLink>
            </td>
          );
        })}
      </tr>
    );
  }

  return (
    <div class="card flush scroll" tabIndex={0}>
      <table class="group-table" aria-label="Groups">
        <thead>
          <tr>
            {renderHeader(formatHeading(page.columnName), 'name')}
            {renderHeader('Reviews', 'reviews')}
            {scale && renderHeader(formatHeading(scale.column), 'rating')}
            {topics.map(({ index, name }) =>
              renderHeader(name, { topic: index, polarity }, 'vertical'),
            )}
          </tr>
        </thead>
        <tbody>{groups.map(renderRow)}</tbody>
        <tfoot class="muted">{renderRow(overall)}</tfoot>
      </table>
    </div>
  );
}
