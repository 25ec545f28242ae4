// Usage: npm run bench [-- PART ...]. With no part, all of them. Keep the machine quiet.
import { cpus } from 'node:os';
import { hasRealData, getRealDataPath } from '../real-data.js';
import { benchmarkIsnRoutes, benchmarkIsnRunLength, benchmarkIsnTable } from './isn.js';
import { benchmarkForecast } from './forecast.js';
import { benchmarkPaperForecasts, benchmarkPaperTopics } from './paper.js';
import { benchmarkBlocks, benchmarkRunLength } from './quality.js';
import { benchmarkIsnSweeps, benchmarkReading, benchmarkSweeps } from './sweeps.js';
import { benchmarkMillion, benchmarkStages } from './stages.js';
import { benchmarkScaling } from './scaling.js';
import { benchmarkThreads } from './threads.js';
import { benchmarkViews } from './views.js';
import { benchmarkWaits } from './waits.js';

const PARTS = {
  forecast: benchmarkForecast,
  sweeps: benchmarkSweeps,
  reading: benchmarkReading,
  threads: benchmarkThreads,
  scaling: benchmarkScaling,
  'run-length': benchmarkRunLength,
  blocks: benchmarkBlocks,
  'paper-forecasts': benchmarkPaperForecasts,
  'paper-topics': benchmarkPaperTopics,
  'isn-sweeps': benchmarkIsnSweeps,
  'isn-table': benchmarkIsnTable,
  'isn-routes': benchmarkIsnRoutes,
  'isn-run-length': benchmarkIsnRunLength,
  views: benchmarkViews,
  waits: benchmarkWaits,
  stages: () => benchmarkStages([500, 7300]),
  'large-stages': () => benchmarkStages([20_000, 200_000]),
  million: benchmarkMillion,
};

const requestedParts = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = requestedParts.find((name) => !PARTS[name]);
if (unknown) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}, not ${unknown}.`);
if (!hasRealData)
  throw new Error(`The benchmarks need the real review sets in ${getRealDataPath('.')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of requestedParts) await PARTS[name]();
