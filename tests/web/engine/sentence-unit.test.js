import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { readCategories } from '../../../web/src/engine/categories.js';
import { loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { fitModel, getResumeSettings, runToCompletion } from '../../../web/src/engine/fit.js';
import { annotatePassages, getPassageText } from '../../../web/src/engine/mentions.js';
import { encodeReviews } from '../../../web/src/engine/predict.js';
import { getTopics } from '../../../web/src/engine/topics.js';
import { buildMentionRows } from '../../../web/src/export/mentions.js';
import { generateSample } from '../../../web/src/sample/index.js';
import { PLANTED_TOPICS } from '../../../web/src/sample/topics.js';
import { parseLinkFragment, serializeLinkFragment } from '../../../web/src/shared/link-fragment.js';
import { parseSettings } from '../../../web/src/shared/settings.js';

const toSource = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
const loadDataset = (source) =>
  prepareDataset({ source, importOptions: {}, settings: parseSettings() });
const fit = (dataset, overrides) => runToCompletion(fitModel(dataset, parseSettings(overrides)));

let analysis;
beforeAll(async () => {
  await loadCore();
  analysis = fit(await loadDataset(generateSample()));
});

test('every planted topic of the sample has a topic, named by a word or two', () => {
  const topics = getTopics(analysis);
  expect(topics.length).toBeLessThanOrEqual(20);
  for (const { name } of topics) expect(name).toMatch(/^\p{Lu}[^\s,]*( [^\s,]+)?$/u);
  for (const { name, keywords } of PLANTED_TOPICS) {
    const isFound = topics.some(({ words }) =>
      words.slice(0, 3).some((word) => keywords.includes(word)),
    );
    expect(isFound, name).toBe(true);
  }
});

test('the ratings do not affect what a review mentions', () => {
  const { dataset } = analysis;
  const { ratings } = dataset.corpus;
  const corpus = {
    ...dataset.corpus,
    ratings: { ...ratings, scores: ratings.scores.toReversed() },
  };
  const shuffled = fit({ ...dataset, corpus });
  expect(shuffled.predictor.fittedModel.aspects).toEqual(analysis.predictor.fittedModel.aspects);
  expect(shuffled.passageTopics).toEqual(analysis.passageTopics);
  expect(shuffled.predictor.fittedModel.model.topicRatings).not.toEqual(
    analysis.predictor.fittedModel.model.topicRatings,
  );
});

test('a new file gets the mentions that the same reviews got in the fit', async () => {
  const { predictor, dataset, passages, passageTopics } = analysis;
  const reviews = await encodeReviews(predictor, dataset.reviews);
  expect(annotatePassages(predictor, reviews)).toEqual({ passages, passageTopics });
});

test('a longer run equals one that was that long from the start', () => {
  const settings = getResumeSettings(analysis, { sweeps: 220 });
  const resumed = runToCompletion(fitModel(analysis.dataset, settings, analysis));
  expect(resumed.predictor.fittedModel).toEqual(
    fit(analysis.dataset, settings).predictor.fittedModel,
  );
});

test('a sentence is cut at "but", and each mention is a substring of its cell', async () => {
  const rows = Array.from({ length: 40 }, (_, row) => ({
    title: `😀 Bed ${row}!`,
    text: `Row ${row} 😀. The bed was soft, but the shower was cold (${row}%).`,
  }));
  const dataset = await loadDataset(toSource('reviews.csv', Papa.unparse(rows)));
  const table = 'Name;Keywords\nSleep;beds\nWater;"cold shower, shower"\n';
  const categories = await readCategories(toSource('categories.csv', table), dataset);
  const fitted = fit(dataset, { categories });
  const texts = [0, 1, 2, 3].map((passage) => getPassageText(fitted, 0, passage).text);
  expect(texts.slice(2)).toEqual(['The bed was soft', 'but the shower was cold (0%).']);

  const [, ...mentions] = buildMentionRows(fitted);
  for (const [row, , column, start, , , , , text] of mentions) {
    expect([...rows[row - 2][column]].slice(start).join('').startsWith(text)).toBe(true);
  }
  const firstNames = mentions
    .filter(([row]) => row === 2)
    .map((cells) => `${cells[5]}: ${cells[8]}`);
  expect(firstNames).toContain('Sleep: The bed was soft');
  expect(firstNames).toContain('Water: but the shower was cold (0%).');
});

test('categories are refused by a model of whole reviews', () => {
  const categories = [{ name: 'Sleep', keywords: [] }];
  expect(() => fit(analysis.dataset, { unit: 'review', categories })).toThrow(/unit "sentence"/);
});

test('a link states its unit, and one without means the whole review', () => {
  const link = parseLinkFragment('sample&fit');
  expect(link.settings.unit).toBe('review');
  expect(serializeLinkFragment({ ...link, settings: parseSettings() })).toContain('unit=sentence');
  expect(parseLinkFragment('view=learn').settings.unit).toBe('sentence');
});
