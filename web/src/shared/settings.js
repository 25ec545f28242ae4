// The one declaration of each setting, from which the form, flags and project file are derived.
import { DEFAULT_CLEANING_OPTIONS } from './cleaning.js';
import { LANGUAGES } from './languages.js';
import { hasSentenceUnit, MODEL_TRAITS } from './models.js';
import { UserError } from './errors.js';
import {
  defineChoiceSetting,
  defineListSetting,
  defineNumberSetting,
  defineSwitchSetting,
} from './setting-kinds.js';

/** @typedef {import('./models.js').ModelName} ModelName */

export const DEFAULT_SWEEP_COUNT = MODEL_TRAITS.tsam.defaultSweepCount;

const MODEL_CHOICES = /** @type {Record<ModelName, string>} */ (
  Object.fromEntries(
    Object.entries(MODEL_TRAITS).map(([name, { label, summary }]) => [
      name,
      `${label}: ${summary}`,
    ]),
  )
);

const PRIOR_OPTIONS = /** @type {const} */ ({
  group: 'priors',
  min: 0.0001,
  max: 1000,
  step: 'any',
});

/** The sentence unit's default is this many topics, or as many as the file supports. */
export const MAX_DEFAULT_TOPIC_COUNT = 20;
/** Its seeds fix what each topic is about, so its log joint levels off sooner. */
const SENTENCE_SWEEP_COUNT = 200;

export const SETTINGS = {
  topics: defineNumberSetting({
    group: 'main',
    label: 'Number of topics',
    help: `How many topics to find: up to ${MAX_DEFAULT_TOPIC_COUNT} by sentence, and up to 10 otherwise`,
    min: 1,
    max: 300,
    step: 1,
    default: null,
  }),
  model: defineChoiceSetting({
    group: 'main',
    label: 'Model',
    help: 'What the topics are made from',
    choices: MODEL_CHOICES,
    default: 'tsam',
  }),
  unit: defineChoiceSetting({
    group: 'main',
    label: 'Unit',
    help: 'Learn topics from the words that share a sentence or, as in the paper, a whole review',
    choices: { sentence: 'By sentence', review: 'By whole review' },
    default: 'sentence',
  }),
  sweeps: defineNumberSetting({
    group: 'run',
    label: 'Sweeps',
    help: `Passes over the data, burn-in included: ${SENTENCE_SWEEP_COUNT} by sentence, ${DEFAULT_SWEEP_COUNT} by review, or ${MODEL_TRAITS.isn.defaultSweepCount} for ISN`,
    min: 1,
    max: 1_000_000,
    step: 1,
    default: null,
  }),
  burnIn: defineNumberSetting({
    group: 'run',
    label: 'Burn-in',
    help: 'Sweeps before averaging starts: half of them, unless given',
    min: 0,
    max: 1_000_000,
    step: 1,
    default: null,
  }),
  seed: defineNumberSetting({
    group: 'run',
    label: 'Seed',
    help: 'The same file, settings and seed give the same result everywhere',
    min: 0,
    max: 2 ** 32 - 1,
    step: 1,
    default: 1,
  }),
  threads: defineNumberSetting({
    group: 'run',
    label: 'Threads',
    help: 'Cores for one fit: all, unless given. Never changes a result',
    min: 1,
    max: 64,
    step: 1,
    default: null,
  }),
  oneBlock: defineSwitchSetting({
    group: 'run',
    label: 'Sample in one block',
    help: 'Exact on a large file too, but on one core only',
    default: false,
  }),
  alpha: defineNumberSetting({
    ...PRIOR_OPTIONS,
    label: 'α, topics in a review',
    help: 'Smaller means fewer topics in each review',
    default: 0.1,
  }),
  beta: defineNumberSetting({
    ...PRIOR_OPTIONS,
    label: 'β, words in a topic',
    help: 'Smaller means fewer words in each topic',
    default: 0.02,
  }),
  gamma: defineNumberSetting({
    ...PRIOR_OPTIONS,
    label: 'γ, ratings of a topic',
    help: 'Larger pulls the ratings of small topics to the middle of the scale',
    default: 1,
  }),
  learnPriors: defineSwitchSetting({
    group: 'priors',
    label: 'Learn α and β',
    help: 'Choose them from the data during burn-in',
    default: false,
  }),
  isnPreset: defineChoiceSetting({
    group: 'isn',
    label: 'Version of ISN',
    help: "ISN's priors and routes; α, β and γ do not apply to it",
    choices: {
      standard: 'Standard',
      paper: 'As in the paper',
      tng: 'Topical n-grams',
      stot: 'sTOT',
    },
    default: 'standard',
  }),
  isnRating: defineNumberSetting({
    group: 'isn',
    label: 'Rating to model',
    help: 'Which rating ISN models, counting from 1',
    min: 1,
    max: 1000,
    step: 1,
    default: 1,
  }),
  language: defineChoiceSetting({
    group: 'text',
    label: 'Language',
    help: 'The language of the reviews',
    choices: { auto: 'Detect', ...LANGUAGES },
    default: 'auto',
  }),
  minCount: defineNumberSetting({
    group: 'text',
    label: 'Least uses of a word',
    help: 'Rarer words are left out of the topics',
    min: 1,
    max: 10_000,
    step: 1,
    default: 2,
  }),
  dropStopWords: defineSwitchSetting({
    group: 'text',
    label: 'Drop stop words',
    help: 'Leave out words such as "the" and "this"',
    default: DEFAULT_CLEANING_OPTIONS.dropStopWords,
  }),
  dropNumbers: defineSwitchSetting({
    group: 'text',
    label: 'Drop numbers',
    help: 'Leave out words that are only numerals',
    default: DEFAULT_CLEANING_OPTIONS.dropNumbers,
  }),
  mergeInflections: defineSwitchSetting({
    group: 'text',
    label: 'Merge inflections',
    help: 'Count "room" and "rooms" as one term',
    default: DEFAULT_CLEANING_OPTIONS.mergeInflections,
  }),
  attachNegation: defineSwitchSetting({
    group: 'text',
    label: 'Attach negation',
    help: 'Count "not clean" as a term of its own',
    default: DEFAULT_CLEANING_OPTIONS.attachNegation,
  }),
  dropSingles: defineChoiceSetting({
    group: 'text',
    label: 'Words of one character',
    help: 'Which words of one character to leave out',
    choices: {
      letters: 'Drop letters, keep 駅',
      characters: 'Drop all',
      none: 'Keep all',
    },
    default: DEFAULT_CLEANING_OPTIONS.dropSingles,
  }),
  remove: defineListSetting({
    group: 'text',
    label: 'Removed words',
    help: "A word to leave out of the topics, such as the product's name",
  }),
  /** @type {import('./setting-kinds.js').Setting<import('./categories.js').Category[]>} */
  categories: {
    group: 'categories',
    kind: 'list',
    label: 'Categories',
    help: 'Topics of your own, each with a name and keywords',
    default: [],
    expected: 'a list of categories',
    parse: (raw) => (Array.isArray(raw) ? raw : undefined),
  },
};

