// A wrong mention is stored as its passage's text, so it also applies to a copy of that passage,
// to added reviews and to a refit.
import { getMentions, getPassageText } from '../mentions.js';

/** @import {Analysis} from '../types.js' */

/**
 * @param {Analysis} analysis
 * @param {{topic: number, review: number, passage: number}} mention
 * @returns {Analysis}
 */
export function markWrongMention(analysis, { topic, review, passage }) {
  const edit = analysis.topicEdits[topic];
  const { text } = getPassageText(analysis, review, passage);
  const wrongSentences = [...new Set(edit.wrongSentences).add(text)];
  const topicEdits = analysis.topicEdits.with(topic, { ...edit, wrongSentences });
  return removeWrongMentions({ ...analysis, topicEdits });
}

/**
 * Removes from `passageTopics` each mention that `topicEdits` marks as wrong.
 * @param {Analysis} analysis
 * @returns {Analysis}
 */
export function removeWrongMentions(analysis) {
  const wrongTexts = analysis.topicEdits.map(({ wrongSentences }) => new Set(wrongSentences));
  if (wrongTexts.every(({ size }) => size === 0)) return analysis;
  const { reviews, passages, topics } = getMentions(analysis);
  const offsets = new Uint32Array(analysis.passageTopics.offsets.length);
  const keptTopics = topics.filter((topic, row) => {
    const isWrong =
      wrongTexts[topic].size > 0 &&
      wrongTexts[topic].has(getPassageText(analysis, reviews[row], passages[row]).text);
    if (!isWrong) offsets[passages[row] + 1]++;
    return !isWrong;
  });
  for (let index = 1; index < offsets.length; index++) offsets[index] += offsets[index - 1];
  const wordIds = Uint32Array.from(keptTopics);
  return {
    ...analysis,
    passageTopics: { ...analysis.passageTopics, offsets, wordIds },
    isSteered: true,
  };
}

/**
 * The texts of the passages that mention `topic`.
 * @param {Analysis} analysis
 * @param {number} topic
 */
export function listMentionTexts(analysis, topic) {
  const { reviews, passages, topics } = getMentions(analysis);
  const rows = topics.keys().filter((row) => topics[row] === topic);
  return new Set(rows.map((row) => getPassageText(analysis, reviews[row], passages[row]).text));
}
