// The landing page loads only its own assets. The rest is preloaded on the first interaction, so
// that it is ready by the time the user has selected a file.
import { dataset, engine, sharedModel } from '../state/signals.js';
import { prepareOfflineCache } from './offline.jsx';

const INTERACTION_EVENTS = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'dragenter', 'blur'];

export async function preloadOnInteraction() {
  // A visit without any interaction still fills the offline cache for the next.
  addEventListener('pagehide', () => prepareOfflineCache());

  await new Promise((resolve) => {
    for (const eventType of INTERACTION_EVENTS)
      addEventListener(eventType, resolve, { once: true, passive: true });
    for (const source of [dataset, sharedModel])
      source.subscribe((value) => value && resolve(value));
  });
  // Failures are ignored here, and reported when the resource is first used.
  await Promise.allSettled([engine.warmUp(), import('../topics/topics.jsx')]);
  await prepareOfflineCache();
}
