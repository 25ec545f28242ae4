// Keeps the URL in sync with the page's state, and follows incoming links.
import { batch, computed, effect, signal } from '@preact/signals';
import { parseLinkFragment, serializeLinkFragment } from '../../shared/link-fragment.js';
import { restrictSelection } from '../../shared/selection.js';
import { autosaveStatus } from '../persistence/autosave.js';
import { selection, viewStates } from '../state/navigation.js';
import {
  runWithErrorHandler,
  dataset,
  engine,
  fitResult,
  parsedSettings,
  sharedModel,
  workspace,
} from '../state/signals.js';
import { describesWorkspace, followLink } from './follow-link.js';
import { navigateTo, currentRoute } from './route.js';
import { cancelScrollTasks, restoreScroll, trackScroll } from './scroll.js';

/** @import {Signal} from '@preact/signals' */

/** @type {Signal<Awaited<ReturnType<typeof engine.getLinkState>>>} */
const linkState = signal(null);

/**
 * Set while a link is being followed, during which the URL is not updated.
 * @type {Signal<AbortController | null>}
 */
const activeNavigation = signal(null);

/** The location of the current history entry; null if the next write replaces the entry. */
let entryKey = /** @type {string | null} */ (null);
/** Identifies the link that was followed last. Each history entry records the one in force. */
let linkId = 0;

export const currentLink = computed(() => {
  const datasetState = dataset.value && linkState.value;
  return {
    isSample: datasetState?.isSample ?? false,
    fileUrl: workspace.value?.publishedUrl ?? null,
    settings: datasetState && (datasetState.fitSettings ?? parsedSettings.value),
    importParams: datasetState?.importParams ?? {},
    isFitted: Boolean(datasetState?.fitSettings),
    route: sharedModel.value ? {} : currentRoute.value,
  };
});

export const currentUrl = computed(() => {
  const fragment = serializeLinkFragment(currentLink.value);
  return location.href.split('#')[0] + (fragment && `#${fragment}`);
});

/** Whether the page was loaded from an external link that opens a workspace of its own. */
export function hasIncomingLink() {
  try {
    const link = history.state === null && parseLinkFragment(location.hash.slice(1));
    return Boolean(link && describesWorkspace(link));
  } catch {
    // `followCurrentUrl` reports the invalid link.
    return false;
  }
}

/** The link without its route, which identifies the fit. */
const workspaceFragment = computed(() =>
  serializeLinkFragment({ ...currentLink.value, route: {} }),
);

/** @returns {string} equal for equal topics and group ids, also after a reload */
const getFitKey = () => `${workspaceFragment.value} ${dataset.value?.reviewCount}`;

/** A history entry's state. `place` is a released key: `history.state` outlives an update. */
const captureEntry = () => ({
  place: currentRoute.value,
  selection: selection.value,
  viewStates: viewStates.value,
  fitKey: getFitKey(),
  linkId,
  scrollY: /** @type {number} */ (history.state?.scrollY ?? 0),
});

/** @param {ReturnType<typeof captureEntry>} entry release 0.1.0 wrote only `place` */
function restoreEntry(entry) {
  const fit = fitResult.value;
  const { view, lesson } = entry.place;
  entryKey = null;
  batch(() => {
    if (entry.fitKey === undefined) return navigateTo(entry.place);
    if (!fit || entry.fitKey !== getFitKey()) return navigateTo({ view, lesson });
    navigateTo(entry.place);
    selection.value = restrictSelection(entry.selection, fit);
    viewStates.value = entry.viewStates;
  });
  entryKey = getEntryKey();
  restoreScroll(entry.scrollY ?? 0);
}

/** Must be called after any autosave has been restored. */
export async function startUrlSync() {
  // History entries written by the page have a state; those from external links have none.
  const hasWork = dataset.value || sharedModel.value || autosaveStatus.value === 'restoreFailed';
  if (history.state && hasWork) {
    linkId = history.state.linkId ?? 0;
    if (dataset.value) await refreshLinkState();
    restoreEntry(history.state);
  } else if (location.hash) {
    followCurrentUrl();
  }

  addEventListener('popstate', () => {
    const { state } = history;
    cancelScrollTasks();
    // Back and Forward undo no fit of the user's, but they do return to an earlier link's fit.
    const isOtherLink = state?.linkId !== linkId && /^#(sample|file)\b/.test(location.hash);
    if (state === null || isOtherLink) followCurrentUrl();
    else restoreEntry(state);
  });
  trackScroll(saveScrollPosition);

  effect(() => {
    void [fitResult.value?.fitId, fitResult.value?.dataset.id];
    if (dataset.value) refreshLinkState();
  });
  effect(() => {
    if (!activeNavigation.value) writeEntry();
  });
}

const refreshLinkState = () =>
  engine.getLinkState().then(
    (response) => (linkState.value = response),
    () => {},
  );

async function followCurrentUrl() {
  const entry = history.state;
  activeNavigation.value?.abort();
  const controller = (activeNavigation.value = new AbortController());
  await runWithErrorHandler(async () => {
    const link = parseLinkFragment(location.hash.slice(1));
    if (!link) return;
    const isCurrentWorkspace =
      dataset.value && serializeLinkFragment({ ...link, route: {} }) === workspaceFragment.value;
    if (isCurrentWorkspace) return navigateTo(link.route);
    if (describesWorkspace(link)) linkId = entry?.linkId ?? Math.random();
    await followLink(link, controller.signal);
  });
  if (dataset.value) await refreshLinkState();
  if (controller.signal.aborted) return;
  if (entry?.fitKey === getFitKey()) restoreEntry(entry);
  entryKey = null;
  activeNavigation.value = null;
}

/** Typing a search, sorting and paging change no part of the key, and so add no entry. */
function getEntryKey() {
  const { search, words, list } = selection.value;
  return JSON.stringify([currentRoute.value, Boolean(search), words, list?.caption]);
}

function saveScrollPosition() {
  if (history.state) history.replaceState({ ...history.state, scrollY }, '');
}

function writeEntry() {
  const entry = captureEntry();
  const url = currentUrl.value;
  const previousKey = entryKey;
  entryKey = getEntryKey();
  if (previousKey !== null && previousKey !== entryKey) {
    cancelScrollTasks();
    saveScrollPosition();
    history.pushState({ ...entry, scrollY: 0 }, '', url);
  } else if (!location.hash || url.includes('#')) {
    // Otherwise a link could not be followed. It stays in the URL, so that a reload retries it.
    history.replaceState(entry, '', url);
  }
}
