import createCore from '#core';
import { UserError } from '../shared/errors.js';

/**
 * The C++ core. Ready once `loadCore` has resolved.
 * @type {import('#core').MainModule}
 */
export let core;

/** @type {Promise<unknown> | undefined} */
let corePromise;

export async function loadCore() {
  await (corePromise ??= createCore().then((module) => (core = module)));
}

/** @type {{module: import('#core-threads').MainModule, threadCount: number} | undefined} */
let threadedCore;

/**
 * Registers the shared-memory build of the sampler, and the size of its thread pool.
 * @param {import('#core-threads').MainModule} module
 * @param {number} threadCount
 */
export function setThreadedCore(module, threadCount) {
  threadedCore = { module, threadCount };
}

/** Terminates the threads, which frees their memory. Returns false if there were none. */
export function terminateThreadedCore() {
  if (!threadedCore) return false;
  threadedCore.module.PThread.terminateAllThreads();
  threadedCore = undefined;
  return true;
}

/**
 * Selects the single-threaded or the threaded `Chain`, and its thread count.
 * @param {number | null} requestedThreadCount null for all threads
 */
export function selectChainBuild(requestedThreadCount) {
  if (!threadedCore || requestedThreadCount === 1) return { Chain: core.Chain, threadCount: 1 };
  return {
    Chain: threadedCore.module.Chain,
    threadCount: Math.min(requestedThreadCount ?? Infinity, threadedCore.threadCount),
  };
}

/** An allocation failed. It inherits the name 'UserError', which identifies it across threads. */
export class OutOfMemoryError extends UserError {
  constructor() {
    super(
      'There is not enough memory for this. Try fewer topics or a smaller file, or close other tabs.',
    );
  }
}

const OUT_OF_MEMORY_TYPES = ['std::bad_alloc', 'std::bad_array_new_length', 'std::length_error'];

/**
 * Classifies a thrown value. Invalid input becomes a UserError and a failed allocation an
 * OutOfMemoryError. Any other C++ exception is a bug, and becomes a plain Error that names its
 * type.
 * @param {unknown} error
 * @returns {Error}
 */
export function translateError(error) {
  if (error instanceof RangeError && /allocat|memory/i.test(error.message)) {
    return new OutOfMemoryError();
  }
  if (error instanceof Error) return error;

  const exception = consumeCppException(error);
  if (!exception) return new Error(String(error));
  const { type, message } = exception;
  if (type === 'tsam::InputError') return new UserError(message);
  if (OUT_OF_MEMORY_TYPES.includes(type)) return new OutOfMemoryError();
  return new Error(`The core threw ${type}: ${message}`);
}

/**
 * Reads the type and message of a C++ exception, which reaches JavaScript as an opaque handle, and
 * frees it. Returns null for any other value.
 * @param {unknown} error
 */
function consumeCppException(error) {
  for (const module of [core, threadedCore?.module]) {
    const helpers = /** @type {ExceptionHelpers} */ (/** @type {unknown} */ (module));
    try {
      const [type, message] = helpers.getExceptionMessage(error);
      helpers.decrementExceptionRefcount(error);
      return { type, message };
    } catch {
      // A module can read only the exceptions that it threw.
    }
  }
  return null;
}

/**
 * @typedef {object} ExceptionHelpers
 * @property {(error: unknown) => [type: string, message: string]} getExceptionMessage
 * @property {(error: unknown) => void} decrementExceptionRefcount
 */

/**
 * @param {import('#core').Matrix} matrix
 * @param {number} row
 */
export const getRow = ({ columnCount, values }, row) =>
  values.subarray(row * columnCount, (row + 1) * columnCount);

/**
 * @param {import('#core').Matrix} matrix
 * @param {Uint32Array | number[]} rows
 * @returns {import('#core').Matrix}
 */
export function selectRows(matrix, rows) {
  const { columnCount } = matrix;
  const values = new Float32Array(rows.length * columnCount);
  rows.forEach((row, index) => values.set(getRow(matrix, row), index * columnCount));
  return { rowCount: rows.length, columnCount, values };
}

/**
 * @param {import('#core').Texts} texts
 * @param {number} index
 */
export const getRaggedRow = ({ offsets, wordIds }, index) =>
  wordIds.subarray(offsets[index], offsets[index + 1]);

/**
 * Avoids copying the terms into the core for functions that read only the surface tokens.
 * @param {import('#core').Corpus} corpus
 */
export const omitTerms = (corpus) => ({
  ...corpus,
  terms: { offsets: Uint32Array.of(0), wordIds: new Uint32Array(), vocabularySize: 0 },
});
