import { availableParallelism } from 'node:os';
import { runToCompletion, runSampler } from '../../web/src/engine/fit.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { startThreads } from '../../web/src/engine/threads.js';
import { createDataset, readPaperSizedRows, readRows } from './inputs.js';
import { printTable } from './table.js';

export async function benchmarkThreads() {
  const cores = availableParallelism();
  const cases = [
    ['Airline', readRows('british_airways.csv'), [10]],
    ['7,300 hotels', readPaperSizedRows(), [10, 20, 110]],
    ['20,560 hotels', readRows('tripadvisor_hotels.csv'), [10]],
  ];
  const rows = [];
  for (const [name, reviews, topicCounts] of cases) {
    const { corpus } = await createDataset(reviews);
    await startThreads(corpus, parseSettings());
    for (const topics of topicCounts) {
      const timeFit = (count) =>
        runToCompletion(
          runSampler(
            corpus,
            parseSettings({ unit: 'review', topics, sweeps: 200, threads: count }),
          ),
        ).seconds;
      const pairs = Array.from({ length: 5 }, () => [timeFit(1), timeFit(cores)]);
      const [one, all] = [0, 1].map((side) => Math.min(...pairs.map((pair) => pair[side])));
      rows.push({
        Reviews: name,
        K: topics,
        'One thread': `${one.toFixed(2)} s`,
        [`${cores} threads`]: `${all.toFixed(2)} s`,
        Gain: (one / all).toFixed(2),
      });
    }
  }
  printTable('200 sweeps, best of five', rows);
}
