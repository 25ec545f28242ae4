import { formatCountWithNoun } from '../../shared/format.js';
import { TopicLabel } from '../components/topic-label.jsx';
import { PredictView } from '../predict/predict.jsx';
import { sharedModel } from '../state/signals.js';

/** The view of a shared model, which has no reviews. */
export function SharedModelView() {
  if (!sharedModel.value) return null;
  const topics = sharedModel.value.topics.filter(({ isHidden }) => !isHidden);
  return (
    <>
      <div class="stack tight">
        <h2>A shared model of {formatCountWithNoun(topics.length, 'topic')}</h2>
        <p class="muted">It holds no reviews: only the topics and the forecast.</p>
      </div>
      <PredictView />
      <div class="card flush">
        <table aria-label="Topics">
          <thead>
            <tr>
              <th scope="col">Topic</th>
              <th scope="col">Top words</th>
            </tr>
          </thead>
          <tbody>
            {topics.map((topic) => (
              <tr>
                <th scope="row">
                  <TopicLabel topic={topic} />
                </th>
                <td class="muted">{topic.words.join(', ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
