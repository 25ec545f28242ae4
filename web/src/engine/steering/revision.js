// Rebuilds an analysis around edited topics. The passages and their sentiment are reused.
import { UserError } from '../../shared/errors.js';
import { NEGATED_KEY_PREFIX } from '../../text/terms.js';
import { core } from '../core.js';
import { MODEL_ADAPTERS } from '../models/index.js';
import { attachRatings } from '../models/sentence.js';
import { getTopics } from '../topics.js';
import { getKeyIndex } from '../vocabulary.js';
import { removeWrongMentions } from './wrong-mentions.js';

/** @import {AspectModel} from '#core' */
/** @import {Category, Keyword} from '../../shared/categories.js' */
/** @import {Analysis, TopicEdit} from '../types.js' */

/**
 * @typedef {object} Revision
 * @property {AspectModel} aspectModel
 * @property {Category[]} categories
 * @property {{name: string, edit: TopicEdit, source?: number}[]} topics `name` is the suggested
 *   name; `source` is the topic's previous index, unless it is new
 */

/** @param {Pick<Analysis, 'predictor'>} analysis */
export function requireAspects({ predictor: { fittedModel } }) {
  if (!fittedModel.aspects) {
    throw new UserError('Editing topics needs the model TSAM or LDA, with the unit "sentence".');
  }
  return { model: fittedModel.model, ...fittedModel.aspects };
}

/**
 * The categories under their current names.
 * @param {Analysis} analysis
 * @returns {Category[]}
 */
export function getCategories(analysis) {
  const topics = getTopics(analysis);
  const { categories } = analysis.predictor.settings;
  return categories.map((category, index) => ({ ...category, name: topics[index].name }));
}

/**
 * The term ids of the one-word keywords, and of their negations.
 * @param {Keyword[]} keywords
 * @param {string[]} termKeys
 */
export const findWordTerms = (keywords, termKeys) =>
  keywords
    .flatMap(({ keys }) => (keys.length === 1 ? [keys[0], NEGATED_KEY_PREFIX + keys[0]] : []))
    .flatMap((key) => getKeyIndex(termKeys).get(key) ?? []);

/** @type {(a: Keyword, b: Keyword) => boolean} */
export const isSameKeyword = (a, b) => a.keys.join(' ') === b.keys.join(' ');

/**
 * Combines the edits of topics that become one category. A keyword overrides an exclusion.
 * @param {TopicEdit[]} edits
 * @param {Keyword[]} keywords
 * @returns {TopicEdit}
 */
export const combineEdits = (edits, keywords) => ({
  name: '',
  isHidden: false,
  excludedWords: edits
    .flatMap((edit) => edit.excludedWords ?? [])
    .filter((word, index, words) => words.findIndex((each) => isSameKeyword(each, word)) === index)
    .filter((word) => !keywords.some((keyword) => isSameKeyword(keyword, word))),
  wrongSentences: [...new Set(edits.flatMap((edit) => edit.wrongSentences ?? []))],
});

/**
 * The revision that changes nothing.
 * @param {Analysis} analysis
 * @returns {Revision}
 */
export function getCurrentRevision(analysis) {
  const { model, lexicon, names } = requireAspects(analysis);
  return {
    aspectModel: { model, lexicon },
    categories: analysis.predictor.settings.categories,
    topics: analysis.topicEdits.map((edit, source) => ({ name: names[source], edit, source })),
  };
}

/**
 * The result has no forecaster and no evaluation, since both depend on θ.
 * @param {Analysis} analysis
 * @param {Revision} revision
 * @returns {Analysis}
 */
export function applyRevision(analysis, { aspectModel, categories, topics }) {
  const { dataset, passages, stability } = analysis;
  const { vocabulary } = analysis.predictor;
  const settings = {
    ...analysis.predictor.settings,
    categories,
    topics: analysis.predictor.settings.topics && topics.length,
  };
  const edited = topics.reduce((current, { edit }, topic) => {
    const terms = findWordTerms(edit.excludedWords ?? [], vocabulary.keys);
    return terms.length > 0 ? core.excludeTerms(current, topic, Uint32Array.from(terms)) : current;
  }, aspectModel);
  const { model, reviewTopics } = attachRatings(edited, dataset.corpus, settings);
  // The identity of `names` tells the page whether the topics still have the same indices.
  const previousNames = requireAspects(analysis).names;
  const names = topics.map(({ name }) => name);
  const hasSameNames = JSON.stringify(names) === JSON.stringify(previousNames);
  const aspects = { lexicon: edited.lexicon, names: hasSameNames ? previousNames : names };
  const predictor = {
    ...analysis.predictor,
    settings,
    fittedModel: { model, aspects },
    forecaster: undefined,
  };
  const checks = topics.map(({ source }) => stability?.topics[source ?? -1] ?? null);
  return removeWrongMentions({
    ...analysis,
    predictor,
    reviewTopics,
    passageTopics: MODEL_ADAPTERS[settings.model].findPassageTopics(predictor, dataset, passages),
    topicEdits: topics.map(({ edit }) => edit),
    isSteered: true,
    unmatchedTopicNames: undefined,
    outOfFold: undefined,
    evaluation: undefined,
    stability: stability && checks.some(Boolean) ? { ...stability, topics: checks } : undefined,
  });
}

/**
 * Applies the exclusions and wrong mentions of `topicEdits` to a new fit that has inherited them.
 * @param {Analysis} analysis
 */
export function applyCorrections(analysis) {
  const hasExclusions = analysis.topicEdits.some(({ excludedWords }) => excludedWords?.length);
  return hasExclusions && analysis.predictor.fittedModel.aspects
    ? {
        ...applyRevision(analysis, getCurrentRevision(analysis)),
        unmatchedTopicNames: analysis.unmatchedTopicNames,
      }
    : removeWrongMentions(analysis);
}
