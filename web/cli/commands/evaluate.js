import { Command, Option } from 'commander';
import { evaluateForecasts } from '../../src/engine/evaluation/evaluate.js';
import {
  buildMethodRows,
  describeMetricReport,
  describeSplit,
  METRICS,
} from '../../src/shared/wording/evaluation.js';
import { loadDataset } from '../files.js';
import { formatEvaluateJson } from '../json-output.js';
import { addFitOptions } from '../options.js';
import { createProgressPrinter, formatTable, printNotes, printResult } from '../printing.js';

export const evaluateCommand = addFitOptions(
  new Command('evaluate')
    .description('test the forecasts on reviews that are set aside')
    .argument('<files...>')
    .addOption(
      new Option('--hold-out <which>', 'the reviews to set aside')
        .choices(['random', 'newest'])
        .default('random'),
    )
    .option('--json', 'print every number as JSON'),
).action(async (paths, flags) => {
  const { dataset, settings } = await loadDataset(paths, flags);
  printNotes(dataset);
  const evaluation = await evaluateForecasts(dataset, settings, {
    holdOut: flags.holdOut,
    onProgress: createProgressPrinter(),
  });
  await printResult(
    `${flags.json ? formatEvaluateJson(evaluation) : formatEvaluation(evaluation)}\n`,
  );
});

/** @param {import('../../src/engine/evaluation/types.js').Evaluation} evaluation */
function formatEvaluation(evaluation) {
  const header = ['', ...Object.values(METRICS).map(({ label }) => label)];
  const sections = evaluation.ratings.flatMap((rating) =>
    rating.reports.flatMap((report) => {
      const rows = buildMethodRows(report, evaluation.modelName).flatMap(({ name, cells }) => [
        [name, ...cells.map(({ value }) => value)],
        ['', ...cells.map(({ interval }) => interval)],
      ]);
      return [describeMetricReport(rating, report), formatTable([header, ...rows])];
    }),
  );
  return [`${describeSplit(evaluation)} Under each number is its 95% interval.`, ...sections].join(
    '\n\n',
  );
}
