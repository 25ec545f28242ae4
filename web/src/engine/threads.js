import { coreCount } from '#worker-host';
import { requestGarbageCollection } from '../platform/garbage-collection.js';
import { setThreadedCore, terminateThreadedCore } from './core.js';

/** A smaller corpus is sampled as one block. */
const MIN_THREADED_TOKEN_COUNT = 100_000;
/** The sampler never runs more blocks than this concurrently. */
const MAX_THREAD_COUNT = 16;
/** A chain over this many tokens leaves about 100 MB allocated. */
const MIN_RELEASE_TOKEN_COUNT = 4_000_000;
/** The time after which a fit proceeds without threads that have neither started nor failed. */
const STARTUP_TIMEOUT_MS = 3000;

/** @type {Promise<void> | undefined} */
let startupPromise;

/**
 * Emscripten builds its module on this object. It must be referenced from the start: Firefox
 * garbage-collects an unreferenced worker, even while its first message is in flight.
 * @type {{poolSize: number} | undefined}
 */
let moduleOptions;

/**
 * Starts the threads if the corpus is large enough and shared memory is available. The thread count
 * does not affect results, so the fit falls back to one thread if they cannot start.
 * @param {import('#core').Corpus} corpus
 * @param {import('../shared/settings.js').Settings} settings
 */
export async function startThreads(corpus, settings) {
  if (corpus.terms.wordIds.length < MIN_THREADED_TOKEN_COUNT) return;
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, STARTUP_TIMEOUT_MS);
    preloadThreads(settings).then(() => resolve(clearTimeout(timer)));
  });
}

/**
 * Starts the threads without a corpus, so that they start while the file is being parsed.
 * @param {import('../shared/settings.js').Settings} settings
 */
export async function preloadThreads(settings) {
  const threadCount = Math.min(settings.threads ?? coreCount, MAX_THREAD_COUNT);
  // WebKitGTK claims to be isolated yet has no SharedArrayBuffer; Node has no such flag.
  const hasSharedMemory =
    typeof SharedArrayBuffer !== 'undefined' && globalThis.crossOriginIsolated !== false;
  if (!hasSharedMemory || threadCount < 2) return;

  startupPromise ??= (async () => {
    const { default: createThreadedCore } = await import('#core-threads');
    const maxThreadCount = Math.max(threadCount, Math.min(coreCount, MAX_THREAD_COUNT));
    moduleOptions = { poolSize: maxThreadCount - 1 };
    setThreadedCore(await createThreadedCore(moduleOptions), maxThreadCount);
  })().catch(() => {});
  await startupPromise;
}

/**
 * Terminates the threads after a large fit. WebAssembly memory never shrinks, and training the
 * forecaster needs it.
 * @param {import('#core').Corpus} corpus
 */
export function releaseThreads(corpus) {
  if (corpus.terms.wordIds.length < MIN_RELEASE_TOKEN_COUNT || !terminateThreadedCore()) return;
  startupPromise = moduleOptions = undefined;
  requestGarbageCollection();
}
