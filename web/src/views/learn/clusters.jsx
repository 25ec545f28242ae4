import { useMemo, useState } from 'preact/hooks';
import { createClustersChart } from '../../charts/clusters.js';
import { Figure } from '../components/figure.jsx';
import { TopicLabel } from '../components/topic-label.jsx';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { LessonIntro, SeedField, Slider, HYPERPARAMETER_STOPS } from './widgets.jsx';

const SPREADS = [2, 4, 6, 8, 10, 12, 16, 20, 25];
const METHODS = /** @type {const} */ (['kMeans', 'sam']);

export function ClustersLesson() {
  const [options, setOptions] = useState({ spread: 8, topics: 4, seed: 1 });
  const comparison = useQuery(() => engine.compareClusters(options), [options]);
  const charts = useMemo(
    () => comparison && METHODS.map((method) => createClustersChart(comparison, method)),
    [comparison],
  );
  return (
    <>
      <LessonIntro title="With no words, the model is a way of clustering.">
        400 made-up reviews give two ratings each, scattered around four points.
      </LessonIntro>
      <div class="row parameter-controls">
        <Slider
          label="Spread"
          stops={SPREADS}
          value={options.spread}
          onChange={(spread) => setOptions({ ...options, spread })}
        />
        <Slider
          label="K"
          stops={HYPERPARAMETER_STOPS.topics}
          value={options.topics}
          onChange={(topics) => setOptions({ ...options, topics })}
        />
        <SeedField seed={options.seed} onChange={(seed) => setOptions({ ...options, seed })} />
        {comparison && (
          <p class="lesson-result" role="status">
            They agree on{' '}
            <b>
              {comparison.agreementCount} of {comparison.points.length}
            </b>
            {comparison.agreementCount < comparison.points.length && '; the rest are ringed'}.
          </p>
        )}
      </div>
      {comparison && charts && (
        <div class="columns">
          {METHODS.map((method, methodIndex) => (
            <div class="card stack">
              <Figure chart={charts[methodIndex]} />
              <p class="row centres">
                {comparison.centroids.map((centre, index) => (
                  <TopicLabel
                    topic={{
                      index,
                      name: centre[method].map((value) => value.toFixed(1)).join(', '),
                    }}
                  />
                ))}
              </p>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
