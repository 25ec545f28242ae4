// `tsam fit PROJECT --add FILE`.
import { addReviews } from '../src/engine/additions/append.js';
import { summarizeAddition } from '../src/engine/additions/summary.js';
import { ensureForecast } from '../src/engine/forecast-training.js';
import { describeAddedRows } from '../src/shared/wording/additions.js';
import { readSources } from './files.js';

/** @import {Analysis} from '../src/engine/types.js' */

/**
 * Adds the files of `--add` as one batch, and prints what moved.
 * @param {Analysis} project
 * @param {import('commander').OptionValues} flags
 */
export async function addFiles(project, { add: paths, sheet, headerRow, encoding }) {
  const source = await readSources(paths);
  const { analysis, ...counts } = await addReviews(await ensureForecast(project), source, {
    sheet,
    headerRow,
    encoding,
  });
  console.error(describeAddedRows({ name: source.name, ...counts }));
  const summary = counts.addedCount > 0 ? await summarizeAddition(analysis) : null;
  if (summary) {
    for (const { text } of [summary.rating ?? [], summary.shares, summary.themes].flat())
      console.error(text);
  }
  return analysis;
}

/**
 * The contents of changes.json. Its keys are a released format.
 * @param {Analysis} analysis one with added reviews
 */
export async function formatChangesJson(analysis) {
  const summary = await summarizeAddition(analysis);
  const json = summary && {
    file: summary.name,
    added: summary.reviews.length,
    earlier: summary.firstReview,
    skipped: summary.skippedRowCount,
    rating: summary.rating && {
      text: summary.rating.text,
      new: summary.rating.newMean,
      earlier: summary.rating.earlierMean,
      significant: summary.rating.isSignificant,
    },
    shares: summary.shares.map((change) => ({
      text: change.text,
      topic: change.topic + 1,
      kind: change.polarity ?? 'mention',
      new: change.newCount,
      earlier: change.earlierCount,
    })),
    themes: summary.themes.map((theme) => ({
      text: theme.text,
      words: theme.words,
      new: theme.reviews.length,
      earlier: theme.earlierCount,
      quotes: theme.quotes,
    })),
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}
