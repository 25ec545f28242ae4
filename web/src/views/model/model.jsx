import './model.css';
import { SegmentedControl } from '../components/segmented-control.jsx';
import { useQuery } from '../components/use-query.js';
import { createViewState } from '../state/navigation.js';
import { engine, fitResult } from '../state/signals.js';
import { ConvergenceCard } from './convergence.jsx';
import { EvaluationCheck } from './evaluation.jsx';
import { GroupProportions } from './group-proportions.jsx';
import { PriorsCard } from './priors.jsx';
import { RegressionSection } from './regression.jsx';
import { StabilityCheck } from './stability.jsx';
import { TopicCountCheck } from './topic-count.jsx';
import { TopicRatings } from './topic-ratings.jsx';

/** @import {FitResult} from '../state/signals.js' */

const SECTION_LABELS = {
  checks: 'Checks',
  ratings: 'Ratings (ψ)',
  groups: 'Groups (θ)',
  regression: 'Regression',
};

const activeSection = createViewState(
  'modelSection',
  /** @type {keyof typeof SECTION_LABELS} */ ('checks'),
);

export function ModelView() {
  const fit = fitResult.value;
  if (!fit) return null;
  const section = activeSection.value;
  return (
    <div class="model stack">
      <div class="row spread">
        <h2>Inside the model</h2>
        <SegmentedControl
          label="Parts of the model"
          options={SECTION_LABELS}
          value={section}
          onChange={(id) => (activeSection.value = id)}
        />
      </div>
      {section === 'checks' ? (
        <Checks fit={fit} />
      ) : section === 'regression' ? (
        <RegressionSection key={fit.fitId} fit={fit} />
      ) : (
        <Parameters key={fit.fitId} fit={fit} section={section} />
      )}
    </div>
  );
}

/** @param {{fit: FitResult}} props */
const Checks = ({ fit }) => (
  <>
    <div class="columns">
      <ConvergenceCard run={fit.run} />
      <PriorsCard fit={fit} />
    </div>
    {fit.dataset.ratings.length > 0 && <EvaluationCheck fit={fit} />}
    <TopicCountCheck fit={fit} />
    {fit.topics.length > 1 && <StabilityCheck fit={fit} />}
  </>
);

/** @param {{fit: FitResult, section: 'ratings' | 'groups'}} props */
function Parameters({ fit, section }) {
  const ratedTopics = useQuery(() => engine.getRatedTopics(), [fit]);
  const View = section === 'ratings' ? TopicRatings : GroupProportions;
  return ratedTopics && <View ratedTopics={ratedTopics} />;
}
