import { formatDuration } from '../../shared/format.js';
import { cancelFit, isPaused, startFit, togglePause } from '../state/actions.js';
import { fitProgress, fitResult, isStale } from '../state/signals.js';

/** The progress of the running fit, or the offer of a fit that is missing or out of date. */
export function RunStatus() {
  if (fitProgress.value) {
    const { run, totalSweepCount, remainingSeconds } = fitProgress.value;
    return (
      <div class="run-status card row">
        <p>Finding the topics</p>
        <progress value={run.sweepCount} max={totalSweepCount} aria-label="Sweeps done" />
        <p class="muted small number">
          {isPaused.value ? 'Paused' : `${formatDuration(remainingSeconds)} left`}
        </p>
        <button onClick={togglePause}>{isPaused.value ? 'Resume' : 'Pause'}</button>
        <button onClick={cancelFit}>Cancel</button>
      </div>
    );
  }
  if (fitResult.value && !isStale.value) return null;
  return (
    <div class={`row spread ${fitResult.value ? 'notice' : 'card'}`} role="status">
      <p>{fitResult.value ? 'These results are from earlier settings.' : 'No topics yet.'}</p>
      <button class="primary" onClick={startFit}>
        {fitResult.value ? 'Update them' : 'Find the topics'}
      </button>
    </div>
  );
}
