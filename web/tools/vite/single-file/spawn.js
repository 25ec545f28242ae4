/**
 * Stands in for src/platform/spawn.js. The worker starts from a blob, so it inherits the page's policy.
 * @param {new () => Worker} Inlined what Vite gives for `?worker&inline`
 */
export function spawnWorker(Inlined) {
  const worker = new Inlined();
  worker.addEventListener('message', readForWorker);
  return worker;
}

/** Answers blob-reading.js. @param {MessageEvent<{blobToRead?: Blob}>} event */
function readForWorker({ data: { blobToRead }, ports: [port] }) {
  blobToRead?.arrayBuffer().then(
    (bytes) => port.postMessage(bytes, [bytes]),
    (error) => port.postMessage(error),
  );
}
