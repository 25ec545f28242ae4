import { useMemo, useState } from 'preact/hooks';
import { createAccuracyCharts, createLikelihoodCharts } from '../../charts/topic-count.js';
import { getDefaultTopicCounts } from '../../shared/topic-count-range.js';
import { describeRecommendation } from '../../shared/wording/evaluation.js';
import { areSettingsEqual } from '../../shared/settings.js';
import { formatCount, formatCountWithNoun } from '../../shared/format.js';
import { changeSetting, startFit } from '../state/actions.js';
import { Figure } from '../components/figure.jsx';
import { checkProgress, engine, fitProgress, topicCountSearch } from '../state/signals.js';
import { CheckCard, CheckForm } from './check.jsx';

/** @import {FitResult} from '../state/signals.js' */

/** @param {{fit: FitResult}} props */
export function TopicCountCheck({ fit }) {
  const [range, setRange] = useState('');
  const searchStatus = topicCountSearch.value;
  return (
    <CheckCard
      title="How many topics?"
      purpose="Tries a range of numbers, and judges each on reviews that it has not seen."
    >
      <CheckForm
        name="topicCountSearch"
        label="Choose the number"
        onStart={() => engine.searchTopicCounts(range)}
      >
        <label class="field range">
          <span>Numbers to try</span>
          <input
            value={range}
            placeholder={getDefaultTopicCounts(fit.dataset.reviewCount).join(', ')}
            onInput={({ currentTarget }) => setRange(currentTarget.value)}
          />
        </label>
      </CheckForm>
      {searchStatus && appliesToFit(searchStatus, fit) && (
        <TopicCountResults search={searchStatus.search} fit={fit} />
      )}
    </CheckCard>
  );
}

/**
 * A search remains valid while the model and its priors are unchanged.
 * @param {NonNullable<typeof topicCountSearch.value>} status
 * @param {FitResult} fit
 */
const appliesToFit = ({ settings }, fit) => {
  const { topics, sweeps, burnIn, seed } = fit.settings;
  return areSettingsEqual({ ...settings, topics, sweeps, burnIn, seed }, fit.settings);
};

/** @param {{search: import('../../engine/evaluation/types.js').TopicCountSearch, fit: FitResult}} props */
function TopicCountResults({ search, fit }) {
  const { recommendation, trials, topicCounts, trainingCount, heldOutCount } = search;
  const charts = useMemo(
    () => [
      ...createLikelihoodCharts(search),
      ...(fit.dataset.isSample ? [] : createAccuracyCharts(search)),
    ],
    [search],
  );
  const isRunning = checkProgress.value?.name === 'topicCountSearch';
  const topicCount = isRunning ? undefined : recommendation?.topicCount;

  return (
    <>
      <div class="check-result stack tight" role="status">
        {topicCount && <h3>Recommended: {formatCountWithNoun(topicCount, 'topic')}</h3>}
        <p>
          {isRunning
            ? `Tried ${trials.length} of ${topicCounts.length}.`
            : describeRecommendation(search)}
        </p>
        <p class="muted small">
          Each learns from {formatCount(trainingCount)} reviews and is judged on{' '}
          {formatCount(heldOutCount)} others.
        </p>
        {topicCount && topicCount !== fit.topics.length && (
          <div class="row">
            <button
              class="primary"
              disabled={Boolean(fitProgress.value)}
              onClick={() => {
                changeSetting('topics', topicCount);
                startFit();
              }}
            >
              Use {formatCountWithNoun(topicCount, 'topic')}
            </button>
          </div>
        )}
      </div>
      <div class="columns panels">
        {charts.map((chart) => (
          <Figure key={chart.title} chart={chart} />
        ))}
      </div>
    </>
  );
}
