import { formatCount, formatPercent } from '../../shared/format.js';
import { selectTopic } from '../../shared/selection.js';
import { ReviewsLink } from './reviews-link.jsx';

/**
 * The reviews that complain about a topic and those that praise it, as a diverging bar.
 * @param {object} props
 * @param {number} props.topic
 * @param {number} props.complaintCount
 * @param {number} props.praiseCount
 * @param {number} [props.reviewCount] if given, the values are shares of it
 * @param {number} props.maxValue the value of a full-length bar
 * @param {import('../../shared/selection.js').Selection} [props.conditions] on groups or dates
 */
export function OpinionBar({
  topic,
  complaintCount,
  praiseCount,
  reviewCount,
  maxValue,
  conditions,
}) {
  /** @type {(polarity: 'complaint' | 'praise', count: number) => import('preact').VNode} */
  function renderSide(polarity, count) {
    const value = count / (reviewCount ?? 1);
    const text = (reviewCount ? formatPercent : formatCount)(value);
    return (
      <ReviewsLink
        class={`link is-${polarity}`}
        aria-label={`${text} with ${polarity === 'praise' ? 'praise' : 'a complaint'}`}
        conditions={{ ...conditions, ...selectTopic(topic, polarity) }}
        style={{ '--fraction': value / (maxValue || 1) }}
      >
        {text}
      </ReviewsLink>
    );
  }
  return (
    <span class="opinion-bar">
      {renderSide('complaint', complaintCount)}
      {renderSide('praise', praiseCount)}
    </span>
  );
}
