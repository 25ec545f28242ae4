import { batch, computed } from '@preact/signals';
import { parseSelection, serializeSelection } from '../../shared/selection-params.js';
import { restrictSelection } from '../../shared/selection.js';
import { activeLesson, activeTopic, selection } from '../state/navigation.js';
import { activeView, errorMessage, fitResult } from '../state/signals.js';

/** @import {Route} from '../../shared/link-fragment.js' */

const VIEW_IDS = ['topics', 'reviews', 'compare', 'phrases', 'predict', 'data', 'model', 'learn'];

/**
 * The active view, topic, lesson and selection, in the form that links store.
 * @type {import('@preact/signals').ReadonlySignal<Route>}
 */
export const currentRoute = computed(() => ({
  view: activeView.value === 'data' ? undefined : activeView.value,
  topic:
    activeView.value === 'topics' && activeTopic.value !== null
      ? `${activeTopic.value + 1}`
      : undefined,
  lesson: activeView.value === 'learn' ? activeLesson.value : undefined,
  select: serializeSelection(selection.value) || undefined,
}));

/** @param {Route} route */
export function navigateTo({ view = 'data', topic, lesson = '', select = '' }) {
  const fit = fitResult.value;
  // A link that was typed, or that ended a sentence, may have capitals or a full stop.
  const viewId = view.toLowerCase().replace(/\W+$/, '');
  const linkedSelection = parseSelection(select);
  batch(() => {
    if (VIEW_IDS.includes(viewId)) activeView.value = viewId;
    else errorMessage.value = `The link's view, "${view}", is not one of ${VIEW_IDS.join(', ')}.`;
    if (!linkedSelection) errorMessage.value = `The link's selection, "${select}", is not valid.`;
    activeTopic.value = fit?.topics[Number(topic) - 1]?.index ?? null;
    if (viewId === 'learn') activeLesson.value = lesson;
    selection.value = fit && linkedSelection ? restrictSelection(linkedSelection, fit) : {};
  });
}
