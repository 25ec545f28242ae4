// The edits of the lexicon that need no sampling of topics.
import { range } from 'd3-array';
import { checkCategories } from '../../shared/categories.js';
import { UserError } from '../../shared/errors.js';
import { core } from '../core.js';
import { getTopics } from '../topics.js';
import { encodeKeywords } from '../training-corpus.js';
import { applyRevision, combineEdits, getCurrentRevision, isSameKeyword } from './revision.js';
import { listKeywords } from './seeds.js';
import { listMentionTexts } from './wrong-mentions.js';

/** @import {Category} from '../../shared/categories.js' */
/** @import {Analysis} from '../types.js' */
/** @import {Revision} from './revision.js' */

/**
 * Merges topic `source` into `target`, whose name stays. The result is a category with the keywords
 * of both, so that a new fit keeps it.
 * @param {Analysis} analysis
 * @param {number} source
 * @param {number} target
 * @returns {{analysis: Analysis, index: number}} with the index of the merged topic
 */
export function mergeTopics(analysis, source, target) {
  if (source === target) throw new UserError('A topic cannot be merged with itself.');
  const { aspectModel, categories, topics } = getCurrentRevision(analysis);
  const pair = [target, source];
  const index = Math.min(source, target, categories.length);
  /** @type {<T>(items: T[], merged: T) => T[]} */
  const replacePair = (items, merged) =>
    items.filter((_, topic) => !pair.includes(topic)).toSpliced(index, 0, merged);

  const { name } = getTopics(analysis)[target];
  const keywords = pair
    .flatMap((topic) => listKeywords(analysis, topic))
    .filter((keyword, k, all) => all.findIndex(({ text }) => text === keyword.text) === k);
  const edit = combineEdits(
    pair.map((topic) => topics[topic].edit),
    keywords,
  );
  // A sentence that is wrong for one of the two may be a correct mention of the other.
  const [targetTexts, sourceTexts] = pair.map((topic) => listMentionTexts(analysis, topic));
  edit.wrongSentences = edit.wrongSentences?.filter(
    (text) => !targetTexts.has(text) && !sourceTexts.has(text),
  );

  const order = replacePair(range(topics.length), target);
  const newTopics = Uint16Array.from(topics, (_, topic) =>
    topic === source ? index : order.indexOf(topic),
  );
  const revision = {
    aspectModel: core.mergeTopics(aspectModel, newTopics),
    topics: replacePair(topics, { name, edit }),
  };
  const newCategories = replacePair(categories, { name, keywords });
  return { analysis: applyWithCategories(analysis, revision, newCategories), index };
}

/**
 * Makes a word and its negation no evidence for `topic`, and removes it from the topic's keywords.
 * @param {Analysis} analysis
 * @param {number} topic
 * @param {string} label of a term in the vocabulary
 */
export function excludeWord(analysis, topic, label) {
  const { aspectModel, categories, topics } = getCurrentRevision(analysis);
  const { keys, labels } = analysis.predictor.vocabulary;
  if (!labels.includes(label)) throw new UserError(`"${label}" is not a word of these topics.`);
  const word = { text: label, keys: [keys[labels.indexOf(label)]] };
  const { edit } = topics[topic];
  const excludedWords = [
    ...(edit.excludedWords ?? []).filter((each) => !isSameKeyword(each, word)),
    word,
  ];
  return applyWithCategories(
    analysis,
    {
      aspectModel,
      topics: topics.with(topic, { ...topics[topic], edit: { ...edit, excludedWords } }),
    },
    categories.map(({ name, keywords }, index) => ({
      name,
      keywords: keywords.filter((keyword) => index !== topic || !isSameKeyword(keyword, word)),
    })),
  );
}

/**
 * Applies a revision whose lexicon does not yet have the keywords of `categories`.
 * @param {Analysis} analysis
 * @param {Omit<Revision, 'categories'>} revision
 * @param {Category[]} categories
 */
function applyWithCategories(analysis, { aspectModel: { model, lexicon }, topics }, categories) {
  const { settings, vocabulary } = analysis.predictor;
  checkCategories({ ...settings, categories });
  const keywords = encodeKeywords(categories, vocabulary.keys);
  const aspectModel = { model, lexicon: { ...lexicon, keywords } };
  return applyRevision(analysis, { aspectModel, categories, topics });
}
