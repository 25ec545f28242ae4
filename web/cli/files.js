import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { isKeywordUsed, readCategories } from '../src/engine/categories.js';
import { loadCore } from '../src/engine/core.js';
import { prepareDataset } from '../src/engine/dataset.js';
import { combineSources } from '../src/engine/source.js';
import { UserError } from '../src/shared/errors.js';
import { checkFileSize } from '../src/shared/input-limits.js';
import { parseScaleParams } from '../src/shared/scale-params.js';
import { parseSettings } from '../src/shared/settings.js';
import { formatChoiceFlags } from './questions.js';

/** @param {string} path */
export async function statFile(path) {
  const stats = await stat(path).catch(() => {
    throw new UserError(`There is no file ${path}.`);
  });
  if (stats.isDirectory()) throw new UserError(`${path} is a folder, not a file.`);
  return stats;
}

/** @param {string} path */
export async function readSource(path) {
  checkFileSize((await statFile(path)).size);
  return { name: basename(path), bytes: await readFile(path) };
}

/**
 * Files with the same base name are named by their paths.
 * @param {string[]} paths
 */
export async function readSources(paths) {
  const sources = [];
  for (const path of paths) {
    const hasNamesake = paths.some((other) => other !== path && basename(other) === basename(path));
    sources.push({ ...(await readSource(path)), ...(hasNamesake && { name: path }) });
  }
  return combineSources(sources);
}

/**
 * Imports files of reviews, as one table, with the options in `flags`.
 * @param {string[]} paths
 * @param {import('commander').OptionValues} flags
 */
export async function loadDataset(paths, flags) {
  const settings = parseSettings({ ...flags, categories: undefined });
  const { text, rating: ratings, group, date, dateFormat, author } = flags;
  const { sheet, headerRow, encoding } = flags;
  const { scale, labels, notRated, readAs = [], reverse = [] } = flags;
  const reversals = reverse.map((/** @type {string} */ column) => `${column},reversed`);
  const scales = parseScaleParams({ scale, labels, notRated, readAs: [...readAs, ...reversals] });
  const columns = { text, ratings, scales, group, date, dateFormat, author };
  const importOptions = { ...columns, sheet, headerRow, encoding };
  const [source] = await Promise.all([readSources(paths), loadCore()]);
  const dataset = await prepareDataset({ source, importOptions, settings });

  const ratingColumns = dataset.layout.ratings.map(({ column }) => column);
  for (const [column, options] of Object.entries(scales ?? {})) {
    const isRejectedRating =
      options.dateNotation === 'none' && dataset.table.columns.includes(column);
    if (ratingColumns.includes(column) || isRejectedRating) continue;
    const [flag] = formatChoiceFlags(column, { scale: options }).split(' ');
    throw new UserError(
      `${flag} names "${column}", but the ratings are ${JSON.stringify(ratingColumns)}.`,
    );
  }
  const categories = flags.categories ? await loadCategories(flags.categories, dataset) : [];
  return { dataset, settings: { ...settings, categories } };
}

/**
 * @param {string} path
 * @param {import('../src/engine/types.js').Dataset} dataset
 */
async function loadCategories(path, dataset) {
  const categories = await readCategories(await readSource(path), dataset);
  for (const { name, keywords } of categories) {
    for (const { text } of keywords.filter((keyword) => !isKeywordUsed(keyword, dataset))) {
      console.error(`Note: the keyword "${text}" of "${name}" never occurs as a modeled word.`);
    }
  }
  return categories;
}
