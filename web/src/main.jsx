import './views/styles/tokens.css';
import './views/styles/elements.css';
import './views/styles/patterns.css';
import { render } from 'preact';
import { startServiceWorker } from './platform/offline.js';
import { describeMissingFeature } from './platform/browser-support.js';
import { App } from './views/shell/app.jsx';
import { startAutosave } from './views/persistence/autosave.js';
import { hasIncomingLink, startUrlSync } from './views/link/url-sync.js';
import { preloadOnInteraction } from './views/shell/preload.js';

/** @param {string} id */
const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

async function startApp() {
  const supportError = await describeMissingFeature();
  if (supportError) {
    getElement('startup-error-reason').textContent = supportError;
    getElement('startup-error').style.animationDelay = '0s';
    return;
  }
  getElement('startup-error').remove();

  await startServiceWorker();
  render(<App />, getElement('app'));
  preloadOnInteraction();
  await startAutosave({ hasLink: hasIncomingLink() });
  startUrlSync();
}

startApp();
