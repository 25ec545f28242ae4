import { TopicLabel } from '../components/topic-label.jsx';
import { getTopicStyle } from './widgets.jsx';

/** The count at which a cell's tint saturates. */
const SATURATION_COUNT = 5;

/** @param {{topic: number, count: number}} props */
export const CountCell = ({ topic, count }) => (
  <td
    class={count === 0 ? 'count muted' : 'count'}
    style={{ ...getTopicStyle(topic), '--strength': Math.min(1, count / SATURATION_COUNT) }}
  >
    {count}
  </td>
);

/**
 * For each topic, its term counts and the ratings of the reviews in its class.
 * @param {{state: import('./player.js').PlayerState}} props
 */
export function CountTables({ state: { lines, terms, snapshot } }) {
  const { variable, conditional, draw, tables, assignments, stars } = snapshot;
  const tokenTerms = lines.flatMap(({ spans }) => spans.flatMap(({ term }) => term ?? []));
  const currentTerm = variable.isClass ? null : tokenTerms[variable.index];
  const isTokenExcluded = currentTerm !== null && !draw;
  const isClassExcluded = variable.isClass && !draw;
  /** @type {(term: number, topic: number) => number} */
  const getTermCount = (term, topic) =>
    isTokenExcluded && term === currentTerm
      ? conditional.termCounts[topic]
      : tables.termTopics.values[term * stars.length + topic];
  /** @param {number} topic */
  const getClassRatings = (topic) =>
    lines
      .filter(
        (_, review) =>
          assignments.classes[review] === topic && !(isClassExcluded && review === variable.review),
      )
      .map((line) => line.stars)
      .sort();
  // Ordered by first occurrence, which keeps co-occurring terms adjacent.
  const orderedTerms = [...new Set(tokenTerms)];

  return (
    <div class="card flush scroll" tabIndex={0}>
      <table class="term-counts counts" aria-label="What each topic holds">
        <thead>
          <tr>
            <th scope="col">Topic</th>
            {orderedTerms.map((term) => (
              <th scope="col" class={term === currentTerm ? 'is-current' : undefined}>
                {terms[term]}
              </th>
            ))}
            <th scope="col">Total</th>
            <th scope="col" class={variable.isClass ? 'is-current' : undefined}>
              Stars held
            </th>
            <th scope="col">Expects</th>
          </tr>
        </thead>
        <tbody>
          {stars.map((expected, topic) => (
            <tr>
              <th scope="row">
                <TopicLabel topic={{ index: topic }} />
              </th>
              {orderedTerms.map((term) => (
                <CountCell topic={topic} count={getTermCount(term, topic)} />
              ))}
              <td>{(isTokenExcluded ? conditional : tables).topicTotals[topic]}</td>
              <td class="class-ratings">{getClassRatings(topic).join(' ')}</td>
              <td>
                {isClassExcluded && assignments.classes[variable.review] === topic
                  ? '?'
                  : `${expected.toFixed(1)}★`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
