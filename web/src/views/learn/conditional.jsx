import { TopicLabel } from '../components/topic-label.jsx';
import { ShareBar, ProportionBar } from './widgets.jsx';

/** @import {ComponentChildren} from 'preact' */
/** @import {PlayerState} from './player.js' */

/** @param {number} value */
const formatShort = (value) => String(Number(value.toPrecision(value < 1 ? 2 : 3)));

/** @param {number} probability */
function formatProbability(probability) {
  if (probability < 0.005) return '<1%';
  return probability > 0.995 && probability < 1 ? '>99%' : `${Math.round(100 * probability)}%`;
}

/**
 * The full conditional of the current variable: its two factors, their product, and the draw.
 * @param {{state: PlayerState}} props
 */
export function ConditionalCard({ state }) {
  const { conditional, draw } = state.snapshot;
  const { reviewCounts, reviewFactors, likelihoods, probabilities } = conditional;
  const { question, subject, likelihoodLabel, formula, formatCalculation } = state.snapshot.variable
    .isClass
    ? describeClassDraw(state)
    : describeTokenDraw(state);
  return (
    <section class="card stack conditional" aria-label="The draw">
      <h3>{question}</h3>
      <table aria-label="Factors">
        <thead>
          <tr>
            <td />
            <th scope="col">
              Use in this review
              <i>count + α</i>
            </th>
            <td>×</td>
            <th scope="col">
              {likelihoodLabel}
              <i>{formula}</i>
            </th>
            <td>→</td>
            <th scope="col">
              Chance
              <i>product, scaled</i>
            </th>
          </tr>
        </thead>
        <tbody>
          {Array.from(probabilities, (probability, topic) => (
            <tr class={draw?.topic === topic ? 'is-current' : undefined}>
              <th scope="row">
                <TopicLabel topic={{ index: topic }} />
              </th>
              <Factor values={reviewFactors} topic={topic}>
                {reviewCounts[topic]} + {state.hyperparameters.alpha}
              </Factor>
              <td />
              <Factor values={likelihoods} topic={topic}>
                {formatCalculation(topic)}
              </Factor>
              <td />
              <td>
                <ShareBar topic={topic} share={probability} />
                <b>{formatProbability(probability)}</b>{' '}
                <i>{formatShort(reviewFactors[topic] * likelihoods[topic])}</i>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ProportionBar segments={Array.from(probabilities, (share, index) => ({ index, share }))}>
        {draw && <span class="draw-marker" style={{ left: `${100 * draw.uniform}%` }} />}
      </ProportionBar>
      <p role="status">
        {draw ? (
          <>
            The random number is {draw.uniform.toFixed(2)}, so {subject} goes to{' '}
            <b>topic {draw.topic + 1}</b>
            {probabilities[draw.topic] < Math.max(...probabilities) * 0.99 &&
              ', though it was not the favourite'}
            .
          </>
        ) : (
          `While it is weighed, ${subject} is out of the counts. Step draws a random point on this bar.`
        )}
      </p>
    </section>
  );
}

/** @param {{values: Float32Array, topic: number, children: ComponentChildren}} props */
const Factor = ({ values, topic, children }) => (
  <td>
    <ShareBar topic={topic} share={values[topic] / Math.max(...values)} />
    <b>{formatShort(values[topic])}</b> <i>{children}</i>
  </td>
);

/** @param {PlayerState} state */
function describeTokenDraw({
  lines,
  terms,
  hyperparameters: { beta },
  snapshot: { variable, conditional },
}) {
  const span = lines[variable.review].spans.find(({ token }) => token === variable.index);
  const word = `“${terms[span?.term ?? 0]}”`;
  const { termCounts, topicTotals } = conditional;
  return {
    question: `Which topic for ${word}?`,
    subject: word,
    likelihoodLabel: `How often the topic says ${word}`,
    formula: `(count + β) / (total + ${terms.length}β)`,
    formatCalculation: (/** @type {number} */ topic) =>
      `(${termCounts[topic]} + ${beta}) / (${topicTotals[topic]} + ${formatShort(terms.length * beta)})`,
  };
}

/** @param {PlayerState} state */
function describeClassDraw({ lines, snapshot: { variable, assignments } }) {
  const stars = `${lines[variable.review].stars}★`;
  return {
    question: `Which topic explains this review's ${stars}?`,
    subject: 'the rating',
    likelihoodLabel: `How likely it makes ${stars}`,
    formula: 'from the stars it holds, and γ',
    formatCalculation: (/** @type {number} */ topic) =>
      lines
        .filter((_, review) => review !== variable.review && assignments.classes[review] === topic)
        .map((line) => `${line.stars}★`)
        .sort()
        .join(' ') || 'none',
  };
}
