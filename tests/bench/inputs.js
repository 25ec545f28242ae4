import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { loadCore } from '../../web/src/engine/core.js';
import { prepareDataset } from '../../web/src/engine/dataset.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { getRealDataPath } from '../real-data.js';
import { TEMP_DIRECTORY } from './temp-directory.js';

export const readRows = (name) =>
  Papa.parse(readFileSync(getRealDataPath(name), 'utf8'), { header: true, skipEmptyLines: true })
    .data;

export async function createDataset(rows, importOptions = {}) {
  await loadCore();
  const source = { name: 'reviews.csv', bytes: Buffer.from(Papa.unparse(rows)) };
  return prepareDataset({ source, importOptions, settings: parseSettings() });
}

/** The first 7,300 hotel reviews with six ratings: about as many tokens as the paper had. */
export const readPaperSizedRows = () =>
  readRows('tripadvisor_hotels.csv')
    .slice(0, 7300)
    .map(({ check_in, business_service, ...row }) => row);

const SETS = {
  long: ['tripadvisor_hotels.csv', 'overall', ['check_in', 'business_service']],
  short: ['opentable_cebab.csv', 'overall', []],
  japanese: ['ja_rakuten_travel.csv', '総合', []],
};

/**
 * So many reviews. Past the end of the real set, each joins the first half of one review to
 * the second half of another with the same overall rating, so that texts seldom repeat.
 */
export function createSplicedRows(kind, size) {
  const [name, overall, unused] = SETS[kind];
  const real = readRows(name);
  for (const row of real) for (const column of unused) delete row[column];
  const rowsByRating = new Map(real.map((row) => [row[overall], []]));
  for (const row of real) rowsByRating.get(row[overall]).push(row);
  const findMidpoint = (text) => Math.max(text.indexOf(' ', text.length / 2), text.length >> 1);
  return Array.from({ length: size }, (_, index) => {
    const row = real[index % real.length];
    if (index < real.length) return row;
    const others = rowsByRating.get(row[overall]);
    const { text } = others[(index * 7919 + Math.floor(index / real.length)) % others.length];
    return {
      ...row,
      text: row.text.slice(0, findMidpoint(row.text)) + text.slice(findMidpoint(text)),
    };
  });
}

export function writeReviews(kind, size) {
  const file = join(TEMP_DIRECTORY, `${kind}-${size}.csv`);
  writeFileSync(file, Papa.unparse(createSplicedRows(kind, size)));
  return file;
}
