/**
 * Chromium leaves up to a gigabyte of unreachable buffers uncollected in a worker, but collects them
 * before it fails an allocation. This allocation exceeds every browser's limit; where it does
 * succeed, its pages are never committed.
 */
export function requestGarbageCollection() {
  try {
    void new ArrayBuffer(2 ** 34);
  } catch {
    // The allocation is expected to fail.
  }
}
