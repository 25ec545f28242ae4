import { Command } from 'commander';
import { searchTopicCounts } from '../../src/engine/evaluation/topic-count-search.js';
import { formatCount, formatCountWithNoun } from '../../src/shared/format.js';
import { parseTopicCounts } from '../../src/shared/topic-count-range.js';
import {
  describeRecommendation,
  getMethodLabels,
  METRICS,
  PREDICTION_MODE_LABELS,
} from '../../src/shared/wording/evaluation.js';
import { loadDataset } from '../files.js';
import { formatChooseKJson } from '../json-output.js';
import { addFitOptions } from '../options.js';
import { createProgressPrinter, formatTable, printNotes, printResult } from '../printing.js';

/** @import {PredictionMode, TopicCountSearch} from '../../src/engine/evaluation/types.js' */

const PRINTED_METRICS = /** @type {const} */ (['mse', 'auc', 'withinOneRate']);

export const chooseKCommand = addFitOptions(
  new Command('choose-k')
    .description('try several numbers of topics, and recommend one')
    .argument('<files...>')
    .option('--topics <numbers>', 'those to try, such as 5,10,20 or 4-12 (default: up to 50)')
    .option('--json', 'print every number as JSON'),
).action(async (paths, { topics = '', ...flags }) => {
  const { dataset, settings } = await loadDataset(paths, flags);
  const topicCounts = parseTopicCounts(topics, dataset.reviews.rows.length);
  printNotes(dataset);
  const search = await searchTopicCounts(dataset, settings, {
    topicCounts,
    onProgress: createProgressPrinter(),
  });
  await printResult(`${flags.json ? formatChooseKJson(search) : formatSearch(search)}\n`);
});

/** @param {TopicCountSearch} search */
function formatSearch(search) {
  const { trials, trainingCount, heldOutCount, recommendation, baselines } = search;
  const likelihoodTable = formatTable([
    ['Topics', 'Held-out likelihood', 'Coherence', 'Harmonic mean'],
    ...trials.map(({ topicCount, heldOutLikelihood, coherence, harmonicMean }) => [
      `${topicCount}`,
      heldOutLikelihood?.toFixed(4) ?? '–',
      coherence?.toFixed(3) ?? '–',
      harmonicMean === null ? '–' : formatCount(harmonicMean),
    ]),
  ]);
  return [
    `Each learns from ${formatCount(trainingCount)} reviews and is judged on ${formatCount(heldOutCount)} others.`,
    likelihoodTable,
    ...Object.keys(baselines.logit).map((mode) =>
      formatAccuracyTable(search, /** @type {PredictionMode} */ (mode)),
    ),
    `Recommended: ${formatCountWithNoun(recommendation?.topicCount ?? 1, 'topic')}. ${describeRecommendation(search)}`,
  ].join('\n\n');
}

/**
 * @param {TopicCountSearch} search
 * @param {PredictionMode} mode
 */
function formatAccuracyTable({ trials, baselines, modelName, scale }, mode) {
  const labels = getMethodLabels(modelName);
  const rows = [
    ...trials.map(({ topicCount, accuracy }) => ({
      name: `${modelName}, ${formatCountWithNoun(topicCount, 'topic')}`,
      accuracy,
    })),
    { name: labels.logit, accuracy: baselines.logit },
    { name: labels.constant, accuracy: baselines.constant },
  ];
  const table = formatTable([
    ['', ...PRINTED_METRICS.map((metric) => METRICS[metric].label)],
    ...rows.map(({ name, accuracy }) => [
      name,
      ...PRINTED_METRICS.map((metric) => {
        const value = accuracy[mode]?.[metric] ?? null;
        return value === null ? '–' : METRICS[metric].format(value);
      }),
    ]),
  ]);
  return `${PREDICTION_MODE_LABELS[mode]}, forecasting ${scale?.column}:\n${table}`;
}
