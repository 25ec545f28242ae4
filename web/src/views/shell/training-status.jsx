import { engine, trainingStatus } from '../state/signals.js';

/** The progress of the forecaster's training, which starts after the topics are shown. */
export function TrainingProgress() {
  const status = trainingStatus.value;
  if (!status) return null;
  const isRunning = 'fraction' in status;
  return (
    <div class="training-status stack tight small">
      {isRunning && <progress value={status.fraction} aria-label="Training the forecast" />}
      <p class="row spread">
        <span class="muted">
          {isRunning ? 'Training the forecast' : (status.error ?? 'Forecast stopped')}
        </span>
        <button
          type="button"
          onClick={() =>
            isRunning ? engine.stopForecastTraining() : engine.startForecastTraining()
          }
        >
          {isRunning ? 'Stop' : 'Train'}
        </button>
      </p>
    </div>
  );
}
