// Seeds a refit with new categories and with the topics that were already found, so that those stay.
import { range, sort, sum } from 'd3-array';
import { MAX_DEFAULT_TOPIC_COUNT } from '../../shared/settings.js';
import { NEGATED_KEY_PREFIX } from '../../text/terms.js';
import { getRow } from '../core.js';
import { selectSeeds } from '../models/sentence.js';
import { suggestTopicNames } from '../models/topic-names.js';
import { getTopics } from '../topics.js';
import { findWordTerms, requireAspects } from './revision.js';

/** @import {Category, Keyword} from '../../shared/categories.js' */
/** @import {Analysis, TrainingPassages} from '../types.js' */

/** `Seeds::unseeded` */
const UNSEEDED = -1;
/** A topic that was fitted without seeds is represented by this many of its terms. */
const SUBSTITUTE_SEED_COUNT = 10;
/** A category whose keywords have more of the tokens of a topic's seeds absorbs that topic. */
const MAX_TAKEN_FRACTION = 1 / 3;

/**
 * A topic's seeds, most frequent first.
 * @param {Analysis} analysis
 * @param {number} topic
 */
function listSeedTerms(analysis, topic) {
  const { model, lexicon } = requireAspects(analysis);
  const terms = sort(
    range(lexicon.termTopics.length).filter((term) => lexicon.termTopics[term] === topic),
    (term) => -getRow(model.termTopics, term)[topic],
  );
  const seeds = terms.filter((term) => lexicon.termWeights[term] === 1);
  return seeds.length > 0 ? seeds : terms.slice(0, SUBSTITUTE_SEED_COUNT);
}

/**
 * A category's keywords, or those that would make a found topic into a category.
 * @param {Analysis} analysis
 * @param {number} topic
 * @returns {Keyword[]}
 */
export function listKeywords(analysis, topic) {
  const { settings, vocabulary } = analysis.predictor;
  return (
    settings.categories[topic]?.keywords ??
    listSeedTerms(analysis, topic)
      .filter((term) => !vocabulary.keys[term].startsWith(NEGATED_KEY_PREFIX))
      .map((term) => ({ text: vocabulary.labels[term], keys: [vocabulary.keys[term]] }))
  );
}

/** @type {(a: string, b: string) => boolean} */
export const isSameName = (a, b) => a.toLowerCase() === b.toLowerCase();

/**
 * A found topic keeps its seeds, except the keywords. It is absorbed by a category that has its name,
 * its most frequent seed, or many of its seeds. New topics
 * then fill the indices that became free.
 * @param {Analysis} analysis
 * @param {TrainingPassages} passages with the keywords of `categories`
 * @param {Category[]} categories
 * @param {Keyword[][]} excludedWords for each category
 */
export function planSeeds(analysis, passages, categories, excludedWords) {
  const { settings } = analysis.predictor;
  const { termKeys } = passages;
  const { model } = requireAspects(analysis);
  const previousTopics = getTopics(analysis);
  const maxTopicCount = Math.min(previousTopics.length, settings.topics ?? MAX_DEFAULT_TOPIC_COUNT);
  const fresh = selectSeeds(passages, { ...settings, categories });
  const termTopics = fresh.termTopics.map((topic) =>
    topic < categories.length ? topic : UNSEEDED,
  );
  const headTerms = [...fresh.headTerms.subarray(0, categories.length)];
  excludedWords.forEach((words, category) => {
    for (const term of findWordTerms(words, termKeys)) {
      if (termTopics[term] === category) termTopics[term] = UNSEEDED;
    }
  });

  /** The topics after the categories. @type {{name: string, source?: number}[]} */
  const foundTopics = [];
  /** @type {(terms: number[], head: number, topic: (typeof foundTopics)[number]) => void} */
  function addTopic(terms, head, topic) {
    for (const term of terms) termTopics[term] = headTerms.length;
    headTerms.push(head);
    foundTopics.push(topic);
  }

  const keywordTerms = categories.map(({ keywords }) => findWordTerms(keywords, termKeys));
  const allKeywordTerms = new Set(keywordTerms.flat());
  /** For each category, the previous indices of the topics that it absorbs. */
  const absorbedTopics = categories.map(() => /** @type {number[]} */ ([]));
  for (const { index, name, suggestedName } of previousTopics.slice(settings.categories.length)) {
    const terms = listSeedTerms(analysis, index);
    /** @param {number[]} someTerms */
    const getMass = (someTerms) => sum(someTerms, (term) => getRow(model.termTopics, term)[index]);
    const category = categories.findIndex((each, k) => {
      const takenTerms = terms.filter((term) => keywordTerms[k].includes(term));
      return (
        isSameName(each.name, name) ||
        takenTerms.includes(terms[0]) ||
        getMass(takenTerms) > MAX_TAKEN_FRACTION * getMass(terms)
      );
    });
    const ownTerms = terms.filter((term) => !allKeywordTerms.has(term));
    if (category >= 0) absorbedTopics[category].push(index);
    else addTopic(ownTerms, terms[0] ?? -1, { name: suggestedName, source: index });
  }

  const usedNames = [...categories, ...foundTopics].map(({ name }) => name);
  const freshNames = headTerms.length < maxTopicCount ? suggestTopicNames(passages, fresh) : [];
  freshNames.forEach((name, topic) => {
    const head = fresh.headTerms[topic];
    const isNew =
      termTopics[head] === UNSEEDED && !usedNames.some((each) => isSameName(each, name));
    if (topic < categories.length || !isNew || headTerms.length >= maxTopicCount) return;
    const isFreeSeed = (/** @type {number} */ term) =>
      fresh.termTopics[term] === topic && termTopics[term] === UNSEEDED;
    addTopic(range(termKeys.length).filter(isFreeSeed), head, { name });
  });
  return {
    seeds: { termTopics, headTerms: Int32Array.from(headTerms) },
    foundTopics,
    absorbedTopics,
  };
}
