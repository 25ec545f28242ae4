import { useState } from 'preact/hooks';
import { getRatingTint } from '../../charts/colours.js';
import { formatIsoDate } from '../../shared/calendar.js';
import { formatHeading, formatRating } from '../../shared/format.js';
import { WrongMentionButton } from '../categories/controls.jsx';
import { Passages } from '../components/passages.jsx';

/** @import {AnnotatedPassage, AnnotatedReview} from '../../engine/reviews/annotated-text.js' */

/** In characters. A longer review is shortened until the user expands it. */
const MAX_EXCERPT_LENGTH = 600;

/**
 * @param {object} props
 * @param {import('../state/signals.js').FitResult} props.fit
 * @param {import('../../shared/selection.js').Selection} props.selection
 * @param {AnnotatedReview} props.review
 * @param {boolean} props.isOnlyReview
 * @param {number[]} [props.predictedRatings]
 */
export function ReviewCard({ fit, selection, review, isOnlyReview, predictedRatings }) {
  const { rowNumber, group, author, day, ratings, passages } = review;
  const { mentions, ratingIndex = 0 } = selection;
  const [isExpanded, setExpanded] = useState(false);
  const [isCorrecting, setCorrecting] = useState(false);
  /** @param {AnnotatedPassage} passage */
  const isSelected = ({ topics, polarity }) =>
    mentions?.some(
      (mention) => topics.includes(mention.topic) && (mention.polarity ?? polarity) === polarity,
    ) ?? true;
  const excerpt = isOnlyReview
    ? passages
    : selectExcerpt(
        passages,
        (passage) => passage.spans.length > 1 || (Boolean(mentions) && isSelected(passage)),
      );
  const scale = fit.dataset.ratings[ratingIndex];
  const otherRatings = fit.scales.flatMap(({ column }, index) =>
    index === ratingIndex || Number.isNaN(ratings[index])
      ? []
      : `${formatHeading(column)}\u00a0${ratings[index]}`,
  );
  return (
    <li>
      {scale && (
        <p class="review-rating muted small">
          <strong style={{ background: getRatingTint(ratings[ratingIndex], scale, scale.mean) }}>
            {Number.isNaN(ratings[ratingIndex]) ? '–' : ratings[ratingIndex]}
          </strong>
          {predictedRatings && (
            <span title="From its text and other ratings, by a forecast trained without this review">
              predicted {formatRating(predictedRatings[ratingIndex], scale)}
            </span>
          )}
        </p>
      )}
      <div class="stack tight">
        <Passages
          passages={isExpanded ? passages : excerpt}
          topics={fit.topics}
          isTinted={isSelected}
          renderControl={(passage) =>
            isCorrecting &&
            mentions?.length === 1 &&
            isSelected(passage) && (
              <WrongMentionButton
                topic={mentions[0].topic}
                review={review.review}
                passage={passage.passage}
              />
            )
          }
        />
        <p class="muted small">
          {excerpt.includes(null) && (
            <>
              <button
                class="link underlined"
                aria-expanded={isExpanded}
                onClick={() => setExpanded(!isExpanded)}
              >
                {isExpanded ? 'Read less' : 'Read all'}
              </button>
              {' · '}
            </>
          )}
          {[group, formatIsoDate(day), author, `row ${rowNumber}`, ...otherRatings]
            .filter(Boolean)
            .join(' · ')}
          {mentions?.length === 1 && (
            <>
              {' · '}
              <button
                class="link underlined"
                aria-expanded={isCorrecting}
                onClick={() => setCorrecting(!isCorrecting)}
              >
                Wrong topic?
              </button>
            </>
          )}
        </p>
      </div>
    </li>
  );
}

/**
 * Keeps the relevant passages, then the earliest, up to MAX_EXCERPT_LENGTH. A null replaces each
 * run of omitted ones.
 * @param {AnnotatedPassage[]} passages
 * @param {(passage: AnnotatedPassage) => boolean} isRelevant
 * @returns {(AnnotatedPassage | null)[]}
 */
function selectExcerpt(passages, isRelevant) {
  const kept = new Set();
  let length = 0;
  for (const passage of new Set([...passages.filter(isRelevant), ...passages])) {
    if (length >= MAX_EXCERPT_LENGTH) break;
    kept.add(passage);
    length += passage.spans.join('').length;
  }
  return passages.flatMap((passage, index) =>
    kept.has(passage) ? [passage] : index === 0 || kept.has(passages[index - 1]) ? [null] : [],
  );
}
