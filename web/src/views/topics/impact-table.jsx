import './impact-table.css';
import { max, sort } from 'd3-array';
import { formatCountWithNoun, formatImpact, formatPercent } from '../../shared/format.js';
import { selectRated, selectTopic } from '../../shared/selection.js';
import { CategoryFlag } from '../categories/controls.jsx';
import { LinkButton } from '../components/link-button.jsx';
import { OpinionBar } from '../components/opinion-bar.jsx';
import { Quote } from '../components/quote.jsx';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { createViewState, showTopic } from '../state/navigation.js';
import { describeInterval, MeanRatingLink, UNSTABLE_TOPIC_NOTE } from './figures.jsx';

/** @import {FitResult} from '../state/signals.js' */
/** @import {Overview} from './topics.jsx' */

/** @typedef {Overview['topics'][number] & {topic: FitResult['topics'][number]}} Row */

/**
 * The sortable columns. The first click sorts by `getKey` in `direction`.
 * @satisfies {Record<string, {label: string, help: string, direction: number, getKey: (row: Row) => number}>}
 */
const COLUMNS = {
  topic: {
    label: 'Topic',
    help: 'Its name and top words',
    direction: 1,
    getKey: (row) => row.topic.index,
  },
  share: {
    label: 'Share',
    help: 'The reviews that mention it',
    direction: -1,
    getKey: (row) => row.share,
  },
  opinions: {
    label: 'Complaints | Praise',
    help: 'Numbers of reviews',
    direction: -1,
    getKey: (row) => row.complaintCount,
  },
  cost: {
    label: 'Complaint impact',
    help: 'The points that its complaints take off the mean rating',
    direction: 1,
    getKey: (row) => row.complaintImpact.value,
  },
  gain: {
    label: 'Praise impact',
    help: 'The points that its praise adds to the mean rating',
    direction: -1,
    getKey: (row) => row.praiseImpact.value,
  },
  rating: {
    label: 'Rating',
    help: 'The mean of the reviews that mention it',
    direction: 1,
    getKey: (row) => row.rating.mean,
  },
};

const TOP_WORD_COUNT = 4;

/** The top words that a topic's name does not already say. @param {Row['topic']} topic */
const listOtherWords = ({ name, words }) =>
  words.filter((word) => !name.toLowerCase().includes(word)).slice(0, TOP_WORD_COUNT);

/** A null column selects the default order. */
const tableOrder = createViewState('topicOrder', {
  column: /** @type {keyof typeof COLUMNS | null} */ (null),
  direction: 1,
});

/** @param {{fit: FitResult, overview: Overview}} props */
export function ImpactTable({ fit, overview }) {
  const { hasSentiment, ratingIndex } = overview;
  const scale = fit.scales[ratingIndex];
  const rated = selectRated(fit.dataset.ratings, ratingIndex);
  const columnIds = /** @type {(keyof typeof COLUMNS)[]} */ ([
    ...['topic', 'share'],
    ...(hasSentiment ? ['opinions', 'cost', 'gain'] : []),
    ...(scale ? ['rating'] : []),
  ]);
  const sortColumn = tableOrder.value.column ?? (hasSentiment ? 'cost' : 'share');
  const { direction } = tableOrder.value.column ? tableOrder.value : COLUMNS[sortColumn];
  const rows = sort(
    overview.topics
      .map((figures, index) => ({ ...figures, topic: fit.topics[index] }))
      .filter(({ topic }) => topic && !topic.isHidden),
    (row) => !tableOrder.value.column && !row.topic.isStable,
    (row) => direction * COLUMNS[sortColumn].getKey(row),
    (row) => -row.share,
  );
  const maxCount = max(rows, (row) => Math.max(row.complaintCount, row.praiseCount)) ?? 0;

  /** @param {keyof typeof COLUMNS} column */
  const sortBy = (column) =>
    (tableOrder.value = {
      column,
      direction: column === sortColumn ? -direction : COLUMNS[column].direction,
    });

  /** @type {(row: Row, polarity: 'complaint' | 'praise') => import('preact').VNode} */
  function renderImpact(row, polarity) {
    const impact = row[`${polarity}Impact`];
    const column = polarity === 'complaint' ? 'cost' : 'gain';
    return (
      <td
        class={`${column}-cell number`}
        data-label={polarity === 'complaint' ? 'Impact' : undefined}
      >
        <ReviewsLink
          class={`link ${row.isFinding[polarity] ? polarity : 'muted'}`}
          title={`${row.isFinding[polarity] ? '' : 'Not a finding. '}${describeInterval(impact, scale)}`}
          tabIndex={-1}
          conditions={{ ...rated, ...selectTopic(row.topic.index, polarity) }}
        >
          {formatImpact(impact.value, scale)}
        </ReviewsLink>
      </td>
    );
  }

  return (
    <div class="card flush">
      <table class="impact-table" aria-label="Topics">
        <thead>
          <tr>
            {columnIds.map((column) => (
              <th
                scope="col"
                class={`${column}-cell`}
                aria-sort={
                  column !== sortColumn ? undefined : direction > 0 ? 'ascending' : 'descending'
                }
              >
                <button class="link" title={COLUMNS[column].help} onClick={() => sortBy(column)}>
                  {COLUMNS[column].label}
                </button>
              </th>
            ))}
            <th scope="col" class="quote-cell">
              In their words
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ topic, ...row }, position) => (
            <tr key={topic.index}>
              <th scope="row" class="topic-cell" title={topic.words.join(', ')}>
                <LinkButton data-topic={topic.index} onClick={() => showTopic(topic.index)}>
                  {topic.name}
                </LinkButton>
                <CategoryFlag topic={topic} />
                {!topic.isStable && (
                  <span class="flag" title={UNSTABLE_TOPIC_NOTE}>
                    {' '}
                    unstable
                  </span>
                )}
                <p class="top-words muted">{listOtherWords(topic).join(', ')}</p>
              </th>
              <td class="share-cell number" data-label="Share">
                <ReviewsLink
                  tabIndex={-1}
                  title={formatCountWithNoun(row.reviewCount, 'review')}
                  conditions={selectTopic(topic.index)}
                >
                  {formatPercent(row.share)}
                </ReviewsLink>
              </td>
              {hasSentiment && (
                <>
                  <td class="opinions-cell">
                    <OpinionBar
                      {...row}
                      reviewCount={undefined}
                      topic={topic.index}
                      maxValue={maxCount}
                    />
                  </td>
                  {renderImpact(rows[position], 'complaint')}
                  {renderImpact(rows[position], 'praise')}
                </>
              )}
              {scale && (
                <td class="rating-cell number" data-label="Rating">
                  <MeanRatingLink
                    tabIndex={-1}
                    rating={row.rating}
                    scale={scale}
                    conditions={{ ...rated, ...selectTopic(topic.index) }}
                  />
                </td>
              )}
              <td class="quote-cell">
                {row.quotes.map((quote) => (
                  <Quote quote={quote} isCompact />
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
