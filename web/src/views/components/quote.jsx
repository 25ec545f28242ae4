import { formatIsoDate } from '../../shared/calendar.js';
import { selectTopic } from '../../shared/selection.js';
import { selection } from '../state/navigation.js';
import { fitResult } from '../state/signals.js';
import { ReviewsLink } from './reviews-link.jsx';

/**
 * A passage that opens its review. `isCompact` omits the caption.
 * @param {object} props
 * @param {import('../../engine/topic-quotes.js').Quote} props.quote
 * @param {boolean} [props.isCompact]
 * @param {import('preact').ComponentChildren} [props.children] appended to the caption
 */
export function Quote({ quote, isCompact, children }) {
  const { text, review, topic, polarity, rowNumber, ratings, group, day } = quote;
  const { ratingIndex = 0 } = selection.value;
  const scale = fitResult.value?.scales[ratingIndex];
  const rating =
    scale && !Number.isNaN(ratings[ratingIndex]) && `${ratings[ratingIndex]} of ${scale.max}`;
  const list = { reviews: [review], caption: `Row ${rowNumber}` };
  return (
    <blockquote class={`quote is-${polarity ?? 'neutral'}`}>
      <ReviewsLink dir="auto" conditions={{ ...selectTopic(topic, polarity), list }}>
        <span>{text}</span>
      </ReviewsLink>
      {!isCompact && (
        <footer class="row spread muted small">
          {[rating, group, formatIsoDate(day)].filter(Boolean).join(' · ')}
          {children}
        </footer>
      )}
    </blockquote>
  );
}
