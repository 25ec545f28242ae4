// The user's corrections to a rating's scale, as the values of command-line flags and link
// parameters. Each value is a CSV record that starts with the column: "Wifi,0,5,1".
import Papa from 'papaparse';
import { UserError } from './errors.js';
import { mergeScaleOptions } from './scale.js';

/** @import {ScaleOptions} from '../input/types.js' */
/** @typedef {Partial<Record<'scale' | 'labels' | 'notRated' | 'readAs', string[]>>} ScaleParams */

/** The values of `--read-as`. @type {Record<string, ScaleOptions>} */
export const READINGS = {
  reversed: { isReversed: true },
  'not-reversed': { isReversed: false },
  fractions: { dateNotation: 'fraction' },
  decimals: { dateNotation: 'decimal' },
  dates: { dateNotation: 'none' },
  'two-scales': { isRescaled: true },
  'one-scale': { isRescaled: false },
};

/**
 * @param {Record<string, ScaleOptions>} [scales]
 * @returns {Required<ScaleParams>}
 */
export function formatScaleParams(scales = {}) {
  /** @type {Required<ScaleParams>} */
  const params = { scale: [], labels: [], notRated: [], readAs: [] };
  for (const [column, options] of Object.entries(scales)) {
    const { min, max, step, labels, unratedLabels } = options;
    const formatRecord = (/** @type {string[]} */ values) => Papa.unparse([[column, ...values]]);
    if (step !== undefined) params.scale.push([column, min, max, step].join());
    if (labels) params.labels.push(formatRecord(labels));
    if (unratedLabels?.length) params.notRated.push(formatRecord(unratedLabels));
    for (const [name, reading] of Object.entries(READINGS)) {
      const [[key, value]] = Object.entries(reading);
      if (options[/** @type {keyof ScaleOptions} */ (key)] === value) {
        params.readAs.push(`${column},${name}`);
      }
    }
  }
  return params;
}

/**
 * @param {ScaleParams} params
 * @returns {Record<string, ScaleOptions> | undefined}
 */
export const parseScaleParams = ({ scale = [], labels = [], notRated = [], readAs = [] }) =>
  [
    ...scale.map(parseRange),
    ...labels.map((text) => parseLabelList(text, 'labels')),
    ...notRated.map((text) => parseLabelList(text, 'unratedLabels')),
    ...readAs.map(parseReading),
  ].reduce(
    (scales, [column, changes]) => mergeScaleOptions(scales, column, changes),
    /** @type {Record<string, ScaleOptions> | undefined} */ (undefined),
  );

/**
 * @param {string} text whose column name may contain unquoted commas
 * @returns {[string, ScaleOptions]}
 */
function parseRange(text) {
  const parts = text.split(',');
  const [min, max, step] = parts.splice(-3).map((part) => (part.trim() ? Number(part) : NaN));
  if (parts.length === 0 || [min, max, step].some(Number.isNaN)) {
    throw new UserError(`Write a scale as column,lowest,highest,step, not "${text}".`);
  }
  return [parts.join(), { min, max, step }];
}

/**
 * @param {string} text whose column name may contain unquoted commas
 * @returns {[string, ScaleOptions]}
 */
function parseReading(text) {
  const [, column, name] = /^(.+),\s*([^,]*)$/s.exec(text) ?? [];
  if (!Object.hasOwn(READINGS, name)) {
    throw new UserError(
      `Write a reading as column,reading, not "${text}". The readings are ${Object.keys(READINGS).join(', ')}.`,
    );
  }
  return [column, READINGS[name]];
}

/**
 * @param {string} text
 * @param {'labels' | 'unratedLabels'} key
 * @returns {[string, ScaleOptions]}
 */
function parseLabelList(text, key) {
  const [[column, ...labels] = []] = /** @type {string[][]} */ (
    Papa.parse(text, { delimiter: ',', transform: (value) => value.trim() }).data
  );
  if (labels.length === 0) {
    throw new UserError(`Write labels as column,label,label, not "${text}".`);
  }
  return [column, { [key]: labels }];
}
