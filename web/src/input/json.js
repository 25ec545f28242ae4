import { groups } from 'd3-array';
import { UserError } from '../shared/errors.js';
import { Grid } from './grid.js';
import {
  findRecords,
  isObject,
  MAX_DEPTH,
  MIN_MAP_KEY_COUNT,
  unnestRecords,
} from './json-records.js';

const JSON_LINES_START = /^\s*[[{][^\r\n]*[\]}][ \t]*[\r\n]\s*[[{]/;
/** String literals are matched only so that their contents are skipped. */
const NONSTANDARD_JSON = /("[^"\\]*(?:\\.[^"\\]*)*")|\bNaN\b|-?\bInfinity\b|,(?=\s*[\]}])/g;
/** An integer that a double may round. Strings are skipped in the same way. */
const LONG_INTEGER = /("[^"\\]*(?:\\.[^"\\]*)*")|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;
const SAMPLE_RECORD_COUNT = 1000;

/** @param {string} text */
export const isJsonText = (text) => /^\s*(\{\s*["}]|\[\s*[[{"\]])/.test(text);

/**
 * Reads JSON or JSON Lines. Nested fields become columns such as "author.name".
 * @param {string} text
 * @returns {{grid: Grid, names: string[] | null}} `names` is null if the rows are arrays
 */
export function readJson(text) {
  /** @type {Map<string, number>} */
  const columns = new Map();
  const grid = new Grid();
  const { sample, records } = peekRecords(parseRecords(quoteLongIntegers(text)));
  const mapPaths = new Set(findMapPaths(sample, '', 0));
  for (const record of records) {
    if (Array.isArray(record)) {
      grid.add(record.map(formatCell));
      continue;
    }
    const object = isObject(record) ? record : { text: record };
    for (const item of mapPaths.has('') ? expandMap(object) : [object]) {
      /** @type {string[]} */
      const row = [];
      for (const [name, value] of flattenRecord(item, '', mapPaths, 0)) {
        const index = columns.get(name) ?? columns.size;
        columns.set(name, index);
        while (row.length < index) row.push('');
        row[index] = formatCell(value);
      }
      grid.add(row);
    }
  }
  return { grid, names: columns.size > 0 ? [...columns.keys()] : null };
}

/** @param {string} text */
const quoteLongIntegers = (text) =>
  /[:,[]\s*-?\d{16}/.test(text)
    ? text.replace(LONG_INTEGER, (match, string) => string ?? `"${match}"`)
    : text;

/**
 * @param {Generator<unknown>} iterator
 * @returns {{sample: unknown[], records: Iterable<unknown>}} `records` starts with `sample`
 */
function peekRecords(iterator) {
  const sample = [];
  while (sample.length < SAMPLE_RECORD_COUNT) {
    const { done, value } = iterator.next();
    if (done) break;
    sample.push(value);
  }
  return { sample, records: concatenate(sample, iterator) };
}

/** @param {Iterable<unknown>[]} iterables */
function* concatenate(...iterables) {
  for (const iterable of iterables) yield* iterable;
}

/**
 * Finds the objects whose keys are data, such as user ids, and so are not column names: all
 * records together have ten times the keys of one.
 * @param {unknown[]} values the value at `prefix` of each record
 * @param {string} prefix
 * @param {number} depth
 * @returns {string[]} their prefixes; '' for the records themselves
 */
function findMapPaths(values, prefix, depth) {
  const objects = values.filter(isObject);
  const entries = objects.flatMap((object) => Object.entries(object));
  const entriesByKey = groups(entries, ([key]) => key);
  const minKeyCount = Math.max(MIN_MAP_KEY_COUNT, (10 * entries.length) / objects.length);
  if (entriesByKey.length >= minKeyCount) return [prefix];
  if (depth >= MAX_DEPTH) return [];
  return entriesByKey.flatMap(([key, keyEntries]) =>
    findMapPaths(
      keyEntries.map(([, value]) => value),
      `${prefix}${key}.`,
      depth + 1,
    ),
  );
}

/** @param {Record<string, unknown>} map */
const expandMap = (map) =>
  Object.entries(map).flatMap(([key, value]) =>
    [value].flat().map((item) => ({ key, ...(isObject(item) ? item : { text: item }) })),
  );

/**
 * @param {string} text
 * @returns {Generator<unknown>}
 */
function* parseRecords(text) {
  if (/\n\}\r?\n\{/.test(text)) {
    return yield* text
      .split(/\n(?=\{)/)
      .flatMap((record) => unnestRecords(parseLenientJson(record)));
  }
  if (!JSON_LINES_START.test(text)) return yield* findRecords(parseLenientJson(text));
  for (const [index, line] of text.split(/\r?\n|\r/).entries()) {
    if (line.trim()) yield* unnestRecords(parseLenientJson(line, index + 1));
  }
}

/**
 * Also accepts trailing commas, and the NaN and Infinity that Python writes.
 * @param {string} text
 * @param {number} [lineNumber]
 * @returns {unknown}
 */
function parseLenientJson(text, lineNumber) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const repairedText = text.replace(
      NONSTANDARD_JSON,
      (match, string) => string ?? (match === ',' ? ' ' : 'null'),
    );
    if (repairedText !== text) return parseLenientJson(repairedText, lineNumber);
    const detail = /** @type {Error} */ (cause).message.replace(/\s+/g, ' ');
    throw new UserError(
      `${lineNumber ? `Line ${lineNumber}` : 'The file'} is not valid JSON: ${detail}`,
    );
  }
}

/**
 * @param {Record<string, unknown>} record
 * @param {string} prefix
 * @param {Set<string>} mapPaths the prefixes of the objects that stay in one cell
 * @param {number} depth
 * @returns {Generator<[name: string, value: unknown]>}
 */
function* flattenRecord(record, prefix, mapPaths, depth) {
  for (const key of Object.keys(record)) {
    const value = convertNameValueList(record[key]);
    const name = prefix + key;
    if (isObject(value) && depth < MAX_DEPTH && !mapPaths.has(`${name}.`)) {
      yield* flattenRecord(value, `${name}.`, mapPaths, depth + 1);
    } else yield [name, value];
  }
}

/**
 * Sub-ratings often come as a list of {name, value}.
 * @param {unknown} list
 */
function convertNameValueList(list) {
  if (!Array.isArray(list) || !list.every(isObject)) return list;
  const entries = list.map(({ name, value }) => [name, value]);
  const isNamed = entries.every(([name, value]) => typeof name === 'string' && value !== undefined);
  return isNamed ? Object.fromEntries(entries) : list;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function formatCell(value) {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  return isPlainList ? value.join('\n') : JSON.stringify(value);
}
