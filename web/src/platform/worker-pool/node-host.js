import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

export const coreCount = availableParallelism();

/** @type {import('./pool.js').StartWorker} */
export function startWorker(onError, onExit) {
  const worker = new Worker(new URL('../../worker/tasks/node-worker.js', import.meta.url));
  worker.on('error', onError);
  worker.on('exit', onExit);
  return { endpoint: nodeEndpoint(worker), terminate: () => worker.terminate() };
}
