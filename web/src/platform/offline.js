// The page's side of the service worker.

/** The maximum delay of the first render while a new service worker activates. */
const REGISTRATION_TIMEOUT_MS = 1500;

/**
 * @typedef {object} PrecacheRequest a message to the service worker. Its keys are fixed,
 *   because a page can reach the service worker of an earlier release
 * @property {string} pageAddress
 * @property {string[]} files every file of this version
 * @property {string[]} wanted the files to fetch now
 */

/**
 * The build lists its files in the page. The single file and the development server have no list.
 * @type {{program: string[], dictionaries: string[]} | null}
 */
const fileList = JSON.parse(document.getElementById('files')?.textContent ?? 'null');

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let pendingRegistration;

async function registerServiceWorker() {
  try {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    return registration && (await navigator.serviceWorker.ready);
  } catch {
    // Plain HTTP, a private window or a browser policy. The app still works, single-threaded and online.
    return undefined;
  }
}

/**
 * Starts the service worker. On a first visit its headers need one reload, which happens before
 * the first render or not at all: call this first, and render when it resolves.
 */
export async function startServiceWorker() {
  if (!fileList) return;
  const wasControlled = Boolean(navigator.serviceWorker?.controller);
  pendingRegistration = registerServiceWorker();

  // A reloaded page never reloads again, so this cannot loop.
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  const isFramed = window.self !== window.top;
  if (window.crossOriginIsolated || wasControlled || isFramed || navigation?.type !== 'navigate')
    return;

  const timeout = new Promise((resolve) => setTimeout(resolve, REGISTRATION_TIMEOUT_MS));
  if (!(await Promise.race([pendingRegistration, timeout]))) return;
  location.reload();
  await new Promise(() => {});
}

/**
 * Asks the service worker to cache the app for offline use.
 * @param {{withDictionaries: boolean}} options
 * @returns {Promise<'stored' | 'failed' | 'unavailable'>}
 */
export async function precacheApp({ withDictionaries }) {
  const worker = (await pendingRegistration)?.active;
  if (!fileList || !worker) return 'unavailable';
  const files = [...fileList.program, ...fileList.dictionaries];
  /** @type {PrecacheRequest} */
  const request = {
    pageAddress: location.pathname,
    files,
    wanted: withDictionaries ? files : fileList.program,
  };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: isStored }) => resolve(isStored ? 'stored' : 'failed');
  });
}

export async function hasCachedDictionaries() {
  const cachedResponses = (fileList?.dictionaries ?? []).map((name) =>
    caches.match(name, { ignoreVary: true }),
  );
  return (await Promise.all(cachedResponses)).every(Boolean);
}
