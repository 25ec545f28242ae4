import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { summarizeDataset } from '../src/engine/dataset-summary.js';
import { formatPercent } from '../src/shared/format.js';
import { formatQuestion } from './questions.js';

const REPORT_INTERVAL_MS = 2000;

/** @param {import('../src/engine/types.js').Dataset} dataset */
export function printNotes(dataset) {
  const { notes, questions } = summarizeDataset(dataset);
  for (const note of notes) console.error(`Note: ${note}`);
  for (const question of questions) console.error(`Question: ${formatQuestion(question)}`);
}

/**
 * Writes a command's result to standard output, and throws unless all of it is written. A reader
 * such as `head` may close the pipe early, which is no failure.
 * @param {string} text
 */
export async function printResult(text) {
  // For a file, `process.stdout` ignores a partial write.
  if (!(process.stdout instanceof Socket)) return writeFileSync(1, text);
  /** @type {NodeJS.ErrnoException | null | undefined} */
  const error = await new Promise((resolve) => process.stdout.write(text, resolve));
  if (error && error.code !== 'EPIPE') throw error;
}

/** Returns a progress callback that prints at most once per REPORT_INTERVAL_MS. */
export function createProgressPrinter() {
  let nextReportTime = performance.now() + REPORT_INTERVAL_MS;
  return (/** @type {number} */ fraction) => {
    if (performance.now() < nextReportTime) return;
    nextReportTime = performance.now() + REPORT_INTERVAL_MS;
    console.error(`${formatPercent(fraction)} done`);
  };
}

/**
 * Formats a text table, with the first column left-aligned and the others right-aligned.
 * @param {string[][]} rows
 */
export function formatTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row
        .map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i])))
        .join('  '),
    )
    .join('\n');
}
