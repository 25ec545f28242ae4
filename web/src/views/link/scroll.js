// The browser restores a scroll position before a view has its data, so the page does it instead.

/** How long a restored position waits for the view to grow to it. */
const RESTORE_TIMEOUT_MS = 2000;
const SAVE_DELAY_MS = 150;

let frameId = 0;
let saveTimer = 0;

/** @param {() => void} save called when the user has stopped scrolling */
export function trackScroll(save) {
  history.scrollRestoration = 'manual';
  addEventListener('scroll', () => {
    clearTimeout(saveTimer);
    if (!frameId) saveTimer = window.setTimeout(save, SAVE_DELAY_MS);
  });
}

/** Cancels the pending save and restoration, which belong to the history entry being left. */
export function cancelScrollTasks() {
  clearTimeout(saveTimer);
  cancelAnimationFrame(frameId);
  frameId = 0;
}

/** @param {number} top */
export function restoreScroll(top) {
  const deadline = performance.now() + RESTORE_TIMEOUT_MS;
  function scrollToTop() {
    scrollTo(0, top);
    const isPending = Math.abs(scrollY - top) > 1 && performance.now() < deadline;
    frameId = isPending ? requestAnimationFrame(scrollToTop) : 0;
  }
  cancelScrollTasks();
  frameId = requestAnimationFrame(scrollToTop);
}
