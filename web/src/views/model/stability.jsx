import { least } from 'd3-array';
import { describeStability } from '../../shared/wording/evaluation.js';
import { formatCount } from '../../shared/format.js';
import { TopicLink } from '../components/topic-link.jsx';
import { engine } from '../state/signals.js';
import { CheckCard, CheckForm } from './check.jsx';

/** @import {Stability} from '../../engine/evaluation/types.js' */
/** @import {FitResult} from '../state/signals.js' */

/** @param {{fit: FitResult}} props */
export const StabilityCheck = ({ fit }) => (
  <CheckCard
    title="Would the topics come back?"
    purpose="Starts again from other random seeds, and looks for each topic in what comes out."
  >
    <CheckForm name="stability" label="Try other seeds" onStart={() => engine.checkStability()} />
    {fit.stability && <StabilityResults stability={fit.stability} fit={fit} />}
  </CheckCard>
);

/** @param {{stability: Stability, fit: FitResult}} props */
function StabilityResults({ stability, fit: { topics, dataset } }) {
  const rows = topics
    .filter(({ isHidden }) => !isHidden)
    .flatMap((topic) => {
      const check = stability.topics[topic.index];
      return check ? { topic, ...check } : [];
    })
    .sort((a, b) => b.recoveredCount - a.recoveredCount || b.correlation - a.correlation);
  const hasWords = topics.some(({ words }) => words.length > 0);
  return (
    <>
      <div class="check-result stack tight" role="status">
        <p>{describeStability(stability)}</p>
        <p class="muted small">
          Likeness is 1 if the same reviews talk about a topic with either seed, and about 0 if they
          are unrelated.
          {stability.reviewCount < dataset.reviewCount &&
            ` The other seeds used ${formatCount(stability.reviewCount)} of the reviews.`}
        </p>
      </div>
      <div class="scroll" tabIndex={0}>
        <table class="stability-table" aria-label="Stability">
          <thead>
            <tr>
              <th scope="col">Topic</th>
              <th scope="col" class="number">
                Came back
              </th>
              <th scope="col" class="number">
                Likeness
              </th>
              {hasWords && <th scope="col">Its least similar return</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ topic, recoveredCount, correlation, matches }) => (
              <tr>
                <th scope="row">
                  <TopicLink topic={topic} />
                </th>
                <td class="number">
                  {recoveredCount} of {matches.length}
                </td>
                <td class="number">{correlation.toFixed(2)}</td>
                {hasWords && (
                  <td class="muted">
                    {least(matches, ({ correlation }) => correlation)?.words.join(', ')}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
