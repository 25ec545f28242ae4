import { findTopicPhrases, getTopicQuality, getTopicWords } from '../../engine/topic-detail.js';
import {
  buildTopicOverview,
  buildTopicSummary,
  summarizeTopicGroups,
} from '../../engine/topic-summary.js';
import { editTopic } from '../../engine/topics.js';
import { serializeEdits } from '../../project/workspace.js';

/** @import {Selection} from '../../shared/selection.js' */

/** @param {import('../session.js').Session} session */
export const createTopicsService = (session) => ({
  /**
   * @param {number} topic
   * @param {number} relevance
   */
  getTopicWords: (topic, relevance) => getTopicWords(session.requireAnalysis(), topic, relevance),

  /** @param {number} topic */
  getTopicDiagnostics(topic) {
    const analysis = session.requireAnalysis();
    const quality = getTopicQuality(analysis);
    return {
      phrases: findTopicPhrases(analysis, topic),
      coherence: quality?.coherence[topic] ?? NaN,
      exclusivity: quality?.exclusivity[topic] ?? NaN,
    };
  },

  /** @param {Selection} selection */
  getTopicOverview: (selection) => buildTopicOverview(session.requireAnalysis(), selection),

  /**
   * @param {Selection} selection
   * @param {number} topic
   */
  getTopicSummary: (selection, topic) =>
    buildTopicSummary(session.requireAnalysis(), selection, topic),

  /**
   * @param {Selection} selection
   * @param {number} topic
   * @param {number} column
   */
  getTopicGroups: (selection, topic, column) =>
    summarizeTopicGroups(session.requireAnalysis(), selection, topic, column),

  /**
   * @param {number} index
   * @param {Partial<import('../../engine/types.js').TopicEdit>} changes
   */
  editTopic(index, changes) {
    const previous = session.requireAnalysis();
    const analysis = editTopic(previous, index, changes);
    if (serializeEdits(analysis) === serializeEdits(previous)) return;
    const action = 'name' in changes ? 'renaming' : changes.isHidden ? 'hiding' : 'showing';
    session.commit({ analysis }, `${action} topic ${index + 1}`);
  },
});
