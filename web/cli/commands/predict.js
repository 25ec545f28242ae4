import { Command, Option } from 'commander';
import { predictTable } from '../../src/engine/predict.js';
import { getTopics } from '../../src/engine/topics.js';
import { buildPredictionRows } from '../../src/export/tables.js';
import { readTable } from '../../src/input/index.js';
import { formatCsv } from '../../src/platform/csv.js';
import { readSource } from '../files.js';
import { addTableOptions, appendValue } from '../options.js';
import { printResult } from '../printing.js';
import { readProjectFile } from '../project-file.js';

export const predictCommand = addTableOptions(new Command('predict'))
  .description('print every row of a file with predicted ratings and topics added, as CSV')
  .argument('<project>')
  .argument('<file>')
  .option(
    '--text <column>',
    "the column to score, if it is not the model's; repeatable",
    appendValue,
  )
  .addOption(
    new Option('--method <name>', "the best forecast, or the topic model's own")
      .choices(['best', 'model'])
      .default('best'),
  )
  .action(async (projectPath, path, { method, text, ...tableOptions }) => {
    const model = await readProjectFile(projectPath, { modelOnly: true });
    const { name, bytes } = await readSource(path);
    const table = await readTable(bytes, { name, ...tableOptions });
    for (const note of table.notes) console.error(`Note: ${note.text}`);
    const predictions = await predictTable(model.predictor, table, method, text);
    await printResult(formatCsv(buildPredictionRows(table, predictions, getTopics(model))));
  });
