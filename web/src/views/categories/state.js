import { batch, effect, signal } from '@preact/signals';
import { formatList } from '../../shared/wording/input.js';
import { enqueueAction } from '../state/actions.js';
import { activeTopic, showTopic } from '../state/navigation.js';
import { activeView, engine, fitResult, runWithErrorHandler, workspace } from '../state/signals.js';

/** @import {Signal} from '@preact/signals' */
/** @import {CategoryDraft, EditResult} from '../../worker/services/steering.js' */

const MAX_LISTED_KEYWORDS = 8;

/**
 * @typedef {{kind: 'category', draft: CategoryDraft} | {kind: 'merge', topic: number} | {kind: 'unit'}} EditDialog
 */

/** @type {Signal<EditDialog | null>} */
export const activeDialog = signal(null);
export const isApplyingEdit = signal(false);
/** What the last edit did; shown until the workspace or the view changes. @type {Signal<string>} */
export const editNotice = signal('');

let previous = { topicSetId: /** @type {number | undefined} */ (undefined), historyKey: '' };
effect(() => {
  const { id, undoLabel, redoLabel } = workspace.value ?? {};
  const topicSetId = fitResult.value?.topicSetId;
  const historyKey = JSON.stringify([id, undoLabel, redoLabel, activeView.value]);
  // A dialog holds a topic index.
  if (topicSetId !== previous.topicSetId) activeDialog.value = null;
  if (historyKey !== previous.historyKey) editNotice.value = '';
  previous = { topicSetId, historyKey };
});

/**
 * Applies an edit, says what it did, and follows the open topic to its new index. Rejects with the
 * engine's error.
 * @param {() => Promise<EditResult>} edit
 * @param {string} summary a sentence
 */
export async function applyEdit(edit, summary) {
  if (isApplyingEdit.value) return;
  const wasOnTopicPage = activeTopic.value !== null;
  isApplyingEdit.value = true;
  try {
    const { index, absorbedTopics = [], unusedKeywords = [] } = await enqueueAction(edit);
    batch(() => {
      activeDialog.value = null;
      editNotice.value = [
        summary,
        ...absorbedTopics
          .filter(({ name, category }) => name !== category)
          .map(({ name, category }) => `The topic ${name} is now part of ${category}.`),
        ...(unusedKeywords.length > 0 ? [describeUnusedKeywords(unusedKeywords)] : []),
      ].join(' ');
      if (wasOnTopicPage && index !== undefined && index !== activeTopic.value) showTopic(index);
    });
  } finally {
    isApplyingEdit.value = false;
  }
}

/** `applyEdit` for a control outside a dialog. @type {typeof applyEdit} */
export const runEdit = (edit, summary) => runWithErrorHandler(() => applyEdit(edit, summary));

/** @param {string[]} keywords */
export const describeUnusedKeywords = (keywords) =>
  `Not found: ${formatList(
    keywords.map((keyword) => `“${keyword}”`),
    MAX_LISTED_KEYWORDS,
  )}. A word that is very rare, or as common as “the”, does not count.`;

/** @param {number} [topic] the topic to start from; by default the editor starts empty */
export const openCategoryEditor = (topic) =>
  runWithErrorHandler(async () => {
    const draft =
      topic === undefined
        ? { name: '', keywordList: '', excludedWords: [] }
        : await engine.getCategoryDraft(topic);
    activeDialog.value = { kind: 'category', draft };
  });
