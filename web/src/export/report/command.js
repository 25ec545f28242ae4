import { formatScaleParams } from '../../shared/scale-params.js';
import { toFlagName, SETTING_NAMES, SETTINGS } from '../../shared/settings.js';

/** Passed even at their default values, which a later release may change. */
const EXPLICIT_SETTINGS = ['model', 'unit', 'topics', 'sweeps', 'burnIn', 'seed', 'language'];
/** Removed words are often names. */
const OMITTED_SETTINGS = ['threads', 'remove', 'categories'];

/**
 * The arguments of the `tsam` command that reproduces a fit, item flag with its value.
 * @param {import('../../engine/types.js').Analysis} analysis
 * @returns {string[][]}
 */
export function buildFitArguments({ dataset, predictor, run, topicEdits }) {
  const { source, layout, importOptions, table, language } = dataset;
  const effectiveSettings = {
    ...predictor.settings,
    topics: topicEdits.length,
    sweeps: run.sweepCount,
    burnIn: run.burnIn,
    language: dataset.textRules?.minorityLanguages.length ? 'auto' : language,
  };
  const settings = SETTING_NAMES.filter(
    (name) =>
      !OMITTED_SETTINGS.includes(name) &&
      (EXPLICIT_SETTINGS.includes(name) || effectiveSettings[name] !== SETTINGS[name].default),
  );
  const scalesInUse = Object.entries(importOptions.scales ?? {}).filter(([name]) =>
    layout.ratings.some(({ column }) => column === name),
  );
  const values = {
    text: layout.text,
    rating: layout.ratings.map(({ column }) => column),
    ...formatScaleParams(Object.fromEntries(scalesInUse)),
    group: layout.group,
    date: layout.date?.column,
    dateFormat: importOptions.dateFormat,
    author: layout.author,
    sheet: table.sheet ?? importOptions.sheet,
    headerRow: importOptions.headerRow,
    encoding: importOptions.encoding,
    categories: predictor.settings.categories.length > 0 ? 'categories.csv' : null,
    ...Object.fromEntries(settings.map((name) => [name, effectiveSettings[name]])),
  };
  const flags = Object.entries(values).flatMap(([name, value]) =>
    typeof value === 'boolean'
      ? [[`--${value ? '' : 'no-'}${toFlagName(name)}`]]
      : [value ?? []].flat().map((item) => [`--${toFlagName(name)}`, String(item)]),
  );
  // The topics were fitted without the files that were added since.
  const names = table.fileNames ?? [source.name];
  const paths = names
    .slice(0, names.length - (dataset.additions?.length ?? 0))
    .map((name) => name.replace(/^-/, './-'));
  return [['fit', ...paths], ['--out', 'results'], ...flags];
}

/** Quotes `word` for a POSIX shell, if necessary. @param {string} word */
export const quoteShellWord = (word) =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
