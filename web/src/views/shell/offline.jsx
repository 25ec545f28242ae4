import { signal } from '@preact/signals';
import { hasCachedDictionaries, precacheApp } from '../../platform/offline.js';

/** @type {import('@preact/signals').Signal<'waiting' | 'storing' | Awaited<ReturnType<typeof precacheApp>>>} */
const offlineStatus = signal('waiting');
const lacksDictionaries = signal(false);

const STATUS_MESSAGES = {
  waiting: '',
  storing: 'Getting ready to work offline…',
  stored: 'Ready to work offline.',
  failed: 'Not all that is needed to work offline could be fetched.',
  unavailable: '',
};

/** @param {{withDictionaries?: boolean}} [options] */
export async function prepareOfflineCache({ withDictionaries = false } = {}) {
  if (offlineStatus.value === 'storing') return;
  offlineStatus.value = 'storing';
  const outcome = await precacheApp({ withDictionaries });
  lacksDictionaries.value = outcome === 'stored' && !(await hasCachedDictionaries());
  offlineStatus.value = outcome;
  if (outcome === 'failed') addEventListener('online', () => prepareOfflineCache(), { once: true });
}

export const OfflineNote = () => (
  <p class="offline-note muted" data-offline={offlineStatus.value}>
    {STATUS_MESSAGES[offlineStatus.value]}{' '}
    {offlineStatus.value === 'stored' && lacksDictionaries.value && (
      <button class="link" onClick={() => prepareOfflineCache({ withDictionaries: true })}>
        Add Japanese and Chinese (17 MB)
      </button>
    )}
    {offlineStatus.value === 'failed' && (
      <button class="link" onClick={() => prepareOfflineCache()}>
        Fetch it again
      </button>
    )}
  </p>
);
