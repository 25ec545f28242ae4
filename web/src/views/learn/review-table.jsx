import { useLayoutEffect, useRef } from 'preact/hooks';
import { TopicLabel } from '../components/topic-label.jsx';
import { CountCell } from './count-tables.jsx';
import { getTopicStyle } from './widgets.jsx';
import { advanceSampler } from './player.js';

/** @import {LatentVariable} from '#core' */
/** @import {PlayerState} from './player.js' */

/**
 * The reviews, coloured by topic, beside their counts.
 * @param {{state: PlayerState}} props
 */
export function ReviewTable({ state: { lines, snapshot } }) {
  const { variable, conditional, draw, tables } = snapshot;
  const topics = [...snapshot.stars.keys()];
  /** @type {(review: number, topic: number) => number} */
  const getTopicCount = (review, topic) =>
    review === variable.review && !draw
      ? conditional.reviewCounts[topic]
      : tables.reviewTopics.values[review * topics.length + topic];
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  // The focus and, on a phone, the scroll position follow the current variable.
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (container.current);
    const chip = /** @type {HTMLElement} */ (box.querySelector('[aria-current="true"]'));
    if (box.contains(document.activeElement)) chip.focus({ preventScroll: true });
    box.scrollTop +=
      chip.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
  }, [variable.isClass, variable.index]);
  return (
    <div class="card flush review-box" ref={container}>
      <table class="review-table counts" aria-label="Reviews and their counts">
        <thead>
          <tr>
            <th scope="col">Click any word or rating</th>
            <th scope="col" title="The one topic that explains the review's rating">
              Class
            </th>
            {topics.map((index) => (
              <th scope="col">
                <TopicLabel topic={{ index }} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ spans, stars }, review) => (
            <tr class={review === variable.review ? 'is-current' : undefined}>
              <th scope="row">
                {spans.map(({ text, token }) =>
                  token === undefined ? (
                    text
                  ) : (
                    <VariableChip
                      snapshot={snapshot}
                      chipVariable={{ isClass: false, index: token }}
                      text={text}
                    />
                  ),
                )}
              </th>
              <td>
                <VariableChip
                  snapshot={snapshot}
                  chipVariable={{ isClass: true, index: review }}
                  text={`${stars}★`}
                />
              </td>
              {topics.map((topic) => (
                <CountCell topic={topic} count={getTopicCount(review, topic)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** @param {{snapshot: PlayerState['snapshot'], chipVariable: LatentVariable, text: string}} props */
function VariableChip({ snapshot: { variable, draw, assignments }, chipVariable, text }) {
  const isCurrent =
    variable.isClass === chipVariable.isClass && variable.index === chipVariable.index;
  const topic = (chipVariable.isClass ? assignments.classes : assignments.tokenTopics)[
    chipVariable.index
  ];
  const isExcluded = isCurrent && !draw;
  return (
    // Only the current variable's chip is a tab stop: the arrow keys reach the others.
    <button
      class="word-chip"
      style={isExcluded ? undefined : getTopicStyle(topic)}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => advanceSampler(isExcluded ? 'step' : chipVariable)}
    >
      {text}
      <sub>{isExcluded ? '?' : topic + 1}</sub>
    </button>
  );
}
