// Adds, changes and removes the categories of a fit. The other topics keep their words,
// except those that a changed category takes.
import { checkCategories } from '../../shared/categories.js';
import { UserError } from '../../shared/errors.js';
import { memoize } from '../../shared/memoize.js';
import { core } from '../core.js';
import { runSampler, runToCompletion } from '../fit.js';
import { encodeKeywords, getTrainingCorpus } from '../training-corpus.js';
import { applyRevision, combineEdits, getCategories, requireAspects } from './revision.js';
import { isSameName, planSeeds } from './seeds.js';

/** @import {Category, Keyword} from '../../shared/categories.js' */
/** @import {Analysis, TrainingPassages} from '../types.js' */

/**
 * @typedef {object} CategoryEntry
 * @property {Category} category
 * @property {number} [source] the index of the category that it replaces
 * @property {boolean} [isUnchanged] whether it is that category, which is then not learned again
 * @property {Keyword[]} [excludedWords] replaces those of `source`
 */

/**
 * @typedef {object} CategoryChange
 * @property {Analysis} analysis
 * @property {number[][]} absorbedTopics for each category, the previous indices of the found topics
 *   that it replaced
 */

/** With every topic seeded, the chain converges in the first half of these. */
const SWEEP_COUNT = 40;

/** The text that the topics are learned from. Its `keywords` are those of an arbitrary revision. */
export const getTrainingPassages = memoize(
  (/** @type {Analysis} */ { dataset, predictor }) =>
    /** @type {TrainingPassages} */ (
      getTrainingCorpus(dataset, predictor.settings).trainingPassages
    ),
  ({ dataset }) => dataset.corpus,
);

/** @type {(analysis: Analysis) => CategoryEntry[]} */
const listEntries = (analysis) =>
  getCategories(analysis).map((category, source) => ({ category, source, isUnchanged: true }));

/**
 * @param {Analysis} analysis
 * @param {CategoryEntry} entry a new category is placed after the others
 */
export const saveCategory = (analysis, entry) =>
  setCategories(analysis, listEntries(analysis).toSpliced(entry.source ?? Infinity, 1, entry));

/** @type {(analysis: Analysis, index: number) => CategoryChange} */
export const removeCategory = (analysis, index) =>
  setCategories(analysis, listEntries(analysis).toSpliced(index, 1));

/**
 * Each of `categories` replaces the one with its name, or else is added.
 * @param {Analysis} analysis
 * @param {Category[]} categories
 */
export function importCategories(analysis, categories) {
  const entries = listEntries(analysis);
  for (const category of categories) {
    const existing = entries.find(
      (entry) => entry.source !== undefined && isSameName(entry.category.name, category.name),
    );
    if (existing) Object.assign(existing, { category, isUnchanged: false });
    else entries.push({ category });
  }
  return setCategories(analysis, entries);
}

/** @type {(analysis: Analysis, entries: CategoryEntry[]) => CategoryChange} */
function setCategories(analysis, entries) {
  const previous = requireAspects(analysis);
  const { dataset, predictor, topicEdits } = analysis;
  const categories = entries.map(({ category }) => category);
  const settings = { ...predictor.settings, categories, topics: null };
  checkCategories(settings);
  const edits = entries.map(({ source, excludedWords }) => ({
    ...(topicEdits[source ?? -1] ?? { name: '', isHidden: false }),
    ...(excludedWords && { excludedWords }),
  }));

  const passages = {
    ...getTrainingPassages(analysis),
    keywords: encodeKeywords(categories, predictor.vocabulary.keys),
  };
  const { seeds, foundTopics, absorbedTopics } = planSeeds(
    analysis,
    passages,
    categories,
    edits.map((edit, k) => combineEdits([edit], categories[k].keywords).excludedWords ?? []),
  );
  if (seeds.headTerms.length === 0) throw new UserError('The only topic cannot be removed.');
  // LDA has the same topics as TSAM, and skips the classes, which `applyRevision` samples.
  const { fittedModel } = runToCompletion(
    runSampler(
      { ...dataset.corpus, trainingPassages: { ...passages, seeds } },
      { ...settings, model: 'lda', sweeps: SWEEP_COUNT, burnIn: null },
    ),
  );
  const refit = requireAspects({ predictor: { ...predictor, fittedModel } });
  const sources = Int16Array.from([
    ...entries.map(({ source = -1, isUnchanged }, k) =>
      isUnchanged && absorbedTopics[k].length === 0 ? source : -1,
    ),
    ...foundTopics.map(({ source = -1 }) => source),
  ]);
  const aspectModel = core.retainTopics(previous, refit, sources, categories.length);

  const categoryTopics = categories.map(({ name, keywords }, k) => ({
    name,
    edit: {
      ...combineEdits([edits[k], ...absorbedTopics[k].map((topic) => topicEdits[topic])], keywords),
      isHidden: edits[k].isHidden,
    },
  }));
  const otherTopics = foundTopics.map((topic) => ({
    ...topic,
    edit: topicEdits[topic.source ?? -1] ?? { name: '', isHidden: false },
  }));
  const topics = [...categoryTopics, ...otherTopics];
  return { analysis: applyRevision(analysis, { aspectModel, categories, topics }), absorbedTopics };
}
