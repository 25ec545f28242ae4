/// <reference lib="webworker" />
// Adds the headers that a static host does not send, and caches the app for offline use.
//
// It is independent of the app's version. The page is fetched network-first, so a reload updates the
// app. Every other file has a content hash in its name, so all versions share one cache and an open
// tab still finds its own files.
import { SECURITY_HEADERS } from './content-security-policy.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

/** How long to wait for the host before serving the cached page, if there is one. */
const NETWORK_TIMEOUT_MS = 3000;
const HASHED_FILE = /^assets\/[^/]+-[\w-]{8}\.(js|css|wasm|svg)$/;

const { scope } = worker.registration;
const openCache = () => caches.open(`tsam:${scope}`);

/** @param {string} url */
const matchCache = (url) =>
  caches.match(url, { cacheName: `tsam:${scope}`, ignoreVary: true }).catch(() => undefined);

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// Requests for the site's other files, such as published reviews, are not intercepted.
worker.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const [path] = url.slice(scope.length).split(/[?#]/);
  if (path === '' || path === 'index.html')
    event.respondWith(fetchPage(event).then(addSecurityHeaders));
  else if (HASHED_FILE.test(path))
    event.respondWith(fetchHashedFile(event).then(addSecurityHeaders));
});

worker.addEventListener('message', (event) => {
  const reply = (/** @type {boolean} */ isStored) => event.ports[0].postMessage(isStored);
  const precaching = precache(event.data, /** @type {Client | null} */ (event.source)).then(
    () => true,
  );
  event.waitUntil(precaching.catch(() => false).then(reply));
});

/** @param {FetchEvent} event */
async function fetchPage({ request }) {
  const networkResponse = fetch(request, { cache: 'no-cache' });
  const isHostDown = networkResponse.then(({ status }) => status >= 500).catch(() => true);
  const cachedResponse = await matchCache(scope);
  if (!cachedResponse) return networkResponse;
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, true));
  return (await Promise.race([isHostDown, timeout])) ? cachedResponse : networkResponse;
}

/** @param {FetchEvent} event */
async function fetchHashedFile(event) {
  const { url } = event.request;
  const cachedResponse = await matchCache(url);
  if (cachedResponse) return cachedResponse;
  const response = await fetch(event.request);
  // A full disk must not fail the request.
  event.waitUntil(cacheResponse(url, response.clone()).catch(() => {}));
  return response;
}

/**
 * @param {string} url
 * @param {Response} response
 */
async function cacheResponse(url, response) {
  // Some hosts respond to a request for a missing file with their home page.
  const isPage = response.headers.get('Content-Type')?.includes('html');
  if (response.status !== 200 || isPage)
    throw new Error(
      `${url} returned ${isPage ? 'HTML' : `status ${response.status}`}; expected the file`,
    );
  await (await openCache()).put(url, response);
}

/** @param {Response} response */
function addSecurityHeaders(response) {
  if (response.type === 'opaqueredirect') return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

/**
 * Caches one version of the app. The page is written last, so a cached page always has its files.
 * @param {import('./offline.js').PrecacheRequest} request
 * @param {Client | null} sender
 */
async function precache({ pageAddress: pageUrl, files, wanted: requestedFiles }, sender) {
  /** @param {string} name */
  const fetchIfUncached = async (name) =>
    (await matchCache(scope + name)) ?? cacheResponse(scope + name, await fetch(scope + name));
  await Promise.all(requestedFiles.map(fetchIfUncached));

  /** @param {Response | undefined} response */
  async function isThisVersion(response) {
    const html = await response?.clone().text();
    return files.every((name) => html?.includes(name));
  }
  const cache = await openCache();
  if (!(await isThisVersion(await matchCache(scope)))) {
    const networkResponse = await fetch(pageUrl, { cache: 'no-cache' });
    if (!(await isThisVersion(networkResponse)))
      throw new Error(`${pageUrl} now serves another version`);
    await cache.put(scope, networkResponse);
  }

  // Another tab may be running an earlier version, whose files the host no longer has.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => url.startsWith(scope) && id !== sender?.id)) return;
  for (const { url } of await cache.keys()) {
    if (url !== scope && !files.includes(url.slice(scope.length))) await cache.delete(url);
  }
}
