// No event reports that a worker was killed, but a Web Lock that it held is released.

/** Runs in a worker: holds a lock for its lifetime, and posts the lock's name to its parent. */
export function holdLivenessLock() {
  const lock = `tsam:worker:${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
}

/**
 * Calls `onExit` once a worker that called `holdLivenessLock` has ended, for whatever reason.
 * @param {Worker} worker
 * @param {() => void} onExit
 */
export function watchWorkerExit(worker, onExit) {
  worker.addEventListener('message', ({ data }) => {
    if (data.lock) navigator.locks.request(data.lock, () => onExit());
  });
}
