// Access control for autosaves. Each workspace has its own. Its key is in the sessionStorage of the
// tab that created it, and in localStorage only if the user opts to persist it. It also has a lease
// in localStorage, without which it is deleted, and a Web Lock, so that two tabs never share it.

/** @import {StorageCredential} from '../../platform/encrypted-store.js' */

const MS_PER_MINUTE = 60_000;
/** Long enough for a tab that the browser discarded to be restored after a weekend. */
const LEASE_DURATION_MS = 4 * 24 * 60 * MS_PER_MINUTE;
/**
 * Browsers reopen a closed tab with its sessionStorage, and may quit without firing any event. So a
 * tab counts as closed once its heartbeat is this old, which allows for a reload.
 */
const HEARTBEAT_TIMEOUT_MS = MS_PER_MINUTE;
export const HEARTBEAT_INTERVAL_MS = 10_000;
/** After a reload, the previous page may release its locks late. */
const LOCK_TIMEOUT_MS = 1500;
// These keys, and the JSON shapes {id, key} and Lease stored under them, are released formats.
const CURRENT_CREDENTIAL_KEY = 'tsam:ticket';
const TAB_CREDENTIALS_KEY = 'tsam:tickets';
const LEASE_KEY_PREFIX = 'tsam:work:';

/**
 * @typedef {object} Lease
 * @property {string} id
 * @property {number} until the time after which any tab may delete the autosave
 * @property {number} [seenAt] the time of the last heartbeat
 * @property {number} [savedAt] the time of the last write
 * @property {StorageCredential['key']} [key] set if the autosave is persistent
 */

/** The credentials whose locks this tab holds, by id. @type {Map<string, StorageCredential>} */
const claimedCredentials = new Map();

/** @type {(id: string) => Lease | null} */
export const readLease = (id) => JSON.parse(localStorage.getItem(LEASE_KEY_PREFIX + id) ?? 'null');

/** @param {Lease} lease */
const writeLease = (lease) =>
  localStorage.setItem(LEASE_KEY_PREFIX + lease.id, JSON.stringify(lease));

/** Most recently saved first. @returns {Lease[]} */
export const readLeases = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(LEASE_KEY_PREFIX))
    .flatMap((name) => readLease(name.slice(LEASE_KEY_PREFIX.length)) ?? [])
    .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));

/** @param {Lease} lease */
const isLeaseValid = ({ until, key }) => Boolean(key) || until > Date.now();

/** @param {Lease} lease */
const hasRecentHeartbeat = ({ seenAt = Infinity }) => Date.now() - seenAt < HEARTBEAT_TIMEOUT_MS;

/**
 * Holds the lock of an autosave for the page's lifetime, unless another tab holds it.
 * @param {StorageCredential} credential
 * @param {LockOptions} [options]
 * @returns {Promise<boolean>}
 */
export const claimCredential = async (credential, options = { ifAvailable: true }) =>
  claimedCredentials.has(credential.id) ||
  new Promise((resolve) => {
    navigator.locks
      .request(LEASE_KEY_PREFIX + credential.id, options, (held) => {
        if (held) claimedCredentials.set(credential.id, credential);
        resolve(Boolean(held));
        return held && new Promise(() => {});
      })
      .catch(() => resolve(false));
  });

/** @param {string} id */
export const getClaimedCredential = (id) => claimedCredentials.get(id);

/**
 * Claims this tab's autosaves again after a page load, or revokes them if the tab had been closed.
 * @returns {Promise<StorageCredential | undefined>} that of the workspace that was open
 */
export async function reclaimTabCredentials() {
  /** @type {StorageCredential | null} */
  const current = JSON.parse(sessionStorage.getItem(CURRENT_CREDENTIAL_KEY) ?? 'null');
  /** @type {StorageCredential[]} */
  const credentials =
    JSON.parse(sessionStorage.getItem(TAB_CREDENTIALS_KEY) ?? 'null') ?? (current ? [current] : []);
  const { wasDiscarded } = /** @type {{wasDiscarded?: boolean}} */ (document);
  await Promise.all(
    credentials.map(async (credential) => {
      const lease = readLease(credential.id);
      if (!lease) return;
      const isRestorable =
        lease.key || (isLeaseValid(lease) && (wasDiscarded || hasRecentHeartbeat(lease)));
      const isClaimed = await claimCredential(credential, {
        signal: AbortSignal.timeout(LOCK_TIMEOUT_MS),
      });
      if (isClaimed && !isRestorable) revokeLease(credential.id);
    }),
  );
  return storeTabCredentials(current?.id);
}

/**
 * Writes the keys of this tab's leased autosaves to sessionStorage, and removes all others.
 * @param {string | undefined} currentId
 * @returns {StorageCredential | undefined} that of `currentId`
 */
export function storeTabCredentials(currentId) {
  const credentials = [...claimedCredentials.values()].filter(({ id }) => readLease(id));
  const current = credentials.find(({ id }) => id === currentId);
  sessionStorage.removeItem(CURRENT_CREDENTIAL_KEY);
  sessionStorage.removeItem(TAB_CREDENTIALS_KEY);
  if (current) sessionStorage.setItem(CURRENT_CREDENTIAL_KEY, JSON.stringify(current));
  if (credentials.length > 0)
    sessionStorage.setItem(TAB_CREDENTIALS_KEY, JSON.stringify(credentials));
  return current;
}

/**
 * Creates the lease of a workspace's autosave.
 * @param {string} id
 */
export async function createLease(id) {
  await claimCredential({ id, key: [...crypto.getRandomValues(new Uint8Array(32))] });
  writeLease({ id, until: Date.now() + LEASE_DURATION_MS, seenAt: Date.now() });
}

/**
 * Never creates a lease, so that no tab can revive an autosave that another has deleted.
 * @param {string} id
 * @param {Partial<Lease>} [changes]
 */
export function renewLease(id, changes) {
  const lease = readLease(id);
  if (lease)
    writeLease({ ...lease, until: Date.now() + LEASE_DURATION_MS, seenAt: Date.now(), ...changes });
}

/** @param {{isUnloading?: boolean}} [options] an unload lets other tabs delete the files sooner */
export function sendHeartbeat({ isUnloading } = {}) {
  const changes = isUnloading ? { until: Date.now() + HEARTBEAT_TIMEOUT_MS } : {};
  for (const id of claimedCredentials.keys()) renewLease(id, changes);
}

/** The files remain until `deleteUnleasedAutosaves`. @param {string} id */
export const revokeLease = (id) => localStorage.removeItem(LEASE_KEY_PREFIX + id);

/** Revokes the expired leases whose lock no tab holds, and deletes the files that have no lease. */
export async function deleteUnleasedAutosaves() {
  const { deleteOrphanedFiles } = await import('../../platform/encrypted-store.js');
  const { held = [] } = await navigator.locks.query();
  for (const lease of readLeases()) {
    const isHeld = held.some(({ name }) => name === LEASE_KEY_PREFIX + lease.id);
    if (!isLeaseValid(lease) && !isHeld) revokeLease(lease.id);
  }
  await deleteOrphanedFiles((id) => !readLease(id));
}
