import { getRatingTint } from '../../charts/colours.js';
import { formatCount, formatHeading, formatRating } from '../../shared/format.js';
import { showReviews } from '../state/navigation.js';
import { LinkButton } from '../components/link-button.jsx';
import { useQuery } from '../components/use-query.js';
import { engine, fitResult } from '../state/signals.js';

/** @param {{ratingIndex: number}} props */
export function Disagreements({ ratingIndex }) {
  const disagreements = useQuery(
    () => engine.findDisagreements(ratingIndex),
    [fitResult.value, ratingIndex],
  );
  return (
    <section class="card stack">
      <div class="stack tight">
        <h3>Where text and rating disagree</h3>
        <p class="muted small">
          A slip of the finger, sarcasm, or something the forecast missed. Each review was judged by
          a forecast trained on the others.
        </p>
      </div>
      {disagreements === null && <p class="muted">These appear once the forecast is trained.</p>}
      {disagreements?.reviews.length === 0 && (
        <p class="muted">No rating lies outside what its text suggests.</p>
      )}
      {disagreements && disagreements.reviews.length > 0 && (
        <DisagreementTable {...disagreements} />
      )}
    </section>
  );
}

/** @param {NonNullable<Awaited<ReturnType<typeof engine.findDisagreements>>>} props */
function DisagreementTable({ scale, reviews, quotes }) {
  const name = formatHeading(scale.column);
  /** @param {ArrayLike<number>} reviewIndices */
  const showListedReviews = (reviewIndices) =>
    showReviews({ list: { reviews: reviewIndices, caption: `Text and ${name} disagree` } }, {});
  return (
    <>
      <table class="excerpts small" aria-label="Disagreements">
        <thead>
          <tr>
            <th scope="col">Review</th>
            <th scope="col" class="heatmap-cell">
              {name} given
            </th>
            <th scope="col" class="heatmap-cell">
              Text suggests
            </th>
          </tr>
        </thead>
        <tbody>
          {quotes.map(({ review, text, observedRating, predictedRating }) => (
            <tr>
              <td>
                <LinkButton onClick={() => showListedReviews([review])}>
                  <span class="quote" dir="auto">
                    {text}
                  </span>
                </LinkButton>
              </td>
              <td class="heatmap-cell" style={{ background: getRatingTint(observedRating, scale) }}>
                {observedRating}
              </td>
              <td
                class="heatmap-cell"
                style={{ background: getRatingTint(predictedRating, scale) }}
              >
                {formatRating(predictedRating, scale)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <button onClick={() => showListedReviews(reviews)}>
          Read the {formatCount(reviews.length)} furthest apart
        </button>
      </p>
    </>
  );
}
