// Runs long tasks in parallel with the engine. Each task gets a new worker, because terminating a
// worker is the only way to interrupt WebAssembly and to release its memory.
import { coreCount, startWorker } from '#worker-host';
import { wrap } from 'comlink';
import pLimit from 'p-limit';
import { UserError } from '../../shared/errors.js';

/** Each worker holds its own copy of the reviews. */
const MAX_WORKER_COUNT = 4;

const WORKER_STOPPED_MESSAGE =
  'A background worker stopped, most likely for lack of memory. Close other tabs or programs, and try again.';

/**
 * The start-up timeout of each attempt. Firefox under Puppeteer sometimes neither starts a worker
 * nor reports an error. The later timeouts allow for a slow network or a busy machine.
 */
const STARTUP_TIMEOUTS_MS = [5_000, 15_000, 60_000];

/** @typedef {typeof import('../../engine/tasks.js').TASKS} Tasks */
/** @typedef {{endpoint: import('comlink').Endpoint, terminate: () => unknown}} WorkerHandle */
/** @typedef {(onError: (error: Error) => void, onExit: () => void) => WorkerHandle} StartWorker */

export const WORKER_COUNT = Math.min(coreCount, MAX_WORKER_COUNT);

const limit = pLimit(WORKER_COUNT);

/** Firefox garbage-collects a worker that nothing references. @type {Set<WorkerHandle>} */
const liveWorkers = new Set();

/**
 * Runs a task as soon as a worker slot is free. Tasks start in the order of the calls.
 * Aborting `signal` stops the task immediately, and rejects with the signal's reason.
 * @template {keyof Tasks} Name
 * @param {Name} name
 * @param {Parameters<Tasks[Name]>[0]} input
 * @param {{signal?: AbortSignal, onProgress?: Parameters<Tasks[Name]>[1], skipsQueue?: boolean}} [options]
 *   `skipsQueue` starts it at once, for a task that must not wait for background work
 * @returns {Promise<Awaited<ReturnType<Tasks[Name]>>>}
 */
export async function runTask(name, input, { signal, onProgress, skipsQueue } = {}) {
  signal?.throwIfAborted();
  /** @type {(error: unknown) => void} */
  let fail = () => {};
  /** Rejects on an abort, or on an uncaught error in the worker. @type {Promise<never>} */
  const failure = new Promise((_, reject) => (fail = reject));
  const onAbort = () => fail(signal?.reason);

  async function runWithRestarts() {
    for (const timeoutMs of STARTUP_TIMEOUTS_MS) {
      signal?.throwIfAborted();
      const worker = startWorker(fail, () => {
        if (liveWorkers.has(worker)) fail(new UserError(WORKER_STOPPED_MESSAGE));
      });
      liveWorkers.add(worker);
      try {
        /** @type {import('comlink').Remote<(name: string, input: unknown) => any>} */
        const remote = wrap(worker.endpoint);
        if (!(await waitForStartup(remote, timeoutMs, failure))) continue;
        worker.endpoint.addEventListener('message', (event) => {
          const { data } = /** @type {MessageEvent} */ (event);
          if ('progress' in data && !signal?.aborted) onProgress?.(data.progress);
        });
        return await Promise.race([failure, remote(name, input).catch(rethrowWithClass)]);
      } finally {
        liveWorkers.delete(worker);
        worker.terminate();
      }
    }
    throw new UserError(
      `A background worker did not start in ${STARTUP_TIMEOUTS_MS.length} attempts. Close other tabs or programs, and try again.`,
    );
  }

  signal?.addEventListener('abort', onAbort);
  try {
    return await Promise.race([failure, skipsQueue ? runWithRestarts() : limit(runWithRestarts)]);
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}

/**
 * Resolves to whether the worker responded within `timeoutMs`. Comlink turns any property read into
 * a round trip, which completes once the worker's script has run.
 * @param {{name: unknown}} remote
 * @param {number} timeoutMs
 * @param {Promise<never>} failure
 * @returns {Promise<boolean>}
 */
async function waitForStartup(remote, timeoutMs, failure) {
  let timer;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, timeoutMs, false)));
  try {
    return await Promise.race([failure, timeout, Promise.resolve(remote.name).then(() => true)]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Comlink transfers an error's name and message, but not its class.
 * @param {Error} error
 * @returns {never}
 */
function rethrowWithClass(error) {
  throw error.name === 'UserError' ? new UserError(error.message) : error;
}
