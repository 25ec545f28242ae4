// Converts import options to and from link parameters. A link contains no string from the file:
// "@2" refers to the second column, sheet, label or term, and a short checksum identifies the file. A
// hand-written link may use names instead.
import { findColumnIndex } from '../input/layout.js';
import { countColumnValues } from '../input/profile.js';
import { normalizeAnswer } from '../input/rating-words.js';
import { UserError } from '../shared/errors.js';
import { memoize } from '../shared/memoize.js';
import { formatScaleParams, parseScaleParams } from '../shared/scale-params.js';
import { areSettingsEqual } from '../shared/settings.js';
import { prepareDataset } from './dataset.js';
import { readSourceTable } from './source.js';
import { findRemovedRuns } from '../text/phrases.js';
import { pruneTerms } from './vocabulary.js';

/** @import {ImportOptions, Table} from '../input/types.js' */
/** @import {LoadProgressCallback} from './dataset.js' */
/** @import {ImportParams} from '../shared/link-fragment.js' */
/** @import {Settings} from '../shared/settings.js' */
/** @import {Dataset} from './types.js' */

/** Four base-36 digits: enough to detect a different file, and too few to reveal its contents. */
const CHECKSUM_DIGIT_COUNT = 4;

/** @param {number} index */
const toReference = (index) => `@${index + 1}`;

/**
 * @param {string} reference "@n" or a name
 * @param {string[]} names
 */
function resolveReference(reference, names) {
  if (!/^@\d+$/.test(reference)) return reference;
  const name = names[Number(reference.slice(1)) - 1];
  if (name !== undefined) return name;
  throw new UserError(`The link refers to ${reference}, which this file does not have.`);
}

/**
 * @param {string} reference a word, "@n" for a term, or "@m@n" for the phrase from token m to n
 * @param {Dataset} dataset
 */
function resolveRemoval(reference, { reviews, tokens, terms }) {
  const run = /^@(\d+)@(\d+)$/.exec(reference);
  if (!run) return resolveReference(reference, terms.labels);
  const [first, last] = [Number(run[1]) - 1, Number(run[2]) - 1];
  const text = reviews.texts[tokens.offsets.findLastIndex((offset) => offset <= first)];
  if (text === undefined)
    throw new UserError(`The link refers to ${reference}, which this file does not have.`);
  return text.slice(tokens.starts[first], tokens.starts[last] + tokens.lengths[last]);
}

/**
 * The distinct cells of a column, in order of first occurrence.
 * @param {Table} table
 * @param {number} index -1 for a column that `table` lacks
 */
const listCells = (table, index) => (index < 0 ? [] : [...countColumnValues(table, index).keys()]);

/**
 * Replaces each column name and label in `scales`.
 * @param {ImportOptions['scales']} scales
 * @param {(column: string) => [column: string, mapLabel: (label: string, index: number) => string]} mapColumn
 * @returns {ImportOptions['scales']}
 */
const mapScaleNames = (scales, mapColumn) =>
  scales &&
  Object.fromEntries(
    Object.entries(scales).map(([name, { labels, unratedLabels, ...options }]) => {
      const [column, mapLabel] = mapColumn(name);
      return [
        column,
        {
          ...options,
          ...(labels && { labels: labels.map(mapLabel) }),
          ...(unratedLabels && { unratedLabels: unratedLabels.map(mapLabel) }),
        },
      ];
    }),
  );

/** @type {(dataset: Dataset) => ImportParams} */
export const getImportParams = memoize((dataset) => {
  const { importOptions, table } = dataset;
  /**
   * An empty string encodes "no column".
   * @param {string[] | string | null | undefined} names
   */
  const encodeColumns = (names) => {
    if (names === undefined) return [];
    const references = [names ?? []]
      .flat()
      .map((name) => toReference(findColumnIndex(table, name)));
    return references.length > 0 ? references : [''];
  };
  /** @param {string | number | undefined} value */
  const encodeValue = (value) => (value === undefined ? [] : [String(value)]);

  const params = {
    sheet:
      importOptions.sheet === undefined
        ? []
        : [toReference(table.sheets.indexOf(table.sheet ?? ''))],
    headerRow: encodeValue(importOptions.headerRow),
    encoding: encodeValue(importOptions.encoding),
    text: encodeColumns(importOptions.text),
    rating: encodeColumns(importOptions.ratings),
    ...formatScaleParams(
      mapScaleNames(importOptions.scales, (column) => {
        const index = findColumnIndex(table, column);
        const labels = listCells(table, index).map(normalizeAnswer);
        // Only a placeholder for an unused score is absent from the file.
        const encodeLabel = (/** @type {string} */ label, /** @type {number} */ score) =>
          labels.includes(normalizeAnswer(label))
            ? toReference(labels.indexOf(normalizeAnswer(label)))
            : `${score + 1}`;
        return [toReference(index), encodeLabel];
      }),
    ),
    group: encodeColumns(importOptions.group),
    date: encodeColumns(importOptions.date),
    dateFormat: encodeValue(importOptions.dateFormat),
    author: encodeColumns(importOptions.author),
    remove: [
      ...findRemovedTerms(dataset).map(toReference),
      ...findRemovedRuns(dataset.tokens, dataset.terms).map((run) => run.map(toReference).join('')),
    ],
    check: [computeChecksum(dataset.corpus)],
  };
  return Object.fromEntries(Object.entries(params).filter(([, values]) => values.length > 0));
});

