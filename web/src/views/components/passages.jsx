import './passages.css';

/** @import {AnnotatedPassage} from '../../engine/reviews/annotated-text.js' */

const POLARITY_SIGNS = { complaint: '−', praise: '+' };

/** @param {AnnotatedPassage | null} [passage] */
const getLabelKey = (passage) => `${passage?.topics} ${passage?.polarity}`;

/**
 * A review's text, with each passage tinted by its polarity and followed by its topics. Consecutive
 * passages with equal labels share one.
 * @param {object} props
 * @param {(AnnotatedPassage | null)[]} props.passages null stands for omitted text
 * @param {{name: string, isHidden: boolean}[]} props.topics
 * @param {(passage: AnnotatedPassage) => boolean} [props.isTinted] by default, every passage
 * @param {(passage: AnnotatedPassage) => import('preact').ComponentChildren} [props.renderControl] follows its topics
 */
export const Passages = ({ passages, topics, isTinted = () => true, renderControl }) => (
  <p class="passages" dir="auto">
    {passages.map((passage, position) => {
      if (!passage) return ' … ';
      const { prefix, spans, polarity } = passage;
      const names = passage.topics.flatMap((index) =>
        topics[index]?.isHidden === false ? topics[index].name : [],
      );
      const tint = names.length > 0 && isTinted(passage) ? `is-${polarity ?? 'neutral'}` : '';
      return (
        <>
          {prefix}
          <span class={`passage ${tint}`}>
            {spans.map((text, index) => (index % 2 ? <mark>{text}</mark> : text))}
          </span>
          {names.length > 0 && getLabelKey(passage) !== getLabelKey(passages[position + 1]) && (
            <bdi class={`passage-topics ${polarity ?? 'muted'}`} title={polarity}>
              {polarity && `${POLARITY_SIGNS[polarity]}\u00a0`}
              {names.join(' · ')}
            </bdi>
          )}
          {renderControl?.(passage)}
        </>
      );
    })}
  </p>
);
