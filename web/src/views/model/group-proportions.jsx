import { useMemo, useState } from 'preact/hooks';
import { createGroupProfilesChart } from '../../charts/compare/group-profiles.js';
import { createSimilarityChart } from '../../charts/compare/similarity.js';
import { formatRating } from '../../shared/format.js';
import { EmptyState } from '../components/empty-state.jsx';
import { Checkbox } from '../components/fields.jsx';
import { Figure } from '../components/figure.jsx';
import { TopicLink } from '../components/topic-link.jsx';
import { useQuery } from '../components/use-query.js';
import { showTopic } from '../state/navigation.js';
import { engine } from '../state/signals.js';

/** @import {RatedTopics} from '../../engine/rated-topics.js' */

/**
 * The paper's Table 5, Figure 4 and Table 6.
 * @param {{ratedTopics: RatedTopics}} props
 */
export function GroupProportions({ ratedTopics }) {
  const { topics, scales } = ratedTopics;
  const proportions = useQuery(() => engine.computeGroupProportions(), [ratedTopics]);
  const chart = useMemo(
    () => proportions && createGroupProfilesChart(proportions, ratedTopics),
    [proportions],
  );
  if (!proportions || !chart) return null;
  if (proportions.groups.length < 2 || topics.every(({ isHidden }) => isHidden)) {
    return (
      <EmptyState title="No groups to compare">
        This takes a visible topic and two or more products, branches or kinds of customer.
      </EmptyState>
    );
  }
  return (
    <>
      <div class="card">
        <Figure chart={chart} onSelect={({ topic }) => showTopic(topic)} />
      </div>
      <div class="card flush scroll" tabIndex={0}>
        <table class="top-topics" aria-label="Largest topics of each group">
          <thead>
            <tr>
              <th scope="col">Group</th>
              <th scope="col" colSpan={3}>
                Largest topics, with mean θ{scales[0] && ', ψ and the rank of ψ'} (Table 5)
              </th>
            </tr>
          </thead>
          <tbody>
            {proportions.groups.map(({ name, topTopics, proportions }) => (
              <tr>
                <th scope="row">{name}</th>
                {topTopics.map((index) => (
                  <td>
                    <TopicLink topic={topics[index]} />
                    <p class="muted small">
                      θ {proportions[index].toFixed(3)}
                      {scales[0] &&
                        ` · ψ ${formatRating(topics[index].ratings[0], scales[0])} (#${topics[index].ranks[0]})`}
                    </p>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Similarity ratedTopics={ratedTopics} />
    </>
  );
}

/** @param {{ratedTopics: RatedTopics}} props */
function Similarity({ ratedTopics }) {
  const [isRelative, setIsRelative] = useState(false);
  const [isClustered, setIsClustered] = useState(false);
  const similarity = useQuery(
    () => engine.correlateGroups({ isRelative, isClustered }),
    [ratedTopics, isRelative, isClustered],
  );
  const chart = useMemo(() => similarity && createSimilarityChart(similarity), [similarity]);
  return (
    chart && (
      <div class="card stack">
        <Figure chart={chart} />
        <div class="row">
          <Checkbox
            checked={isRelative}
            onChange={setIsRelative}
            help="Topics that are large everywhere make all groups look alike"
          >
            Take out what all groups share
          </Checkbox>
          <Checkbox checked={isClustered} onChange={setIsClustered}>
            Put similar groups together
          </Checkbox>
        </div>
      </div>
    )
  );
}
