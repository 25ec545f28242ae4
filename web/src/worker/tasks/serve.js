import { expose } from 'comlink';
import { loadCore, translateError } from '../../engine/core.js';
import { TASKS } from '../../engine/tasks.js';

/**
 * Answers the pool from inside a worker.
 * @param {import('comlink').Endpoint} endpoint
 */
export function serveTasks(endpoint) {
  /** @param {unknown} progress */
  const report = (progress) => endpoint.postMessage({ progress });
  /** @type {(name: keyof typeof TASKS, input: never) => Promise<unknown>} */
  const run = async (name, input) => {
    try {
      await loadCore();
      return await TASKS[name](input, report);
    } catch (error) {
      throw translateError(error);
    }
  };
  expose(run, endpoint);
}
