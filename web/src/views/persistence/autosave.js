// Keeps each workspace's autosave up to date, and restores it after a reload or an engine failure.
import { effect, signal } from '@preact/signals';
import { UserError } from '../../shared/errors.js';
import { editedLessonCorpus, workspaceInputs } from '../state/inputs.js';
import {
  activeView,
  engine,
  engineFailureCount,
  fitResult,
  showError,
  workspace,
} from '../state/signals.js';
import {
  claimCredential,
  createLease,
  deleteUnleasedAutosaves,
  getClaimedCredential,
  HEARTBEAT_INTERVAL_MS,
  readLease,
  readLeases,
  reclaimTabCredentials,
  renewLease,
  revokeLease,
  sendHeartbeat,
  storeTabCredentials,
} from './credentials.js';
import { MAX_AUTOSAVE_COUNT, pruneAutosaves, refreshRecentWork } from './recent-work.js';
import { hasUnsavedEdits } from './unsaved-edits.js';

/** @import {StorageCredential} from '../../platform/encrypted-store.js' */

/**
 * A sessionStorage key that is set during a restore. If it is present on load, the restore crashed
 * the tab.
 */
const RESTORING_KEY = 'tsam:recovering';
const KEEP_REFUSED_MESSAGE = `This work will not be kept after the tab closes, because ${MAX_AUTOSAVE_COUNT} others are. Forget one of them under Recent work, then tick "Keep my work".`;

/**
 * The state of the current workspace's autosave. 'deleted' means that another tab deleted it.
 * @type {import('@preact/signals').Signal<'none' | 'restoring' | 'restoreFailed' | 'writing' | 'saved' | 'failed' | 'deleted' | 'unavailable'>}
 */
export const autosaveStatus = signal('restoring');
/** Whether the current workspace's autosave outlives the tab. A new workspace inherits it. */
export const isPersistent = signal(false);

/** The workspaces that have changed since their last write, by id. @type {Set<string>} */
const dirtyIds = new Set();
/** The workspace whose autosave a reload would restore. @type {string | undefined} */
let currentId;
let isWriting = false;
let isClosing = false;

/** Whether leaving the page could lose work. */
function shouldConfirmUnload() {
  if (isClosing || workspace.value?.name === undefined) return false;
  return autosaveStatus.value !== 'saved' || (hasUnsavedEdits.value && !isPersistent.value);
}

/** @param {{hasLink: boolean}} options a link takes precedence over the autosaves of closed tabs */
export async function startAutosave({ hasLink }) {
  addEventListener('beforeunload', (event) => shouldConfirmUnload() && event.preventDefault());
  try {
    // Storage can be disabled, and Web Locks are unavailable over plain HTTP.
    await navigator.locks.query();
    const credential =
      (await reclaimTabCredentials()) ?? (hasLink ? undefined : await claimPersistentCredential());
    sendHeartbeat();
    currentId = credential?.id;
  } catch {
    return void (autosaveStatus.value = 'unavailable');
  }
  setInterval(sendHeartbeat, HEARTBEAT_INTERVAL_MS);
  document.addEventListener('visibilitychange', () => document.hidden || sendHeartbeat());
  addEventListener('pagehide', () => {
    sessionStorage.removeItem(RESTORING_KEY);
    sendHeartbeat({ isUnloading: true });
  });
  addEventListener('storage', handleLeaseChange);

  if (currentId && sessionStorage.getItem(RESTORING_KEY)) autosaveStatus.value = 'restoreFailed';
  else await restoreAutosave();

  let seenFailureCount = engineFailureCount.value;
  engineFailureCount.subscribe((count) => {
    if (count > seenFailureCount && autosaveStatus.value !== 'restoring') restoreAutosave();
    seenFailureCount = count;
  });
  effect(() => {
    void workspaceInputs.value;
    const { id, name } = workspace.value ?? {};
    if (!id || (name === undefined && !editedLessonCorpus.value && id !== currentId)) return;
    dirtyIds.add(id);
    queueMicrotask(writeAutosaves);
  });
  await deleteUnleasedAutosaves().catch(() => {});
  await refreshRecentWork();
}

/** Claims the most recent persistent autosave that no other tab has open. */
async function claimPersistentCredential() {
  for (const { id, key } of readLeases()) {
    if (key && (await claimCredential({ id, key }))) return { id, key };
  }
}

function handleLeaseChange() {
  if (currentId && workspace.value?.id === currentId && !readLease(currentId)) {
    autosaveStatus.value = 'deleted';
    isPersistent.value = false;
  }
  storeTabCredentials(currentId);
  refreshRecentWork();
}

