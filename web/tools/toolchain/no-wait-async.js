// An Emscripten library. A pending Atomics.waitAsync would keep the module's memory alive for good.
// Without it, threads are woken by messages, as in browsers that lack it.
Reflect.get(
  globalThis,
  'addToLibrary',
)({
  // eslint-disable-next-line no-unused-vars -- Emscripten rewrites the parameter
  _emscripten_thread_mailbox_await: (/** @type {number} */ thread) => {},
});
