import { formatHeading, formatRating } from '../../shared/format.js';
import { hasConditions, selectGroup, selectRated } from '../../shared/selection.js';
import {
  composeFinding,
  composeTopicSentences,
  NO_FINDING_MESSAGE,
  selectLeadingGaps,
} from '../../shared/wording/findings.js';
import { getFindingSides, showComparison } from '../compare/state.js';
import { LinkButton } from '../components/link-button.jsx';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { selection, showTopic } from '../state/navigation.js';

/** @import {Finding} from '../../engine/findings.js' */
/** @import {Sentence} from '../../shared/wording/findings.js' */

/**
 * The mean rating and the findings, in a few sentences.
 * @param {{fit: import('../state/signals.js').FitResult, overview: import('./topics.jsx').Overview}} props
 */
export function Headline({ fit, overview }) {
  const { rating, ratingIndex, findings, noSentimentReason } = overview;
  const { topics, groupColumns } = fit;
  const scale = fit.scales[ratingIndex];
  const rated = selectRated(fit.dataset.ratings, ratingIndex);
  const aspect = ratingIndex > 0 ? ` for ${formatHeading(scale.column)}` : '';
  const gaps = selectLeadingGaps(findings);

  /** @param {Finding} finding */
  const getSides = (finding) => getFindingSides({ ...finding, column: groupColumns[0]?.column });
  /** @type {(finding: Finding, side: 'first' | 'second') => import('../../shared/selection.js').Selection} */
  const selectSide = (finding, side) =>
    finding.group
      ? selectGroup(groupColumns[0].column, finding.group.id, side === 'second')
      : (getSides(finding)[side] ?? {});

  /** @type {(sentence: Sentence, finding?: Finding) => import('preact').ComponentChildren} */
  const renderSentence = (sentence, finding) =>
    sentence.map(({ text, topic, polarity, side }) => {
      if (topic !== undefined)
        return (
          <LinkButton class={`link ${polarity ?? ''}`} onClick={() => showTopic(topic)}>
            {topics[topic].name}
          </LinkButton>
        );
      if (!side || !finding) return text;
      return (
        <ReviewsLink conditions={{ ...rated, ...selectSide(finding, side) }}>{text}</ReviewsLink>
      );
    });

  return (
    <section class="headline stack" aria-label="Findings">
      {rating.count > 0 ? (
        <h2>
          {hasConditions(selection.value) ? 'These reviews' : 'Reviews'} give{' '}
          <ReviewsLink conditions={rated}>{formatRating(rating.mean, scale)}</ReviewsLink> of{' '}
          {scale.max}
          {aspect}. {findings.length === 0 && NO_FINDING_MESSAGE}
          {composeTopicSentences(findings, topics).map((sentence) => [
            renderSentence(sentence),
            ' ',
          ])}
        </h2>
      ) : (
        <h2>
          {scale ? `None of these reviews gives a rating${aspect}.` : 'What people talk about'}
        </h2>
      )}
      {gaps.length > 0 && (
        <ul>
          {gaps.map((finding) => (
            <li>
              {renderSentence(composeFinding(finding, scale, topics), finding)}{' '}
              <LinkButton onClick={() => showComparison(getSides(finding))}>Why?</LinkButton>
            </li>
          ))}
        </ul>
      )}
      {noSentimentReason && <p class="muted">{noSentimentReason}</p>}
    </section>
  );
}