/** Restores the workspace that was open, unless the user has opened a file in the meantime. */
export async function restoreAutosave() {
  const credential = currentId && readLease(currentId) && getClaimedCredential(currentId);
  dirtyIds.clear();
  if (!credential) return void (autosaveStatus.value = 'none');
  autosaveStatus.value = 'restoring';
  isPersistent.value = Boolean(readLease(credential.id)?.key);
  sessionStorage.setItem(RESTORING_KEY, 'yes');
  try {
    await engine.restoreWorkspace(credential, { onlyIfEmpty: true });
    if (fitResult.value && activeView.value === 'data' && engineFailureCount.value === 0)
      activeView.value = 'topics';
    autosaveStatus.value = 'none';
  } catch (error) {
    autosaveStatus.value = 'restoreFailed';
    showError(error);
  } finally {
    sessionStorage.removeItem(RESTORING_KEY);
  }
  writeAutosaves();
}

/** Writes are serialized; changes made during one are coalesced into the next. */
async function writeAutosaves() {
  if (isWriting || dirtyIds.size === 0 || autosaveStatus.value === 'restoring') return;
  isWriting = true;
  autosaveStatus.value = 'writing';
  const initialFailureCount = engineFailureCount.value;
  /** @type {'saved' | 'failed' | 'deleted'} */
  let status = 'failed';
  for (const id of dirtyIds) {
    if (isClosing || engineFailureCount.value !== initialFailureCount) break;
    dirtyIds.delete(id);
    const outcome = await writeAutosave(id).catch(() => /** @type {const} */ ('failed'));
    if (id === workspace.value?.id) status = outcome;
  }
  isWriting = false;
  if (isClosing) return;
  if (engineFailureCount.value !== initialFailureCount) return writeAutosaves();
  autosaveStatus.value = status;
  await refreshRecentWork();
}

/**
 * @param {string} id
 * @returns {Promise<'saved' | 'deleted'>}
 */
async function writeAutosave(id) {
  const isNew = !getClaimedCredential(id);
  if (isNew) await createLease(id);
  const isKeepRefused = isNew && isPersistent.value && !persistLease(id);
  const credential = /** @type {StorageCredential} */ (getClaimedCredential(id));
  if (id === workspace.value?.id) {
    currentId = id;
    isPersistent.value = Boolean(readLease(id)?.key);
  }
  storeTabCredentials(currentId);
  if (!readLease(id)) return 'deleted';
  await engine.autosaveWorkspace(credential);
  // Reported after the write, since the action that opened the workspace clears earlier errors.
  if (isKeepRefused) showError(new UserError(KEEP_REFUSED_MESSAGE));
  renewLease(id, { savedAt: Date.now() });
  // Another tab may have revoked the lease during the write.
  if (isNew || !readLease(id)) await pruneAutosaves(id);
  return readLease(id) ? 'saved' : 'deleted';
}

/**
 * @param {string} id
 * @returns {boolean} false if the limit on persistent autosaves is reached
 */
function persistLease(id) {
  const hasCapacity = readLeases().filter(({ key }) => key).length < MAX_AUTOSAVE_COUNT;
  if (hasCapacity) renewLease(id, { key: getClaimedCredential(id)?.key });
  return hasCapacity;
}

/** Also creates an autosave that was deleted again. @param {boolean} shouldPersist */
export async function setPersistent(shouldPersist) {
  const id = workspace.value?.id;
  if (!id) return;
  isPersistent.value = shouldPersist;
  autosaveStatus.value = 'writing';
  if (!readLease(id)) await createLease(id);
  if (!shouldPersist) renewLease(id, { key: undefined });
  else if (!persistLease(id)) showError(new UserError(KEEP_REFUSED_MESSAGE));
  isPersistent.value = Boolean(readLease(id)?.key);
  dirtyIds.add(id);
  await writeAutosaves();
}

/** Deletes the autosave of a workspace other than the current one. @param {string} id */
export async function deleteAutosave(id) {
  revokeLease(id);
  storeTabCredentials(currentId);
  await deleteUnleasedAutosaves();
  await refreshRecentWork();
}

/** Deletes every tab's autosave, closes the workspace and reloads the page. */
export async function clearAllData() {
  isClosing = true;
  if (autosaveStatus.value !== 'unavailable') {
    for (const { id } of readLeases()) revokeLease(id);
    storeTabCredentials(undefined);
    await deleteUnleasedAutosaves();
  }
  location.replace(location.pathname);
}
