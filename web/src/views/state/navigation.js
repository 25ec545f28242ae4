// The state that says where the user is. views/link/url-sync.js keeps it in the browser's history.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { narrowSelection, normalizeSelection, restrictSelection } from '../../shared/selection.js';
import { activeView, fitResult, workspace } from './signals.js';

/** @import {Signal} from '@preact/signals' */
/** @import {Selection} from '../../shared/selection.js' */

/** The reviews that every view is about. @type {Signal<Selection>} */
export const selection = signal({});
/** The index of the topic open in the Topics view, if any. @type {Signal<number | null>} */
export const activeTopic = signal(null);
/** The id of the lesson open in the Learn view; empty for the first. */
export const activeLesson = signal('');
/** The values of `createViewState`, by name. @type {Signal<Record<string, unknown>>} */
export const viewStates = signal({});

/**
 * Creates state that Back, Forward and reload restore, and that a new fit resets.
 * @template Value
 * @param {string} name unique in the page
 * @param {Value} initialValue plain data
 * @returns {{value: Value}}
 */
export function createViewState(name, initialValue) {
  const current = computed(() =>
    name in viewStates.value ? /** @type {Value} */ (viewStates.value[name]) : initialValue,
  );
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      viewStates.value = { ...viewStates.peek(), [name]: value };
    },
  };
}

/** Replaces the given fields of the selection. @param {Selection} changes */
export function updateSelection(changes) {
  selection.value = normalizeSelection({ ...selection.value, ...changes });
}

/**
 * @param {string} view
 * @param {number | null} [topic]
 */
export function showView(view, topic = null) {
  batch(() => {
    // A list of reviews is for reading: no figure is computed from it.
    if (view !== 'reviews' && selection.value.list) updateSelection({ list: undefined });
    activeTopic.value = topic;
    activeView.value = view;
  });
  scrollTo(0, 0);
}

/** The link that navigated is about to be unmounted, so keyboard focus needs a new target. */
const focusContent = () => document.querySelector('main')?.focus({ preventScroll: true });

/**
 * Opens the reviews of `base` that meet `conditions`.
 * @param {Selection} conditions
 * @param {Selection} [base]
 */
export function showReviews(conditions, base = selection.value) {
  batch(() => {
    selection.value = narrowSelection(base, conditions);
    activeView.value = 'reviews';
  });
  scrollTo(0, 0);
  focusContent();
}

/** @param {number | null} index zero-based; null for all topics */
export function showTopic(index) {
  showView('topics', index);
  focusContent();
}

/** Group ids and rating indices are valid for one reading of a table, and topics for one fit. */
let previous = { tableKey: '', topicSetId: /** @type {number | undefined} */ (undefined) };
effect(() => {
  const fit = fitResult.value;
  untracked(() => {
    const tableKey = JSON.stringify([workspace.value?.id, fit?.dataset.reviewCount, fit?.scales]);
    let retained = tableKey === previous.tableKey ? selection.value : {};
    if (fit?.topicSetId !== previous.topicSetId) {
      retained = { ...retained, mentions: undefined, topicClass: undefined, list: undefined };
      activeTopic.value = null;
      viewStates.value = {};
    }
    retained = fit ? restrictSelection(retained, fit) : {};
    if (JSON.stringify(retained) !== JSON.stringify(selection.value)) selection.value = retained;
    previous = { tableKey, topicSetId: fit?.topicSetId };
  });
});
