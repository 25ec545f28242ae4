// The shipped WebAssembly against MALLET, on the same tokens, in one run.
import { runToCompletion, runSampler } from '../../web/src/engine/fit.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { getRealDataPath } from '../real-data.js';
import { timeCommand } from './command.js';
import { createDataset, readPaperSizedRows, readRows } from './inputs.js';
import { importTexts, importTokens, trainLda } from './mallet.js';
import { mean, printTable } from './table.js';

const SWEEPS = 200;
/** Both sides' compilers are still at work before this sweep, so it is where the clock starts. */
const WARM_SWEEP = 40;
const WINDOW_COUNT = 4;
const SEEDS = [1, 2, 3];

/** Our trace in the form of MALLET's. */
function traceSampler(corpus, overrides) {
  const times = [{ sweep: 0, seconds: 0 }];
  const settings = parseSettings({ unit: 'review', ...overrides, threads: 1 });
  const { run } = runToCompletion(runSampler(corpus, settings), ({ run, elapsedSeconds }) =>
    times.push({ sweep: run.sweepCount, seconds: elapsedSeconds }),
  );
  const interpolateSeconds = (sweep) => {
    const next = times.findIndex((time) => time.sweep >= sweep);
    const [a, b] = times.slice(next - 1);
    return a.seconds + ((b.seconds - a.seconds) * (sweep - a.sweep)) / (b.sweep - a.sweep);
  };
  return Array.from(run.traceSweeps, (sweep, index) => ({
    sweep,
    seconds: interpolateSeconds(sweep),
    logJoint: run.logJoints[index] / corpus.terms.wordIds.length,
  })).slice(1);
}

/** Each side's fastest window, since other load on the machine can only slow a window down. */
function measureSecondsPerSweep(traces) {
  const windowRates = traces.flatMap((trace) => {
    const warm = trace.filter(({ sweep }) => sweep >= WARM_SWEEP);
    const points = Math.floor(warm.length / WINDOW_COUNT);
    return warm
      .slice(points)
      .map((end, i) => (end.seconds - warm[i].seconds) / (end.sweep - warm[i].sweep));
  });
  return Math.min(...windowRates);
}

/** The sweep at which the mean of several traces first reaches a log joint, by interpolation. */
function countSweepsToReach(traces, targetLogJoint) {
  const points = traces[0].map(({ sweep }, i) => [sweep, mean(traces.map((t) => t[i].logJoint))]);
  const next = points.findIndex(([, logJoint]) => logJoint >= targetLogJoint);
  if (next <= 0) return NaN;
  const [[from, low], [to, high]] = points.slice(next - 1);
  return from + ((to - from) * (targetLogJoint - low)) / (high - low);
}

export async function benchmarkSweeps() {
  const cases = [
    ['Hotels', readPaperSizedRows(), [5, 10, 15, 20, 50, 110]],
    ['Japanese, short', readRows('ja_rakuten_travel.csv'), [10]],
    ['Restaurants, very short', readRows('opentable_cebab.csv'), [10]],
  ];
  const speed = [];
  const mixing = [];
  for (const [name, rows, topicCounts] of cases) {
    const { corpus } = await createDataset(rows);
    const tokens = corpus.terms.wordIds.length;
    const file = importTokens(corpus.terms);
    for (const topics of topicCounts) {
      const { alpha, beta } = parseSettings();
      const settings = { topics, alpha, beta, sweeps: tokens < 100_000 ? 10 * SWEEPS : SWEEPS };
      const [mallet, tsam, lda] = [[], [], []];
      for (const seed of SEEDS) {
        mallet.push((await trainLda(file, { ...settings, seed })).trace);
        tsam.push(traceSampler(corpus, { ...settings, seed }));
        lda.push(traceSampler(corpus, { ...settings, seed, model: 'lda' }));
      }
      const [theirs, ours, oursLda] = [mallet, tsam, lda].map(measureSecondsPerSweep);
      const formatNanoseconds = (seconds) => ((seconds * 1e9) / tokens).toFixed(1);
      const labels = { Reviews: name, K: topics };
      speed.push({
        ...labels,
        Tokens: tokens.toLocaleString('en'),
        'MALLET, ns a token': formatNanoseconds(theirs),
        'TSAM, ns a token': formatNanoseconds(ours),
        'Times MALLET': (theirs / ours).toFixed(2),
        'As LDA': (theirs / oursLda).toFixed(1),
      });

      const getFinalLogJoint = (traces) => mean(traces.map((trace) => trace.at(-1).logJoint));
      const targetLogJoint = mean(
        mallet.map((trace) => trace.find(({ sweep }) => sweep === 50).logJoint),
      );
      const sweepsNeeded = countSweepsToReach(lda, targetLogJoint);
      mixing.push({
        ...labels,
        Sweeps: settings.sweeps,
        "MALLET's log joint": getFinalLogJoint(mallet).toFixed(3),
        Ours: getFinalLogJoint(lda).toFixed(3),
        "Our sweeps to match MALLET's 50": sweepsNeeded.toFixed(0),
        'Times sooner': ((50 * theirs) / (sweepsNeeded * oursLda)).toFixed(1),
      });
    }
  }
  printTable('A whole sweep on one thread', speed);
  printTable('LDA: log joint for each token, mean of three seeds', mixing);
}

/** ISN's sweep on the tokens as written, with its density and averaging every tenth sweep. */
export async function benchmarkIsnSweeps() {
  const rows = [];
  for (const name of ['amazon_dvd.csv', 'ja_rakuten_travel.csv']) {
    const { corpus } = await createDataset(readRows(name));
    const file = importTokens(corpus.surfaceTokens);
    const settings = { topics: 24, alpha: 0.1, beta: 0.05, sweeps: SWEEPS };
    const traces = { MALLET: [], standard: [], paper: [] };
    for (const seed of SEEDS) {
      traces.MALLET.push((await trainLda(file, { ...settings, seed })).trace);
      for (const isnPreset of ['standard', 'paper']) {
        traces[isnPreset].push(
          traceSampler(corpus, { ...settings, seed, model: 'isn', isnPreset }),
        );
      }
    }
    const tokens = corpus.surfaceTokens.wordIds.length;
    const times = Object.entries(traces).map(([sampler, each]) => [
      sampler,
      ((measureSecondsPerSweep(each) * 1e9) / tokens).toFixed(0),
    ]);
    rows.push({ Reviews: name, Tokens: tokens.toLocaleString('en'), ...Object.fromEntries(times) });
  }
  printTable('ISN at K = 24, ns a token', rows);
}

export async function benchmarkReading() {
  const name = 'tripadvisor_hotels.csv';
  const texts = readRows(name).map(({ text }) => text);
  const pairs = Array.from({ length: 5 }, () => [
    importTexts(texts).seconds,
    timeCommand(['inspect', getRealDataPath(name)]).seconds,
  ]);
  const [theirs, ours] = [0, 1].map((side) => Math.min(...pairs.map((pair) => pair[side])));
  printTable('Reading and tokenising 20 MB, as whole commands', [
    {
      "MALLET's import-file": `${theirs.toFixed(2)} s`,
      'tsam inspect': `${ours.toFixed(2)} s`,
      'Times MALLET': (theirs / ours).toFixed(1),
    },
  ]);
}