/** @typedef {keyof typeof SETTINGS} SettingName */
/** @typedef {{[Name in SettingName]: (typeof SETTINGS)[Name]['default']}} Settings */

export const SETTING_NAMES = /** @type {SettingName[]} */ (Object.keys(SETTINGS));

/** Converts a setting's name to its flag: "burnIn" becomes "burn-in". @param {string} name */
export const toFlagName = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/**
 * Validates `values`, which may be strings, and fills in the defaults.
 * @param {Partial<Record<SettingName, unknown>>} [values]
 * @returns {Settings}
 */
export function parseSettings(values = {}) {
  const entries = SETTING_NAMES.map((name) => {
    const { label, expected, parse, default: defaultValue } = SETTINGS[name];
    const value = values[name] === undefined ? defaultValue : parse(values[name]);
    if (value === undefined) {
      throw new UserError(`${label} must be ${expected}, not "${values[name]}".`);
    }
    return [name, value];
  });
  return /** @type {Settings} */ (Object.fromEntries(entries));
}

/**
 * Whether `a` and `b` are equal in every setting that can change a result.
 * @param {Settings} a
 * @param {Settings} b
 * @param {import('./setting-kinds.js').SettingMetadata['group']} [group] compare only this group
 */
export const areSettingsEqual = (a, b, group) =>
  SETTING_NAMES.filter((name) => name !== 'threads')
    .filter((name) => !group || SETTINGS[name].group === group)
    .every((name) => JSON.stringify(a[name]) === JSON.stringify(b[name]));

/** @param {number} reviewCount */
export const getDefaultTopicCount = (reviewCount) =>
  Math.min(10, Math.ceil(Math.sqrt(reviewCount) / 2));

/** @param {Pick<Settings, 'sweeps' | 'model' | 'unit'>} settings */
export const getSweepCount = (settings) =>
  settings.sweeps ??
  (hasSentenceUnit(settings)
    ? SENTENCE_SWEEP_COUNT
    : MODEL_TRAITS[settings.model].defaultSweepCount);

/** @param {Settings} settings */
export function getBurnIn(settings) {
  const { burnIn } = settings;
  const sweepCount = getSweepCount(settings);
  if (burnIn === null) return Math.floor(sweepCount / 2);
  if (burnIn < sweepCount) return burnIn;
  throw new UserError(
    `Burn-in (${burnIn}) must be less than the number of sweeps (${sweepCount}).`,
  );
}