/**
 * Imports the file of `current` again with a link's parameters.
 * @param {Dataset} current
 * @param {ImportParams} params
 * @param {Settings} settings
 * @param {LoadProgressCallback} [onProgress]
 * @returns {Promise<Dataset | null>} null if the link was made with another file
 */
export async function applyImportParams(current, params, settings, onProgress) {
  const isAlreadyApplied =
    JSON.stringify(getImportParams(current)) === JSON.stringify(params) &&
    areSettingsEqual(current.settings, { ...settings, remove: current.settings.remove }, 'text');
  if (isAlreadyApplied) return current;

  const { source } = current;
  const [checksum] = params.check ?? [];
  try {
    const importOptions = await resolveImportOptions(current, params);
    // The checksum tells whether a link is of release 0.1.0, which had no text rules.
    for (const omitsTextRules of params.textRules ? [true] : [false, true]) {
      const withAllTerms = await prepareDataset(
        { source, importOptions, settings: { ...settings, remove: [] } },
        { previous: current, onProgress, omitsTextRules },
      );
      const remove = (params.remove ?? []).map((entry) => resolveRemoval(entry, withAllTerms));
      const dataset = await prepareDataset(
        { source, importOptions, settings: { ...settings, remove } },
        { previous: withAllTerms, onProgress, omitsTextRules },
      );
      if (!checksum || checksum === computeChecksum(dataset.corpus)) return dataset;
    }
    return null;
  } catch (error) {
    if (checksum && error instanceof UserError) return null;
    throw error;
  }
}

/**
 * @param {Dataset} current
 * @param {ImportParams} params
 * @returns {Promise<ImportOptions>}
 */
async function resolveImportOptions({ source, table, importOptions }, params) {
  const tableOptions = {
    sheet: params.sheet && resolveReference(params.sheet[0], table.sheets),
    headerRow: params.headerRow && Number(params.headerRow[0]),
    encoding: params.encoding?.[0],
  };
  const isSameTable = Object.entries(tableOptions).every(
    ([name, value]) => importOptions[/** @type {keyof ImportOptions} */ (name)] === value,
  );
  const linkedTable = isSameTable ? table : await readSourceTable(source, tableOptions);
  const { columns } = linkedTable;

  /** @param {string[] | undefined} references */
  const resolveColumns = (references) =>
    references?.filter(Boolean).map((reference) => resolveReference(reference, columns));
  /** @param {string[] | undefined} references */
  const resolveColumn = (references) => references && (resolveColumns(references)?.[0] ?? null);
  const scales = mapScaleNames(parseScaleParams(params), (reference) => {
    const column = resolveReference(reference, columns);
    const cells = listCells(linkedTable, findColumnIndex(linkedTable, column));
    return [column, (label) => resolveReference(label, cells)];
  });
  return {
    ...tableOptions,
    text: resolveColumns(params.text),
    ratings: resolveColumns(params.rating),
    scales,
    group: resolveColumn(params.group),
    date: resolveColumn(params.date),
    dateFormat: params.dateFormat?.[0],
    author: resolveColumn(params.author),
  };
}

/**
 * Returns the terms that are excluded only by `settings.remove`.
 * @param {Dataset} dataset
 */
function findRemovedTerms(dataset) {
  if (dataset.settings.remove.length === 0) return [];
  const keptTermIds = new Set(dataset.keptTermIds);
  return [...pruneTerms(dataset, []).originalIds].filter((term) => !keptTermIds.has(term));
}

/**
 * FNV-1a over every input of the sampler.
 * @param {import('#core').Corpus} corpus
 */
function computeChecksum({ terms, surfaceTokens, ratings }) {
  let hash = 0x811c9dc5;
  for (const values of [
    terms.offsets,
    terms.wordIds,
    surfaceTokens.wordIds,
    ratings.maxScores,
    ratings.scores,
  ]) {
    for (let i = 0; i < values.length; i++) hash = Math.imul(hash ^ values[i], 0x01000193);
  }
  return (hash >>> 0).toString(36).padStart(CHECKSUM_DIGIT_COUNT, '0').slice(-CHECKSUM_DIGIT_COUNT);
}
