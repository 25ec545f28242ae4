import './topics.css';
import { formatCountWithNoun } from '../../shared/format.js';
import { AdditionSummary } from '../additions/addition-summary.jsx';
import { CategoryBar } from '../categories/controls.jsx';
import { EditOverlays } from '../categories/dialogs.jsx';
import { EmptyState } from '../components/empty-state.jsx';
import { LinkButton } from '../components/link-button.jsx';
import { TopicLabel } from '../components/topic-label.jsx';
import { TopicLink } from '../components/topic-link.jsx';
import { useQuery } from '../components/use-query.js';
import { activeTopic, selection, showView } from '../state/navigation.js';
import { engine, fitProgress, fitResult } from '../state/signals.js';
import { Headline } from './headline.jsx';
import { ImpactTable } from './impact-table.jsx';
import { TopicPage } from './topic-page.jsx';

/** @typedef {ReturnType<typeof import('../../engine/topic-summary.js').buildTopicOverview> & {ratingIndex: number}} Overview */

export function TopicsView() {
  const fit = fitResult.value;
  if (fitProgress.value) return <FormingTopics topics={fitProgress.value.topics} />;
  if (!fit) return null;
  const topic = fit.topics[activeTopic.value ?? -1];
  return (
    <>
      {topic ? (
        <TopicPage key={topic.index} fit={fit} topic={topic} />
      ) : (
        <TopicOverview key={fit.fitId} fit={fit} />
      )}
      <EditOverlays fit={fit} />
    </>
  );
}

/** @param {{topics: import('../../engine/topics.js').Topic[]}} props */
const FormingTopics = ({ topics }) => (
  <ul class="forming-topics card muted" aria-label="Work in progress">
    {topics.map(({ index, name, words }) => (
      <li>
        <TopicLabel topic={{ index, name: words.slice(0, 5).join(', ') || name }} />
      </li>
    ))}
  </ul>
);

/** @param {{fit: import('../state/signals.js').FitResult}} props */
function TopicOverview({ fit }) {
  const current = selection.value;
  const overview = useQuery(
    async () => ({
      ...(await engine.getTopicOverview(current)),
      ratingIndex: current.ratingIndex ?? 0,
    }),
    [fit, current],
  );
  if (!overview) return null;
  if (overview.reviewCount === 0)
    return (
      <EmptyState title="No review matches">Remove a condition, or try other words.</EmptyState>
    );
  const hiddenTopics = fit.topics.filter(({ isHidden }) => isHidden);
  const { notes } = fit.dataset;
  return (
    <>
      {fit.hasAdditions && <AdditionSummary fit={fit} />}
      <Headline fit={fit} overview={overview} />
      <CategoryBar fit={fit} />
      <ImpactTable fit={fit} overview={overview} />
      {hiddenTopics.length > 0 && (
        <p class="row small muted">
          Hidden:
          {hiddenTopics.map((topic) => (
            <TopicLink topic={topic} />
          ))}
        </p>
      )}
      <p class="footnote muted small">
        {overview.hasSentiment &&
          'An impact is the points that a topic’s complaints take off the mean rating, or that its praise adds, other mentions held equal. It is an association, not proof of cause. A grey one is too small or too uncertain to be a finding. '}
        Every number opens its reviews.{' '}
        <LinkButton class="link underlined" onClick={() => showView('data')}>
          How the file was read
          {notes.length > 0 && ` (${formatCountWithNoun(notes.length, 'note')})`}
        </LinkButton>
      </p>
    </>
  );
}
