// The traits of each model that need no core. Code outside engine/models/ reads these instead of
// testing a model's name.

/** @typedef {'tsam' | 'lda' | 'sam' | 'isn'} ModelName */

/**
 * @typedef {object} ModelTraits
 * @property {string} label
 * @property {string} summary what the model is fitted to, as shown after `label` in the form
 * @property {string} description a noun phrase for the report's method section
 * @property {'terms' | 'surfaceTokens' | null} tokenView the tokens that it reads; null if it reads
 *   no text
 * @property {'all' | 'one' | 'none'} modeledRatings the rating columns in its likelihood; 'one' is
 *   the column selected by `settings.isnRating`
 * @property {boolean} requiresRatings whether a fit needs at least one rating column
 * @property {boolean} hasClasses whether it assigns each review to one rating class
 * @property {boolean} hasPhrases
 * @property {boolean} hasUnit whether the setting `unit` applies to it
 * @property {'priors' | 'isn'} settingsGroup the group of SETTINGS that holds its hyperparameters
 * @property {readonly ('alpha' | 'beta' | 'gamma')[]} priorNames the settings of the group 'priors'
 *   that apply to it
 * @property {boolean} isMultithreaded whether one chain can run on several threads
 * @property {number} defaultSweepCount
 * @property {number} nanosecondsPerToken sampling time per sweep, excluding the per-topic cost
 */

/** TSAM, LDA and SAM share one sampler. */
const TSAM_SAMPLER_TRAITS = /** @type {const} */ ({
  hasPhrases: false,
  settingsGroup: 'priors',
  isMultithreaded: true,
  defaultSweepCount: 600,
  nanosecondsPerToken: 6,
});

/** @type {Readonly<Record<ModelName, ModelTraits>>} */
export const MODEL_TRAITS = {
  tsam: {
    ...TSAM_SAMPLER_TRAITS,
    label: 'TSAM',
    hasUnit: true,
    summary: 'words and ratings',
    description: 'TSAM, a topic model that explains each review’s words and its ratings together',
    tokenView: 'terms',
    modeledRatings: 'all',
    requiresRatings: false,
    hasClasses: true,
    priorNames: ['alpha', 'beta', 'gamma'],
  },
  lda: {
    ...TSAM_SAMPLER_TRAITS,
    label: 'LDA',
    hasUnit: true,
    summary: 'words only',
    description:
      'LDA (latent Dirichlet allocation), a topic model that reads the words and not the ratings',
    tokenView: 'terms',
    modeledRatings: 'none',
    requiresRatings: false,
    hasClasses: false,
    priorNames: ['alpha', 'beta'],
  },
  sam: {
    ...TSAM_SAMPLER_TRAITS,
    label: 'SAM',
    hasUnit: false,
    summary: 'ratings only',
    description: 'SAM, a mixture model that groups reviews by their ratings and reads no words',
    tokenView: null,
    modeledRatings: 'all',
    requiresRatings: true,
    hasClasses: true,
    priorNames: ['alpha', 'gamma'],
  },
  isn: {
    label: 'ISN',
    hasUnit: false,
    summary: 'phrases',
    description:
      'ISN, a model of words and phrases in which each topic has its own range of ratings',
    tokenView: 'surfaceTokens',
    modeledRatings: 'one',
    requiresRatings: true,
    hasClasses: false,
    hasPhrases: true,
    settingsGroup: 'isn',
    priorNames: [],
    isMultithreaded: false,
    // More sweeps improve neither its phrases nor its predictions, and each costs over ten times
    // as much as one of TSAM's.
    defaultSweepCount: 200,
    nanosecondsPerToken: 55,
  },
};

/** The model that the page selects when the user asks for phrases. @type {ModelName} */
export const PHRASE_MODEL = 'isn';

/** @param {{model: ModelName, unit: 'sentence' | 'review'}} settings */
export const hasSentenceUnit = ({ model, unit }) =>
  MODEL_TRAITS[model].hasUnit && unit === 'sentence';
