import { NEGATIVE_COLOUR, POSITIVE_COLOUR } from '../../charts/colours.js';
import { formatHeading, formatRating } from '../../shared/format.js';

/** A phrase is marked if its contribution is at least this fraction of the largest. */
const MIN_RELATIVE_CONTRIBUTION = 0.15;
/** As a fraction of the scale. If no contribution reaches it, no mark is fully saturated. */
const MIN_SATURATION_CONTRIBUTION = 0.02;
const MAX_PHRASE_COUNT = 4;

/**
 * The input text, with the phrases that raise or lower the predicted rating marked, and the
 * forecast of each of its passages.
 * @param {object} props
 * @param {string} props.text
 * @param {import('../../engine/explanation.js').Explanation} props.explanation
 * @param {number} props.ratingIndex
 * @param {import('../../input/types.js').Scale} props.scale
 */
export function PhraseContributions({ text, explanation, ratingIndex, scale }) {
  const phrases = explanation.phrases.map(({ start, end, contributions }) => ({
    start,
    end,
    contribution: contributions[ratingIndex] * scale.step,
  }));
  const maxContribution = phrases.reduce(
    (max, { contribution }) => Math.max(max, Math.abs(contribution)),
    MIN_SATURATION_CONTRIBUTION * (scale.max - scale.min),
  );
  const marked = phrases.filter(
    ({ contribution }) => Math.abs(contribution) >= MIN_RELATIVE_CONTRIBUTION * maxContribution,
  );

  /** @param {number} sign */
  const listTopPhrases = (sign) => {
    const sorted = marked
      .filter(({ contribution }) => contribution * sign > 0)
      .sort((a, b) => sign * (b.contribution - a.contribution));
    const names = new Set(sorted.map(({ start, end }) => text.slice(start, end).toLowerCase()));
    return [...names].slice(0, MAX_PHRASE_COUNT).join(', ') || 'nothing much';
  };
  return (
    <div
      class="stack phrase-contributions"
      style={{ '--up': POSITIVE_COLOUR, '--down': NEGATIVE_COLOUR }}
    >
      <h3>What moves {formatHeading(scale.column)}</h3>
      <p class="annotated-text" dir="auto" tabIndex={0}>
        {marked.map(({ start, end, contribution }, index) => (
          <>
            {text.slice(marked[index - 1]?.end ?? 0, start)}
            <mark
              class={contribution > 0 ? 'up' : 'down'}
              style={{ '--strength': Math.abs(contribution) / maxContribution }}
            >
              {text.slice(Math.max(start, marked[index - 1]?.end ?? 0), end)}
            </mark>
          </>
        ))}
        {text.slice(marked.at(-1)?.end ?? 0)}
      </p>
      <dl class="small">
        <dt>
          <mark class="up">Up</mark>
        </dt>
        <dd>{listTopPhrases(1)}</dd>
        <dt>
          <mark class="down">Down</mark>
        </dt>
        <dd>{listTopPhrases(-1)}</dd>
      </dl>
      {explanation.passages.length > 1 && (
        <>
          <h3>Each passage on its own</h3>
          <ul class="small passage-forecasts" tabIndex={0}>
            {explanation.passages.map(({ start, end, means }) => (
              <li key={start}>
                <strong>{formatRating(means[ratingIndex], scale)}</strong>
                <span dir="auto">{text.slice(start, end)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
