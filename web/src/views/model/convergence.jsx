import { useMemo } from 'preact/hooks';
import { createTraceChart } from '../../charts/trace.js';
import { SETTINGS, DEFAULT_SWEEP_COUNT } from '../../shared/settings.js';
import { formatCount } from '../../shared/format.js';
import { extendRun } from '../state/actions.js';
import { Figure } from '../components/figure.jsx';
import { useQuery } from '../components/use-query.js';
import { engine, fitProgress, fitResult } from '../state/signals.js';

/** @param {{run: import('#core').Run}} props */
export function ConvergenceCard({ run }) {
  const convergence = useQuery(() => engine.describeConvergence(), [run]);
  const progress = fitProgress.value;
  const chart = useMemo(
    () =>
      createTraceChart(progress ? { ...progress.run, sweepCount: progress.totalSweepCount } : run),
    [progress, run],
  );
  // Doubles the run, so that a few clicks reach any length.
  const extraSweepCount = Math.max(run.sweepCount, DEFAULT_SWEEP_COUNT);

  return (
    <section class="card stack">
      <div class="stack tight" role="status">
        <h2>{progress ? 'The chain is running' : convergence?.headline}</h2>
        <p class="muted">
          {progress ? 'Its line should rise, then level off.' : convergence?.detail}
        </p>
      </div>
      <Figure chart={chart} />
      <div class="row">
        <button
          class={convergence?.hasConverged === false ? 'primary' : ''}
          disabled={
            Boolean(progress) ||
            fitResult.value?.hasAdditions ||
            SETTINGS.sweeps.parse(run.sweepCount + extraSweepCount) === undefined
          }
          onClick={() => extendRun(extraSweepCount)}
        >
          Run on for {formatCount(extraSweepCount)} sweeps
        </button>
      </div>
    </section>
  );
}
