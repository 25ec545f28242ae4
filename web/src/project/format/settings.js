// The settings and the import options, which a project and the autosave both store.
import * as v from 'valibot';
import { parseSettings } from '../../shared/settings.js';
import { array, convert, field, nullish, optional, pair, record, verbatim } from './codec.js';
import { FINITE, SCALE_OPTIONS, STRING, STRINGS, UINT } from './fields.js';

/** @import {ImportOptions, ScaleOptions} from '../../input/types.js' */
/** @import {SettingName, Settings} from '../../shared/settings.js' */
/** @import {Codec, Fields} from './codec.js' */

/** `parseSettings` checks the range, and supplies the default of a missing key. @type {Codec<unknown>} */
const SETTING = verbatim(
  v.optional(v.union([FINITE.schema, v.string(), v.boolean(), v.null(), STRINGS.schema])),
);

/** @type {Codec<import('../../shared/categories.js').Keyword>} */
export const KEYWORD = record({ text: field('text', STRING), keys: field('keys', STRINGS) });

/** @type {Codec<import('../../shared/categories.js').Category>} */
const CATEGORY = record({
  name: field('name', STRING),
  keywords: field('keywords', array(KEYWORD)),
});

/** @type {Codec<Record<SettingName, unknown>>} */
const UNCHECKED_SETTINGS = record({
  topics: field('topics', SETTING),
  model: field('model', SETTING),
  sweeps: field('sweeps', SETTING),
  burnIn: field('burnIn', SETTING),
  seed: field('seed', SETTING),
  threads: field('threads', SETTING),
  oneBlock: field('oneBlock', SETTING),
  alpha: field('alpha', SETTING),
  beta: field('beta', SETTING),
  gamma: field('gamma', SETTING),
  learnPriors: field('learnPriors', SETTING),
  isnPreset: field('isnPreset', SETTING),
  isnRating: field('isnRating', SETTING),
  language: field('language', SETTING),
  minCount: field('minCount', SETTING),
  dropStopWords: field('dropStopWords', SETTING),
  dropNumbers: field('dropNumbers', SETTING),
  mergeInflections: field('mergeInflections', SETTING),
  attachNegation: field('attachNegation', SETTING),
  dropSingles: field('dropSingles', SETTING),
  remove: field('remove', SETTING),
  unit: field('unit', SETTING),
  categories: field('categories', /** @type {Codec<any>} */ (optional(array(CATEGORY)))),
});

/** @type {Codec<Settings>} */
export const STORED_SETTINGS = convert(UNCHECKED_SETTINGS, {
  // Format 1 has no `unit`.
  decode: (stored) => parseSettings({ ...stored, unit: stored.unit ?? 'review' }),
  encode: (settings) => settings,
});

const SCALE_ENTRIES = array(pair(STRING, SCALE_OPTIONS));

/**
 * A project stores `[column, options]` pairs, so that no column name can be mistaken for a reference
 * such as `$file`.
 * @type {Codec<Record<string, ScaleOptions> | undefined>}
 */
const SCALES_AS_ENTRIES = convert(SCALE_ENTRIES, {
  decode: (entries) => (entries.length > 0 ? Object.fromEntries(entries) : undefined),
  encode: (scales) => Object.entries(scales ?? {}),
});

/** The autosave stores an object. @type {Codec<Record<string, ScaleOptions>>} */
const SCALES_AS_OBJECT = {
  // `v.record` would drop a column named "constructor".
  schema: v.pipe(
    v.custom((stored) => typeof stored === 'object' && stored !== null, 'is not an object'),
    v.transform((stored) => Object.entries(/** @type {object} */ (stored))),
    v.pipe(
      SCALE_ENTRIES.schema,
      v.transform((entries) => Object.fromEntries(entries)),
    ),
  ),
  encode: (scales) =>
    Object.fromEntries(
      Object.entries(scales).map(([column, options]) => [column, SCALE_OPTIONS.encode(options)]),
    ),
};

/** @type {(scales: Codec<Record<string, ScaleOptions> | undefined>) => Fields<ImportOptions>} */
const createImportOptionFields = (scales) => ({
  sheet: field('sheet', optional(STRING)),
  headerRow: field('headerRow', optional(UINT)),
  encoding: field('encoding', optional(STRING)),
  text: field('text', optional(STRINGS)),
  ratings: field('ratings', optional(STRINGS)),
  scales: field('scales', scales),
  group: field('group', nullish(STRING)),
  date: field('date', nullish(STRING)),
  dateFormat: field('dateFormat', optional(STRING)),
  author: field('author', nullish(STRING)),
});

/** @type {Codec<ImportOptions>} */
export const PROJECT_IMPORT_OPTIONS = record(createImportOptionFields(SCALES_AS_ENTRIES));
/** @type {Codec<ImportOptions>} */
export const AUTOSAVE_IMPORT_OPTIONS = record(createImportOptionFields(optional(SCALES_AS_OBJECT)));
