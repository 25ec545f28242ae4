import { useState } from 'preact/hooks';
import { getRatingTint } from '../../charts/colours.js';
import { formatHeading, formatPercent, formatRating } from '../../shared/format.js';
import { selectNotableTopics } from '../../shared/notable-topics.js';
import { describeTopicRanking } from '../../shared/wording/findings.js';
import { TopicLink } from '../components/topic-link.jsx';

/** @import {RatedTopics} from '../../engine/rated-topics.js' */

const NOTABLE_KINDS = /** @type {const} */ ([
  ['good', 'Good topics', 'None is clearly rated above the mean.'],
  ['bad', 'Bad topics', 'None is clearly rated below the mean.'],
  ['split', 'Split topics', 'None is clearly high on one rating and low on another.'],
]);

/**
 * The paper's Tables 3 and 4.
 * @param {{ratedTopics: RatedTopics}} props
 */
export function TopicRatings({ ratedTopics }) {
  const { scales, hasClasses } = ratedTopics;
  const notableTopics = selectNotableTopics(ratedTopics);
  const kinds = NOTABLE_KINDS.filter(([kind]) => scales.length > (kind === 'split' ? 1 : 0));
  return (
    <>
      <p class="muted prose">
        ψ is the rating that the model expects of a topic{hasClasses ? '’s class' : ' alone'}. It is
        a parameter, fitted to the whole file, and usually more extreme than the ratings of the
        reviews that mention the topic. Those are under Topics.
      </p>
      <RatingHeatmap ratedTopics={ratedTopics} />
      <div class="columns notable">
        {kinds.map(([kind, title, emptyMessage]) => (
          <section class="card stack">
            <h3>{title}</h3>
            {notableTopics[kind].length === 0 && <p class="muted small">{emptyMessage}</p>}
            {notableTopics[kind].map((topic) => (
              <div>
                <TopicLink topic={topic} />
                <p class="muted small">{describeTopicRanking(ratedTopics, topic, kind)}</p>
              </div>
            ))}
          </section>
        ))}
      </div>
    </>
  );
}

/** @param {{ratedTopics: RatedTopics}} props */
function RatingHeatmap({ ratedTopics: { topics, scales } }) {
  const [sortColumn, setSortColumn] = useState(scales.length > 0 ? 1 : 0);
  /** @param {RatedTopics['topics'][number]} topic */
  const getSortKey = ({ share, ranks }) => [-share, ...ranks][sortColumn];
  const headings = ['Of all words', ...scales.map(({ column }) => formatHeading(column))];
  return (
    <div class="card flush scroll" tabIndex={0}>
      <table class="rating-heatmap" aria-label="ψ by topic">
        <thead>
          <tr>
            <th scope="col">Topic</th>
            {headings.map((heading, column) => (
              <th scope="col" aria-sort={column === sortColumn ? 'descending' : undefined}>
                <button class="link" onClick={() => setSortColumn(column)}>
                  {heading}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {topics
            .filter(({ isHidden }) => !isHidden)
            .sort((a, b) => getSortKey(a) - getSortKey(b))
            .map((topic) => (
              <tr key={topic.index}>
                <th scope="row">
                  <TopicLink topic={topic} />
                </th>
                <td class="muted">{formatPercent(topic.share)}</td>
                {scales.map((scale, index) => {
                  const { mean, low, high } = topic.profile[index].modelMean;
                  return (
                    <td style={{ background: getRatingTint(mean, scale, scale.mean) }}>
                      {formatRating(mean, scale)}
                      {low <= high && (
                        <small>
                          {formatRating(low, scale)}–{formatRating(high, scale)}
                        </small>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
        </tbody>
        {scales.length > 0 && (
          <tfoot class="muted small">
            <tr>
              <th scope="row" colSpan={2}>
                Mean of all reviews. Blue is above it, orange below; ranges are 95% intervals.
              </th>
              {scales.map((scale) => (
                <td>
                  {formatRating(scale.mean, scale)} of {scale.max}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
