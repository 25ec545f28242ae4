import { Command } from 'commander';
import { getRaggedRow } from '../../src/engine/core.js';
import { summarizeDataset } from '../../src/engine/dataset-summary.js';
import { loadDataset } from '../files.js';
import { formatInspectJson } from '../json-output.js';
import { addImportOptions } from '../options.js';
import { printResult } from '../printing.js';

export const inspectCommand = addImportOptions(
  new Command('inspect')
    .description('print how a file is read, as JSON')
    .argument('<files...>')
    .option('--tokens', 'print one line of modelled terms for each used review instead'),
).action(async (paths, flags) => {
  const { dataset } = await loadDataset(paths, flags);
  if (!flags.tokens) return printResult(`${formatInspectJson(summarizeDataset(dataset))}\n`);

  const { labels } = dataset.vocabularies.terms;
  const lines = dataset.reviews.texts.map((_, review) =>
    Array.from(getRaggedRow(dataset.corpus.terms, review), (term) => labels[term]).join(' '),
  );
  await printResult(`${lines.join('\n')}\n`);
});
