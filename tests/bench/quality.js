// What the shortcuts cost: the length of the default run, and blocks. No clock is involved.
import { readdirSync } from 'node:fs';
import { core } from '../../web/src/engine/core.js';
import { runToCompletion, fitModel } from '../../web/src/engine/fit.js';
import { encodeReviews } from '../../web/src/engine/predict.js';
import { parseSettings } from '../../web/src/shared/settings.js';
import { getRealDataPath } from '../real-data.js';
import { createDataset, readPaperSizedRows, readRows } from './inputs.js';
import { mean, printTable } from './table.js';

/** Fits to four rows in five, and scores the fifth's words. */
async function createHeldOutFitter(rows) {
  const dataset = await createDataset(rows.filter((_, index) => index % 5 !== 0));
  const texts = rows
    .filter((_, index) => index % 5 === 0)
    .map((row) => dataset.layout.text.map((column) => row[column]).join('\n'));
  return async (settings) => {
    const { predictor } = runToCompletion(
      fitModel(dataset, parseSettings({ unit: 'review', ...settings })),
    );
    const { corpus } = await encodeReviews(predictor, { texts, scores: new Int16Array() });
    const { model } = predictor.fittedModel;
    return {
      model,
      heldOut: core.evaluateDocumentCompletion(model, corpus.terms).logLikelihoodPerWord,
    };
  };
}

export async function benchmarkRunLength() {
  const rows = [];
  for (const name of readdirSync(getRealDataPath('.')).filter((file) => file.endsWith('.csv'))) {
    const fitAndScore = await createHeldOutFitter(readRows(name));
    const defaultRun = (await fitAndScore({})).heldOut;
    const longRun = (await fitAndScore({ sweeps: 3000 })).heldOut;
    rows.push({
      Set: name,
      Default: defaultRun.toFixed(4),
      '3,000 sweeps': longRun.toFixed(4),
      Shortfall: `${((defaultRun / longRun - 1) * 100).toFixed(2)}%`,
    });
  }
  printTable('Held-out log likelihood for each word', rows);
}

/** Sorted, so that the topics' numbers do not matter. */
const computeSortedDistance = (a, b) =>
  mean(a.toSorted().map((value, i) => Math.abs(value - b.toSorted()[i])));
const getOverallRatings = ({ topicRatings: { columnCount, values } }) =>
  values.filter((_, index) => index % columnCount === 0);

const DISTANCES = {
  'Held-out log likelihood': (a, b) => Math.abs(a.heldOut - b.heldOut),
  'ψ of the overall rating': (a, b) =>
    computeSortedDistance(getOverallRatings(a.model), getOverallRatings(b.model)),
  'Topic shares': (a, b) => computeSortedDistance(a.model.topicShares, b.model.topicShares),
};

/** The mean of several fits, in the form that GAPS compares. */
function averageFits(fits) {
  const averageSorted = (read) =>
    read(fits[0]).map((_, i) => mean(fits.map((f) => read(f).toSorted()[i])));
  return {
    heldOut: mean(fits.map(({ heldOut }) => heldOut)),
    model: {
      topicRatings: {
        columnCount: 1,
        values: averageSorted(({ model }) => getOverallRatings(model)),
      },
      topicShares: averageSorted(({ model }) => model.topicShares),
    },
  };
}

export async function benchmarkBlocks() {
  const rows = [];
  const sets = { Airline: readRows('british_airways.csv'), Hotels: readPaperSizedRows() };
  for (const [name, reviews] of Object.entries(sets)) {
    const fitAndScore = await createHeldOutFitter(reviews);
    const exact = [];
    const blocked = [];
    for (let seed = 1; seed <= 24; seed++) {
      exact.push(await fitAndScore({ seed, oneBlock: true }));
      blocked.push(await fitAndScore({ seed }));
    }
    for (const [measure, computeDistance] of Object.entries(DISTANCES)) {
      const betweenSeeds = exact.flatMap((a, i) =>
        exact.slice(0, i).map((b) => computeDistance(a, b)),
      );
      rows.push({
        Set: name,
        Measure: measure,
        'Blocks against one block': computeDistance(
          averageFits(blocked),
          averageFits(exact),
        ).toFixed(4),
        'Seed against seed': mean(betweenSeeds).toFixed(4),
      });
    }
  }
  printTable('What blocks change, over 24 seeds', rows);
}
