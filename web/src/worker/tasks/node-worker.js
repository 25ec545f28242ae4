import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { serveTasks } from './serve.js';

if (parentPort) serveTasks(nodeEndpoint(parentPort));
