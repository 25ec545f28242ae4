// The gain to expect from more cores than this machine has, from the parts of a one-thread sweep.
import { getRow } from '../../web/src/engine/core.js';
import { createRun } from '../../web/src/engine/models/chain.js';
import { MODEL_ADAPTERS } from '../../web/src/engine/models/index.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { createDataset, readPaperSizedRows, createSplicedRows } from './inputs.js';
import { printTable } from './table.js';

const SWEEPS = 130;
const WARM_SWEEP = 30;
const THINNING = 10;

/** The time of a plain sweep, and a sweep's share of what every tenth one adds. */
function timeSweeps(corpus, overrides) {
  const settings = parseSettings({ unit: 'review', ...overrides, threads: 1 });
  const { sampler } = MODEL_ADAPTERS[settings.model].createSampler(corpus, settings);
  const [plain, tenth] = [[], []];
  for (let run = createRun(SWEEPS / 2); run.sweepCount < SWEEPS;) {
    const start = performance.now();
    run = sampler.advanceRun(run, 1);
    const times = run.sweepCount % THINNING === 0 ? tenth : plain;
    if (run.sweepCount > WARM_SWEEP) times.push(performance.now() - start);
  }
  const loads = sampler.countBlockTokens();
  sampler.delete();
  const sweep = Math.min(...plain);
  return { sweep, serial: (Math.min(...tenth) - sweep) / THINNING, loads };
}

/** Hands each round's blocks to the first free core, which is much as the sampler does. */
function simulateSweepTime({ tokens, classes, serial, loads }, cores) {
  const perToken = tokens / loads.values.reduce((sum, load) => sum + load);
  let total = serial;
  for (let round = 0; round < loads.rowCount; round++) {
    const busy = Array(cores).fill(0);
    busy[0] = classes / loads.rowCount;
    for (let task = 0; task < loads.columnCount; task++) {
      const core = task === 0 ? 0 : busy.indexOf(Math.min(...busy));
      busy[core] += perToken * getRow(loads, round)[(round + task) % loads.columnCount];
    }
    total += Math.max(...busy);
  }
  return total;
}

export async function benchmarkScaling() {
  const cases = [
    ['7,300 hotels', readPaperSizedRows, [10, 110]],
    ['60,000 hotels', () => createSplicedRows('long', 60_000), [10]],
  ];
  const rows = [];
  for (const [name, read, topicCounts] of cases) {
    const { corpus } = await createDataset(read());
    for (const topics of topicCounts) {
      const tokens = timeSweeps(corpus, { topics, model: 'lda' }).sweep;
      const { sweep, serial, loads } = timeSweeps(corpus, { topics });
      const parts = { tokens, classes: Math.max(0, sweep - tokens), serial, loads };
      const whole = simulateSweepTime(parts, 1);
      const formatPercent = (share) => `${(100 * share).toFixed(0)}%`;
      const imbalance =
        simulateSweepTime({ ...parts, classes: 0, serial: 0 }, loads.columnCount) / tokens;
      rows.push({
        Reviews: name,
        K: topics,
        Grid: `${loads.columnCount} × ${loads.columnCount}`,
        Serial: formatPercent(serial / whole),
        Classes: formatPercent(parts.classes / whole),
        'Largest block over the mean': (imbalance * loads.columnCount).toFixed(2),
        ...Object.fromEntries(
          [2, 8, 16].map((cores) => [
            `${cores} cores`,
            (whole / simulateSweepTime(parts, cores)).toFixed(1),
          ]),
        ),
      });
    }
  }
  printTable('Expected gain, were memory no limit', rows);
}
