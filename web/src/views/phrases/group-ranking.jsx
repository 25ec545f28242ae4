import { getRatingTint } from '../../charts/colours.js';
import {
  formatCount,
  formatCountWithNoun,
  formatRating,
  formatRatingMargin,
} from '../../shared/format.js';
import { selectGroup } from '../../shared/selection.js';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { createViewState } from '../state/navigation.js';

const PAGE_SIZE = 10;

const visibleCount = createViewState('phraseGroupCount', PAGE_SIZE);
const isReversed = createViewState('phraseGroupsReversed', false);

/**
 * @param {object} props
 * @param {NonNullable<import('./phrases.jsx').PhraseFindings['groups']>} props.groups
 * @param {import('../../input/types.js').Scale} props.scale
 * @param {number} props.column
 */
export function GroupRanking({ groups: { ranked, excludedCount, minReviewCount }, scale, column }) {
  const rows = ranked.map((group, index) => ({ ...group, rank: index + 1 }));
  if (isReversed.value) rows.reverse();

  return (
    <section class="card stack">
      <div class="row spread">
        <div>
          <h3>Ranked by what the text implies</h3>
          <p class="muted small">
            The mean of each review’s rating as read from its words, with a 95% interval.
            {excludedCount > 0 &&
              ` Left out: ${formatCountWithNoun(excludedCount, 'group')} with under ${minReviewCount} texts.`}
          </p>
        </div>
        {ranked.length > PAGE_SIZE && (
          <button
            aria-pressed={isReversed.value}
            onClick={() => (isReversed.value = !isReversed.value)}
          >
            Lowest first
          </button>
        )}
      </div>
      <div class="scroll">
        <table class="ngram-table" aria-label="Groups by implied rating">
          <thead>
            <tr>
              <th scope="col">Group</th>
              <th scope="col" class="number">
                Reviews
              </th>
              <th scope="col" class="heatmap-cell">
                Implied
              </th>
              <th scope="col" class="heatmap-cell">
                Given
              </th>
            </tr>
          </thead>
          <tbody>
            {rows
              .slice(0, visibleCount.value)
              .map(({ rank, id, name, reviewCount, impliedRating, margin, observedRating }) => (
                <tr key={name}>
                  <th scope="row">
                    <span class="muted">{rank}.</span>{' '}
                    <ReviewsLink conditions={selectGroup(column, id)}>{name}</ReviewsLink>
                  </th>
                  <td class="number">{formatCount(reviewCount)}</td>
                  <td
                    class="heatmap-cell"
                    style={{ background: getRatingTint(impliedRating, scale) }}
                  >
                    {formatRating(impliedRating, scale)}{' '}
                    <span class="small">± {formatRatingMargin(margin, scale)}</span>
                  </td>
                  <td
                    class="heatmap-cell"
                    style={{ background: getRatingTint(observedRating, scale) }}
                  >
                    {formatRating(observedRating, scale)}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
      {visibleCount.value < ranked.length && (
        <div class="row">
          <button onClick={() => (visibleCount.value += 3 * PAGE_SIZE)}>Show more</button>
        </div>
      )}
    </section>
  );
}
