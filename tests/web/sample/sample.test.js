import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { fitModel, runToCompletion } from '../../../web/src/engine/fit.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { describeTopics } from '../../../web/src/engine/topics.js';
import { generateSample, PLANTED_TOPICS } from '../../../web/src/sample/index.js';

const { bytes } = generateSample();
const rows = Papa.parse(new TextDecoder().decode(bytes), {
  header: true,
  dynamicTyping: true,
}).data;
const computeColumnMean = (selectedRows, column) => {
  const values = selectedRows.map((row) => row[column]).filter((value) => value !== null);
  return values.reduce((sum, value) => sum + value) / values.length;
};
const findRowsContaining = (word) => rows.filter((row) => row.Review.toLowerCase().includes(word));

test('the sample is deterministic', () => {
  expect(Buffer.compare(generateSample().bytes, bytes)).toBe(0);
});

test('its reviews are distinct, with no unexpanded templates', () => {
  expect(rows).toHaveLength(3000);
  expect(new Set(rows.map((row) => row.Review)).size).toBeGreaterThan(2950);
  expect(rows.filter((row) => /[{}|]| {2}| [.,]/.test(row.Review))).toEqual([]);
});

test.each(PLANTED_TOPICS)(
  'mentions of $name shift the rating by its effect',
  ({ keywords, effects }) => {
    for (const word of keywords) expect(findRowsContaining(word).length, word).toBeGreaterThan(40);
    const [rating, effect] = Object.entries(effects)[0];
    const difference =
      computeColumnMean(findRowsContaining(keywords[0]), rating) - computeColumnMean(rows, rating);
    expect(difference / effect).toBeGreaterThan(0.4);
  },
);

test('it has missing ratings, repeat authors and a rating change after the renovation', () => {
  expect(rows.filter((row) => row.Rooms === null).length / rows.length).toBeCloseTo(0.05, 1);
  expect(new Set(rows.map((row) => row.Author)).size).toBeLessThan(2000);
  const findInnRows = (year) =>
    rows.filter((row) => row.Hotel === 'Foxglove Inn' && row.Date.startsWith(year));
  expect(
    computeColumnMean(findInnRows('2025'), 'Cleanliness') -
      computeColumnMean(findInnRows('2023'), 'Cleanliness'),
  ).toBeGreaterThan(0.5);
});

test('a fit by review recovers the planted topics', async () => {
  await loadCore();
  const settings = parseSettings({ unit: 'review' });
  const dataset = await prepareDataset({ source: generateSample(), importOptions: {}, settings });
  const { fittedModel, vocabulary, layout } = runToCompletion(
    fitModel(dataset, settings),
  ).predictor;
  const topics = describeTopics(fittedModel.model, vocabulary, layout.ratings);
  const recoveredTopics = PLANTED_TOPICS.filter(({ keywords }) =>
    topics.some(({ words }) => keywords.filter((word) => words.includes(word)).length >= 4),
  );
  // A chain may converge to a mode that merges two planted topics.
  expect(recoveredTopics.length).toBeGreaterThanOrEqual(8);
});
