import './reviews.css';
import {
  formatCount,
  formatCountWithNoun,
  formatHeading,
  formatPercent,
  formatRating,
} from '../../shared/format.js';
import { EditOverlays } from '../categories/dialogs.jsx';
import { EmptyState } from '../components/empty-state.jsx';
import { useQuery } from '../components/use-query.js';
import { createViewState, selection } from '../state/navigation.js';
import { engine, fitResult } from '../state/signals.js';
import { ReviewCard } from './review-card.jsx';

/** @import {ReviewOrder} from '../../engine/reviews/order.js' */
/** @import {FitResult} from '../state/signals.js' */

const PAGE_SIZE = 25;

const reviewOrder = createViewState('reviewOrder', /** @type {ReviewOrder} */ ('default'));
/** `start` applies only to the selection and order that `key` was made from. */
const reviewPage = createViewState('reviewPage', { key: '', start: 0 });

export const ReviewsView = () =>
  fitResult.value && (
    <>
      <ReviewBrowser key={fitResult.value.fitId} fit={fitResult.value} />
      <EditOverlays fit={fitResult.value} />
    </>
  );

/** @param {{fit: FitResult}} props */
function ReviewBrowser({ fit }) {
  const current = selection.value;
  const orderLabels = getOrderLabels(fit);
  const order = reviewOrder.value in orderLabels ? reviewOrder.value : 'default';
  const key = JSON.stringify([current, order]);
  const start = reviewPage.value.key === key ? reviewPage.value.start : 0;
  const page = useQuery(async () => {
    // A topic's share is of the reviews that were selected before the topic was.
    const base = current.mentions
      ? { ...current, mentions: current.mentions.slice(0, -1), list: undefined }
      : {};
    const [response, baseCount] = await Promise.all([
      engine.getReviewPage(current, { order, start, size: PAGE_SIZE }),
      engine.countReviews(base),
    ]);
    return { ...response, baseCount, selection: current };
  }, [fit, key, start]);
  // Requested after `page`, so that the text never waits for a forecast.
  const predictedRatings = useQuery(
    async () => page && engine.getPredictedRatings(page.reviews.map(({ review }) => review)),
    [page],
  );
  if (!page) return null;
  const { matchCount, baseCount, means, reviews } = page;
  const { ratingIndex = 0, list } = page.selection;
  const scale = fit.scales[ratingIndex];

  /** @param {number} pageOffset */
  function movePage(pageOffset) {
    reviewPage.value = { key, start: start + pageOffset * PAGE_SIZE };
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <>
      <div class="row spread">
        <div class="row result-summary" role="status">
          <h2>{formatCountWithNoun(matchCount, 'review')}</h2>
          <p class="muted">
            {!list &&
              matchCount < baseCount &&
              `${formatPercent(matchCount / baseCount)} of ${formatCount(baseCount)}. `}
            {means[ratingIndex]?.count > 0 &&
              `${formatHeading(scale.column)} ${formatRating(means[ratingIndex].mean, scale)} of ${scale.max}.`}
          </p>
        </div>
        <div class="row small">
          <select
            aria-label="Order"
            value={order}
            onChange={({ currentTarget }) =>
              (reviewOrder.value = /** @type {ReviewOrder} */ (currentTarget.value))
            }
          >
            {Object.entries(orderLabels).map(([id, label]) => (
              <option value={id}>{label}</option>
            ))}
          </select>
        </div>
      </div>
      {matchCount === 0 ? (
        <EmptyState title="No review matches">Remove a condition, or try other words.</EmptyState>
      ) : (
        <ol class="card flush review-list" aria-label="Reviews">
          {reviews.map((review) => (
            <ReviewCard
              key={review.review}
              {...{ fit, review, selection: page.selection, isOnlyReview: matchCount === 1 }}
              predictedRatings={predictedRatings?.get(review.review)}
            />
          ))}
        </ol>
      )}
      {matchCount > PAGE_SIZE && (
        <nav class="row spread" aria-label="Pages">
          <button disabled={start === 0} onClick={() => movePage(-1)}>
            Previous
          </button>
          <span class="muted small">
            {formatCount(start + 1)} to {formatCount(Math.min(start + PAGE_SIZE, matchCount))} of{' '}
            {formatCount(matchCount)}
          </span>
          <button disabled={start + PAGE_SIZE >= matchCount} onClick={() => movePage(1)}>
            Next
          </button>
        </nav>
      )}
    </>
  );
}

/** @param {FitResult} fit */
function getOrderLabels({ scales, dataset, seconds }) {
  const { list, mentions } = selection.value;
  const isRated = scales.length > 0;
  return {
    default: list ? 'As listed' : mentions ? 'Most on the topic' : 'As in the file',
    ...(isRated && { lowest: 'Lowest rated', highest: 'Highest rated' }),
    ...(isRated && seconds.forecast !== undefined && { surprising: 'Furthest from predicted' }),
    ...(dataset.date && { newest: 'Newest', oldest: 'Oldest' }),
    longest: 'Longest',
  };
}
