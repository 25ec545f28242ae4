import { min } from 'd3-array';
import { formatHeading, formatRating } from '../shared/format.js';
import { memoize } from '../shared/memoize.js';
import { DEFAULT_RELEVANCE } from '../shared/relevance.js';
import { scoreToRating } from '../shared/scale.js';
import { isReproduced } from '../shared/stability.js';
import { core, getRaggedRow, getRow } from './core.js';

/** @import {Model} from '#core' */
/** @import {Scale} from '../input/types.js' */
/** @import {Analysis, Predictor, TopicEdit, Vocabulary} from './types.js' */

const TOP_WORD_COUNT = 10;
const NAME_WORD_COUNT = 3;
/**
 * A top word that exceeds both limits on the topics that share it is not distinctive, and is ranked
 * after the others in a suggested name.
 */
const MAX_SHARING_TOPIC_COUNT = 2;
const MAX_SHARING_TOPIC_FRACTION = 0.1;

/**
 * @typedef {object} Topic
 * @property {number} index from 0; users see index + 1
 * @property {string} name the user's, or else the suggested one
 * @property {string} suggestedName
 * @property {boolean} isHidden excluded from charts and findings, but not from the model or exports
 * @property {boolean} isCategory
 * @property {import('../shared/categories.js').Keyword[]} excludedWords
 * @property {boolean} isStable false if it was checked, and most other seeds did not reproduce it
 * @property {number} share
 * @property {string[]} words
 * @property {number[]} ratings ψ on the user's scales: the mean ratings of the topic's class
 */

/** Returns the top terms of each topic, which are used for display and for quality metrics. */
export const getTopWords = memoize(
  /** @param {Model} model */ (model) =>
    core.findTopTerms(model, TOP_WORD_COUNT, DEFAULT_RELEVANCE),
);

/**
 * @param {Model} model
 * @param {Vocabulary} vocabulary
 * @param {Scale[]} scales
 * @param {string[]} [names] suggested names; a topic without one is named by its top words
 * @returns {Topic[]}
 */
export function describeTopics(model, { labels, isStopWord }, scales, names = []) {
  const topWords = getTopWords(model);
  const topicCounts = new Uint16Array(labels.length);
  for (const term of topWords.wordIds) topicCounts[term]++;
  const maxTopicCount = Math.max(
    MAX_SHARING_TOPIC_COUNT,
    MAX_SHARING_TOPIC_FRACTION * model.topicShares.length,
  );
  /** @param {number} term */
  const getNamePenalty = (term) => (isStopWord?.[term] ? 2 : +(topicCounts[term] > maxTopicCount));
  const { values, columnCount } = model.termTopics;
  /** @type {(term: number, topic: number) => number} */
  const getProbability = (term, topic) => values[term * columnCount + topic];
  // A seeded topic can have fewer than TOP_WORD_COUNT terms; the others hold only the prior.
  const priorProbabilities = names.map(
    (_, topic) => min(labels, (_, term) => getProbability(term, topic)) ?? 0,
  );
  return Array.from(model.topicShares, (share, index) => {
    const terms = [...getRaggedRow(topWords, index)].filter(
      (term) => !names[index] || getProbability(term, index) > priorProbabilities[index],
    );
    const words = terms.map((term) => labels[term]);
    const ratings = Array.from(getRow(model.topicRatings, index), (psi, rating) =>
      scoreToRating(scales[rating], psi * model.maxScores[rating]),
    );
    const name =
      names[index] ||
      terms
        .toSorted((a, b) => getNamePenalty(a) - getNamePenalty(b))
        .slice(0, NAME_WORD_COUNT)
        .map((term) => labels[term])
        .join(', ') ||
      (scales[0]
        ? `${formatHeading(scales[0].column)} near ${formatRating(ratings[0], scales[0])}`
        : `Topic ${index + 1}`);
    return {
      index,
      name,
      suggestedName: name,
      isHidden: false,
      isCategory: false,
      excludedWords: [],
      isStable: true,
      share,
      words,
      ratings,
    };
  });
}

/**
 * Returns all topics in index order, with the user's edits applied.
 * @param {Pick<Analysis, 'predictor' | 'topicEdits' | 'stability'>} analysis
 * @returns {Topic[]}
 */
export const getTopics = ({ predictor, topicEdits, stability }) =>
  getSuggestedTopics(predictor).map((topic) => {
    const { name, isHidden, excludedWords = [] } = topicEdits[topic.index];
    const check = stability?.topics[topic.index];
    return {
      ...topic,
      name: name || topic.name,
      isHidden,
      isCategory: topic.index < predictor.settings.categories.length,
      excludedWords,
      words: topic.words.filter((word) => !isExcludedWord({ excludedWords }, word)),
      isStable: !check || isReproduced(check),
    };
  });

/**
 * An excluded word has the smallest φ, but can still reach the end of a short list of top words.
 * @type {(edit: Pick<TopicEdit, 'excludedWords'>, word: string) => boolean}
 */
export const isExcludedWord = ({ excludedWords = [] }, word) =>
  excludedWords.some(({ text }) => text === word);

const getSuggestedTopics = memoize(
  /** @param {Predictor} predictor */
  ({ fittedModel, vocabulary, layout }) =>
    describeTopics(fittedModel.model, vocabulary, layout.ratings, fittedModel.aspects?.names),
);

/**
 * @param {Model} model
 * @returns {TopicEdit[]}
 */
export const createTopicEdits = ({ topicShares }) =>
  Array.from(topicShares, () => ({ name: '', isHidden: false }));

/**
 * @param {Analysis} analysis
 * @param {number} index
 * @param {Partial<TopicEdit>} changes
 * @returns {Analysis}
 */
export function editTopic(analysis, index, changes) {
  const edit = { ...analysis.topicEdits[index], ...changes };
  edit.name = edit.name.replace(/\s+/g, ' ').trim();
  return { ...analysis, topicEdits: analysis.topicEdits.with(index, edit) };
}

/**
 * The indices of the topics that are not hidden.
 * @param {Pick<Analysis, 'topicEdits'>} analysis
 */
export const listVisibleTopics = ({ topicEdits }) =>
  topicEdits.flatMap(({ isHidden }, topic) => (isHidden ? [] : topic));
