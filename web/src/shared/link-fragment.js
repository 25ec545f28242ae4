// The URL fragment of a shareable link. It holds the seed, the unit and the non-default settings.
import { UserError } from './errors.js';
import { parseSettings, SETTING_NAMES, SETTINGS } from './settings.js';

/** @import {Settings} from './settings.js' */

const IMPORT_KEYS = /** @type {const} */ ([
  'sheet',
  'headerRow',
  'encoding',
  'text',
  'rating',
  'scale',
  'labels',
  'notRated',
  'readAs',
  'group',
  'date',
  'dateFormat',
  'author',
  'remove',
  'check',
]);
const ROUTE_KEYS = /** @type {const} */ (['view', 'topic', 'lesson', 'select']);

/** Excludes `threads`, which never changes a result, and lists, which hold the user's words. */
const LINKED_SETTINGS = SETTING_NAMES.filter(
  (name) => name !== 'threads' && SETTINGS[name].kind !== 'list',
);

const KEYS = ['sample', 'file', ...LINKED_SETTINGS, ...IMPORT_KEYS, 'fit', ...ROUTE_KEYS];

/**
 * @typedef {Partial<Record<(typeof IMPORT_KEYS)[number] | 'textRules', string[]>>} ImportParams see
 *   engine/import-params.js
 */
/**
 * @typedef {Partial<Record<(typeof ROUTE_KEYS)[number], string>>} Route the location within the
 *   page
 */

/**
 * @typedef {object} Link
 * @property {boolean} isSample
 * @property {string | null} fileUrl the URL of a published file
 * @property {Settings} settings
 * @property {ImportParams} importParams
 * @property {boolean} isFitted
 * @property {Route} route
 */

/** @param {Omit<Link, 'settings'> & {settings: Settings | null}} link */
export function serializeLinkFragment({
  isSample,
  fileUrl,
  settings,
  importParams,
  isFitted,
  route,
}) {
  /** @param {(typeof LINKED_SETTINGS)[number]} name */
  const getSettingPairs = (name) =>
    settings && (name === 'seed' || name === 'unit' || settings[name] !== SETTINGS[name].default)
      ? [[name, String(settings[name])]]
      : [];
  const pairs = [
    ...(fileUrl ? [['file', fileUrl]] : isSample ? [['sample']] : []),
    ...LINKED_SETTINGS.flatMap(getSettingPairs),
    ...IMPORT_KEYS.flatMap((key) => (importParams[key] ?? []).map((value) => [key, value])),
    ...(isFitted ? [['fit']] : []),
    ...ROUTE_KEYS.flatMap((key) => (route[key] ? [[key, route[key]]] : [])),
  ];
  return pairs.map((pair) => pair.map(encodeComponent).join('=')).join('&');
}

/**
 * Percent-encodes `text`, except "@", "," and "/", which are valid in a fragment and more readable
 * unescaped.
 * @param {string} text
 */
const encodeComponent = (text) =>
  encodeURIComponent(text).replace(/%(40|2C|2F)/g, decodeURIComponent);

/**
 * @param {string} fragment without its "#"
 * @returns {Link | null} null if `fragment` has no known key
 */
export function parseLinkFragment(fragment) {
  const params = new URLSearchParams(fragment);
  const unknownKeys = [...params.keys()].filter((key) => !KEYS.includes(key));
  if (unknownKeys.length === [...params].length) return null;
  if (unknownKeys.length > 0) {
    throw new UserError(`The link has an unknown setting, "${unknownKeys[0]}".`);
  }

  /**
   * @template T
   * @param {readonly string[]} keys
   * @param {(key: string) => T} getValue
   */
  const pickParams = (keys, getValue) =>
    Object.fromEntries(keys.filter((key) => params.has(key)).map((key) => [key, getValue(key)]));
  const isRouteOnly = [...params.keys()].every((key) => ROUTE_KEYS.some((name) => name === key));
  return {
    isSample: params.has('sample'),
    fileUrl: params.get('file'),
    settings: parseSettings({
      // Release 0.1.0 had only this unit, and its links name none.
      ...(!isRouteOnly && { unit: 'review' }),
      ...pickParams(LINKED_SETTINGS, (key) => params.get(key)),
    }),
    importParams: {
      ...pickParams(IMPORT_KEYS, (key) => params.getAll(key)),
      // Such a link reproduces a fit of release 0.1.0, and has no checksum that would show it.
      ...(params.has('fit') &&
        !params.has('unit') &&
        !params.has('check') && { textRules: ['none'] }),
    },
    isFitted: params.has('fit'),
    route: pickParams(ROUTE_KEYS, (key) => params.get(key)),
  };
}
