import { getTopicColour } from '../../charts/colours.js';
import { formatCount, formatPercent, formatRating } from '../../shared/format.js';
import { createViewState, showReviews } from '../state/navigation.js';
import { LinkButton } from '../components/link-button.jsx';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';

/** @typedef {import('./phrases.jsx').PhraseFindings['routes']} Routes */

const shownReview = createViewState('routedReview', 0);

const ROUTE_LABELS = {
  background: 'Background',
  noise: 'Noise',
  topic: 'Topic word',
  phrase: 'Phrase',
};
const NON_TOPIC_DESCRIPTIONS = {
  background: 'Words that every review uses, whatever it is about.',
  noise: 'Words that belong to single reviews: names, jargon and slips.',
};

/**
 * @param {object} props
 * @param {number} props.reviewCount
 * @param {import('../../engine/topics.js').Topic[]} props.topics
 * @param {import('../../input/types.js').Scale} props.scale
 * @param {Routes} props.routes
 */
export function RoutedReview({ reviewCount, topics, scale, routes }) {
  const review = shownReview.value;
  const reviewRoutes = useQuery(() => engine.getReviewRoutes(review), [review]);
  /** @param {number} offset */
  const moveReview = (offset) =>
    (shownReview.value = (review + offset + reviewCount) % reviewCount);

  return (
    <section class="card stack">
      <div class="row spread">
        <h3>How a review is read</h3>
        <div class="row">
          <button aria-label="Previous review" onClick={() => moveReview(-1)}>
            ‹
          </button>
          <label class="row small">
            <span class="visually-hidden">Review number</span>
            <input
              class="review-number"
              type="number"
              min={1}
              max={reviewCount}
              value={review + 1}
              onChange={({ currentTarget }) => {
                if (currentTarget.value && currentTarget.reportValidity()) {
                  shownReview.value = currentTarget.valueAsNumber - 1;
                }
              }}
            />
            of {formatCount(reviewCount)}
          </label>
          <button aria-label="Next review" onClick={() => moveReview(1)}>
            ›
          </button>
        </div>
      </div>
      <p class="row small">
        {routes.map(({ route }) => (
          <span class={`route ${route}`}>{ROUTE_LABELS[route]}</span>
        ))}
      </p>
      {reviewRoutes && (
        <>
          <p class="routed-text" dir="auto" tabIndex={0}>
            {reviewRoutes.spans.map(({ text, route, topic }) => {
              if (!route) return text;
              if (topic === undefined) {
                return (
                  <span class={`route ${route}`} title={ROUTE_LABELS[route]}>
                    {text}
                  </span>
                );
              }
              return (
                <span
                  class={`route ${route}`}
                  style={{ '--topic': getTopicColour(topic) }}
                  title={`${ROUTE_LABELS[route]}, topic ${topic + 1}: ${topics[topic].name}`}
                >
                  {text}
                </span>
              );
            })}
          </p>
          <p class="muted small" role="status">
            {Number.isNaN(reviewRoutes.rating)
              ? 'Not rated'
              : `Rated ${reviewRoutes.rating} of ${scale.max}`}
            ; its text implies {formatRating(reviewRoutes.impliedRating, scale)}. Colours are
            topics.
          </p>
        </>
      )}
    </section>
  );
}

/** @param {{routes: Routes}} props */
export const NonTopicWords = ({ routes }) => (
  <div class="columns">
    {routes.map(
      ({ route, share, words }) =>
        (route === 'background' || route === 'noise') && (
          <section class="card stack">
            <div>
              <h3>
                Set aside as {route}: {formatPercent(share)} of the text
              </h3>
              <p class="muted small">{NON_TOPIC_DESCRIPTIONS[route]}</p>
            </div>
            <p class="row">
              {words.map((word) => (
                <LinkButton onClick={() => showReviews({ words: [word] })}>{word}</LinkButton>
              ))}
            </p>
          </section>
        ),
    )}
  </div>
);
