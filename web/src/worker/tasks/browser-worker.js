import { holdLivenessLock } from '../../platform/worker-liveness.js';
import { serveTasks } from './serve.js';

holdLivenessLock();
serveTasks(/** @type {import('comlink').Endpoint} */ (globalThis));
