// The TSAM paper's comparison of forecasts (its section 5.1), on two sets of hotel reviews.
import { searchTopicCounts } from '../../web/src/engine/evaluation/topic-count-search.js';
import { evaluateForecasts } from '../../web/src/engine/evaluation/evaluate.js';
import {
  describeSplit,
  PREDICTION_MODE_LABELS,
  METRICS,
  buildMethodRows,
} from '../../web/src/shared/wording/evaluation.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { createDataset, readPaperSizedRows, readRows } from './inputs.js';
import { printTable } from './table.js';

const PAPER = { unit: 'review', topics: 110, sweeps: 3000, burnIn: 1000 };
const TOPIC_COUNTS = [1, 2, 5, 10, 20, 30, 50, 110, 200, 300];

const SETS = {
  Japanese: () => createDataset(readRows('ja_rakuten_travel.csv')),
  English: () => createDataset(readPaperSizedRows()),
};

export async function benchmarkPaperForecasts() {
  const labels = Object.values(METRICS).map(({ label }) => label);
  for (const [name, loadDataset] of Object.entries(SETS)) {
    const evaluation = await evaluateForecasts(await loadDataset(), parseSettings(PAPER), {
      holdOut: 'random',
    });
    for (const report of evaluation.ratings[0].reports) {
      const rows = buildMethodRows(report, evaluation.modelName).map(({ name: method, cells }) => ({
        Method: method,
        ...Object.fromEntries(
          cells.map(({ value, interval }, i) => [labels[i], `${value} (${interval})`]),
        ),
      }));
      printTable(
        `${name}. ${PREDICTION_MODE_LABELS[report.mode]}. ${describeSplit(evaluation)}`,
        rows,
      );
    }
  }
}

/** At the default run length, since ten of the paper's runs would take five times as long. */
export async function benchmarkPaperTopics() {
  for (const [name, loadDataset] of Object.entries(SETS)) {
    const search = await searchTopicCounts(await loadDataset(), parseSettings({ unit: 'review' }), {
      topicCounts: TOPIC_COUNTS,
    });
    const rows = search.trials.map(({ topicCount, accuracy, ...trial }) => ({
      K: topicCount,
      'Harmonic mean': Math.round(trial.harmonicMean).toLocaleString('en'),
      'Held-out likelihood': trial.heldOutLikelihood.toFixed(3),
      Coherence: trial.coherence.toFixed(3),
      'MSE, text': accuracy.fromText.mse.toFixed(3),
      'AUC, text': accuracy.fromText.auc.toFixed(3),
      'MSE, others': accuracy.withOthers.mse.toFixed(3),
      'AUC, others': accuracy.withOthers.auc.toFixed(3),
    }));
    printTable(`${name}. Recommended: ${search.recommendation.topicCount}`, rows);
  }
}
