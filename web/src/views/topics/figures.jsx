// The figures that the table of topics and a topic's page both show.
import { formatCountWithNoun, formatImpact, formatRating } from '../../shared/format.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { ReviewsLink } from '../components/reviews-link.jsx';

/** @import {Scale} from '../../input/types.js' */

export const UNSTABLE_TOPIC_NOTE =
  'Most other seeds do not find this topic, so no finding is based on it.';

/** @type {(effect: import('#core').Effect, scale: Scale) => string} */
export const describeInterval = ({ value, margin }, scale) =>
  Number.isFinite(margin)
    ? `95% interval ${formatImpact(value - margin, scale)} to ${formatImpact(value + margin, scale)}`
    : 'Too few reviews for an interval';

/**
 * A mean rating, which is flagged if few reviews gave it.
 * @param {{rating: {mean: number, count: number}, scale: Scale} & Parameters<typeof ReviewsLink>[0]} props
 */
export function MeanRatingLink({ rating: { mean, count }, scale, ...props }) {
  if (count === 0) return <span class="muted">–</span>;
  return (
    <>
      {count < MIN_RELIABLE_REVIEW_COUNT && (
        <span class="flag" title="Few ratings">
          few{' '}
        </span>
      )}
      <ReviewsLink {...props} title={`The mean of ${formatCountWithNoun(count, 'rating')}`}>
        {formatRating(mean, scale)}
      </ReviewsLink>
    </>
  );
}
