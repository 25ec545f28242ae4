import './additions.css';
import { formatCountWithNoun } from '../../shared/format.js';
import { hasConditions, selectTopic } from '../../shared/selection.js';
import { describeAddedRows } from '../../shared/wording/additions.js';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { useQuery } from '../components/use-query.js';
import { startFit } from '../state/actions.js';
import { selection } from '../state/navigation.js';
import { engine } from '../state/signals.js';

/** @import {Selection} from '../../shared/selection.js' */

/**
 * What moved with the latest added file. It is about that whole file, so a selection hides it.
 * @param {{fit: import('../state/signals.js').FitResult}} props
 */
export function AdditionSummary({ fit }) {
  const summary = useQuery(() => engine.summarizeAddition(), [fit]);
  if (!summary || hasConditions(selection.value)) return null;
  const { name, reviews, rating, shares, themes } = summary;
  const list = { reviews: [...reviews], caption: `Added from ${name}` };
  return (
    <details class="addition card" open aria-label="What moved">
      <summary>
        <h2>What moved</h2>{' '}
        <span class="muted">{describeAddedRows({ ...summary, addedCount: reviews.length })}</span>
      </summary>
      <ul>
        {rating && (
          <li>
            {rating.text} <CountLink count={reviews.length} conditions={{ list }} />
          </li>
        )}
        {shares.map(({ text, topic, polarity, newCount }) => (
          <li>
            {text}{' '}
            <CountLink count={newCount} conditions={{ ...selectTopic(topic, polarity), list }} />
          </li>
        ))}
        {shares.length === 0 && <li>No topic clearly moved.</li>}
        {themes.map((theme) => (
          <li>
            {theme.text}{' '}
            <CountLink
              count={theme.reviews.length}
              conditions={{
                list: { reviews: [...theme.reviews], caption: `New: ${theme.words.join(', ')}` },
              }}
            />
            {theme.quotes.map((quote) => (
              <blockquote class="quote is-neutral" dir="auto">
                {quote}
              </blockquote>
            ))}
          </li>
        ))}
      </ul>
      <p class="muted small">
        The new reviews against all {formatCountWithNoun(summary.firstReview, 'earlier review')},
        under the same topics.{' '}
        <button class="link underlined" onClick={startFit}>
          Fit all reviews again
        </button>{' '}
        to learn new topics; names carry over to those that match.
      </p>
    </details>
  );
}

/** @param {{count: number, conditions: Selection}} props */
const CountLink = ({ count, conditions }) =>
  count > 0 ? (
    <ReviewsLink class="link underlined small" conditions={conditions} base={{}}>
      {formatCountWithNoun(count, 'review')}
    </ReviewsLink>
  ) : null;
