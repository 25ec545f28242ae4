import { spawnWorker } from '../spawn.js';
import { watchWorkerExit } from '../worker-liveness.js';
import script from '../../worker/tasks/browser-worker.js?worker&url';

export const coreCount = navigator.hardwareConcurrency;

/** @type {import('./pool.js').StartWorker} */
export function startWorker(onError, onExit) {
  const worker = spawnWorker(script);
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onError(new Error(event.message ?? 'A worker could not start.'));
  });
  watchWorkerExit(worker, onExit);
  return { endpoint: worker, terminate: () => worker.terminate() };
}
