import { expose } from 'comlink';
import { loadCore } from '../engine/core.js';
import { holdLivenessLock } from '../platform/worker-liveness.js';
import { createApi } from './api.js';
import { Session } from './session.js';

// Status updates share the responses' channel, so they arrive before the call returns.
expose(createApi(new Session((status) => postMessage({ status }))));

loadCore().catch(reportError);

// Emscripten rethrows the plain Event of a thread whose script failed to load. A fit can run
// without that thread.
addEventListener('error', (event) => {
  if (event.error?.constructor === Event) event.preventDefault();
});

holdLivenessLock();

// Cancels the client's start-up timeout.
postMessage({ isReady: true });
