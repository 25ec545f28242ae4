import { wrap } from 'comlink';
import { spawnWorker } from '../platform/spawn.js';
import { watchWorkerExit } from '../platform/worker-liveness.js';
import { UserError } from '../shared/errors.js';
import script from './main.js?worker&url';

/** @import {Remote} from 'comlink' */
/** @import {Api} from './api.js' */

const WORKER_STOPPED_MESSAGE =
  'The engine stopped, most likely for lack of memory, and what it was doing is lost. ' +
  'Try fewer topics or a smaller file, or close other tabs.';

/**
 * The start-up timeout of each attempt. Firefox under Puppeteer sometimes neither starts a worker
 * nor reports an error. The later timeouts allow for a slow network or a busy machine.
 */
const STARTUP_TIMEOUTS_MS = [5_000, 15_000, 60_000];

/**
 * @typedef {object} EngineListeners
 * @property {(changes: Partial<import('./status.js').Status>) => void} onStatus
 * @property {(error: Error) => void} onFailure called when the worker and its session are lost
 */

/**
 * Returns a proxy of the engine, whose worker starts at the first call. If the worker dies, pending
 * calls are rejected, and the next call starts a new one.
 * @param {EngineListeners} listeners
 * @returns {Remote<Api>}
 */
export function startEngine({ onStatus, onFailure }) {
  /** @type {ReturnType<typeof connectToWorker> | null} */
  let callMethod = null;
  const connect = () =>
    connectToWorker({
      onStatus,
      onFailure(error) {
        callMethod = null;
        onFailure(error);
      },
    });
  return new Proxy(/** @type {Remote<Api>} */ ({}), {
    get:
      (_, name) =>
      (/** @type {unknown[]} */ ...args) =>
        (callMethod ??= connect())(/** @type {keyof Api} */ (name), args),
  });
}

/**
 * Starts a worker, and returns a function that calls its methods. Calls are held until the worker
 * is ready, so one that exceeds its start-up timeout is replaced without losing any.
 * @param {EngineListeners} listeners
 */
function connectToWorker({ onStatus, onFailure }) {
  /** @type {Worker} */
  let worker;
  /** @type {Record<keyof Api, (...args: unknown[]) => Promise<unknown>>} */
  let api;
  /** @type {ReturnType<typeof setTimeout>} */
  let startupTimer;
  /** @type {Set<(error: Error) => void>} */
  const pendingRejects = new Set();
  let isAlive = true;
  let hasResponded = false;
  let markReady = () => {};
  /** @type {Promise<void>} */
  const ready = new Promise((resolve) => (markReady = resolve));

  /** @param {number} attempt from 0 */
  function startWorker(attempt) {
    const started = (worker = spawnWorker(script));
    watchWorkerExit(worker, () => worker === started && handleFailure());
    worker.onerror = ({ message }) => handleFailure(message);
    worker.onmessage = handleMessage;
    api = /** @type {never} */ (wrap(worker));
    startupTimer = setTimeout(handleStartupTimeout, STARTUP_TIMEOUTS_MS[attempt], attempt + 1);
  }

  /** @param {number} attemptCount */
  function handleStartupTimeout(attemptCount) {
    if (attemptCount === STARTUP_TIMEOUTS_MS.length) {
      return handleFailure(`no response in ${attemptCount} attempts`);
    }
    terminateWorker();
    startWorker(attemptCount);
  }

  function terminateWorker() {
    clearTimeout(startupTimer);
    worker.onerror = worker.onmessage = null;
    worker.terminate();
  }

  /** @param {MessageEvent} event */
  function handleMessage({ data }) {
    if (data.isReady) {
      clearTimeout(startupTimer);
      markReady();
    } else if (!data.lock) {
      hasResponded = true;
      if (data.status) onStatus(data.status);
    }
  }

  /** @param {string} [reason] */
  function handleFailure(reason) {
    if (!isAlive) return;
    isAlive = false;
    terminateWorker();
    const error = new UserError(
      hasResponded
        ? WORKER_STOPPED_MESSAGE
        : `The engine could not start${reason ? ` (${reason})` : ''}. Reload the page, or try a newer browser.`,
    );
    for (const reject of pendingRejects) reject(error);
    onFailure(error);
  }

  startWorker(0);

  /** @type {(name: keyof Api, args: unknown[]) => Promise<unknown>} */
  return (name, args) =>
    new Promise((resolve, reject) => {
      pendingRejects.add(reject);
      ready
        .then(() => api[name](...args))
        // After a trap, the WebAssembly memory may be corrupt.
        .then(resolve, (error) =>
          error.name === 'RuntimeError' ? handleFailure(error.message) : reject(error),
        )
        .finally(() => pendingRejects.delete(reject));
    });
}
