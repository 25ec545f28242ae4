// The short list of autosaves that this tab can open: its own, and the persistent ones.
import { signal } from '@preact/signals';
import { AUTOSAVE_PART_NAMES } from '../../shared/autosave-parts.js';
import {
  deleteUnleasedAutosaves,
  getClaimedCredential,
  readLeases,
  revokeLease,
} from './credentials.js';

/** @import {StorageCredential} from '../../platform/encrypted-store.js' */
/** @import {AutosaveSummary} from '../../shared/autosave-parts.js' */

/** The limit on the persistent autosaves, and separately on the others of one tab. */
export const MAX_AUTOSAVE_COUNT = 5;

/** @typedef {AutosaveSummary & {credential: StorageCredential, isPersistent: boolean, savedAt?: number}} RecentWork */

/** Most recently saved first. @type {import('@preact/signals').Signal<RecentWork[]>} */
export const recentWork = signal([]);
/** Whether the browser holds any autosave, even one that this tab cannot read. */
export const canClearStorage = signal(false);

/** @returns {Promise<RecentWork[]>} */
async function listAutosaves() {
  const { openEncryptedStore } = await import('../../platform/encrypted-store.js');
  const entries = readLeases().map(async ({ id, key, savedAt }) => {
    const credential = key ? { id, key } : getClaimedCredential(id);
    if (!credential) return [];
    const store = await openEncryptedStore(credential);
    if (!(await store.listNames()).includes(AUTOSAVE_PART_NAMES.manifest)) return [];
    const file = await store.read(AUTOSAVE_PART_NAMES.summary);
    // Release 0.1.0 stored no summary.
    const summary = file ? JSON.parse(await file.text()) : { name: 'Earlier work' };
    return { ...summary, credential, isPersistent: Boolean(key), savedAt };
  });
  return (await Promise.all(entries)).flat();
}

let lastRefreshId = 0;

/** A failure leaves the list as it was; the autosave's status reports that storage is failing. */
export async function refreshRecentWork() {
  const refreshId = ++lastRefreshId;
  const entries = await listAutosaves().catch(() => recentWork.value);
  if (refreshId !== lastRefreshId) return;
  recentWork.value = entries.filter(({ name }) => name !== undefined);
  canClearStorage.value = readLeases().length > 0;
}

/**
 * Deletes this tab's non-persistent autosaves that exceed the limit or hold only lessons.
 * @param {string} currentId exempt
 */
export async function pruneAutosaves(currentId) {
  let retainedCount = 1;
  for (const { credential, name, isPersistent } of await listAutosaves()) {
    if (isPersistent || credential.id === currentId) continue;
    if (name === undefined || ++retainedCount > MAX_AUTOSAVE_COUNT) revokeLease(credential.id);
  }
  await deleteUnleasedAutosaves();
}
