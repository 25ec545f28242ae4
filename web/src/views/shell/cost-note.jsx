import { MODEL_TRAITS } from '../../shared/models.js';
import { estimateFitCost } from '../../shared/cost-estimate.js';
import { formatDuration, formatGigabytes } from '../../shared/format.js';
import { dataset, fitProgress, isStale, fitResult, parsedSettings } from '../state/signals.js';

const MIN_REPORTED_SECONDS = 15;
const MIN_REPORTED_BYTES = 1e9;

/** Shows the estimated time and memory of a fit, if either reaches its threshold. */
export function CostNote() {
  if (!dataset.value || !parsedSettings.value || fitProgress.value) return null;
  if (fitResult.value && !isStale.value) return null;
  const { seconds, bytes } = estimateFitCost(dataset.value.sizes, parsedSettings.value);
  if (seconds < MIN_REPORTED_SECONDS && bytes < MIN_REPORTED_BYTES) return null;
  return (
    <p class="notice small" role="status">
      This will take about {formatDuration(seconds)} on one core
      {MODEL_TRAITS[parsedSettings.value.model].isMultithreaded && ', less on more,'} and{' '}
      {formatGigabytes(bytes)} of memory.
    </p>
  );
}
