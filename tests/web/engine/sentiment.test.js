import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { getDuplicateGroupIds } from '../../../web/src/engine/duplicates.js';
import { annotatePassages } from '../../../web/src/engine/mentions.js';
import { encodeReviews } from '../../../web/src/engine/predict.js';
import { getNoSentimentReason, scorePassages } from '../../../web/src/engine/sentiment.js';
import { readProject, writeModel, writeProject } from '../../../web/src/project/project.js';
import { createSharedModel } from '../../../web/src/project/shared-model.js';
import { generateSample } from '../../../web/src/sample/index.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { fitModel, runToCompletion } from '../../../web/src/engine/fit.js';

await loadCore();

const settings = parseSettings({ sweeps: 10, topics: 3 });
const sample = Papa.parse(new TextDecoder().decode(generateSample().bytes), { header: true }).data;
const rows = sample.slice(0, 600).map(({ Review, Overall }) => ({ Review, Overall }));

async function fitRows(records) {
  const source = { name: 'reviews.csv', bytes: new TextEncoder().encode(Papa.unparse(records)) };
  const dataset = await prepareDataset({ source, importOptions: {}, settings });
  return runToCompletion(fitModel(dataset, settings));
}

async function reopen(chunks) {
  const parts = await Array.fromAsync(chunks, (chunk) => chunk.slice());
  return readProject(new Blob(parts), { name: 'saved.tsam' });
}

test('a project keeps its sentiment, and its shared model scores new passages', async () => {
  const analysis = await fitRows(rows);
  expect(getNoSentimentReason(analysis)).toBeNull();
  const project = await reopen(writeProject(analysis));
  expect(project.passageSentiments).toEqual(analysis.passageSentiments);
  expect(project.predictor.sentimentModel).toEqual(analysis.predictor.sentimentModel);

  const { predictor } = await reopen(writeModel((await createSharedModel(analysis)).model));
  expect(Math.min(...predictor.sentimentModel.documentFrequencies)).toBe(5);
  const reviews = await encodeReviews(predictor, {
    texts: ['The staff were friendly and helpful, but the room was dirty and noisy.'],
    scores: Int16Array.of(-1),
  });
  const sentiments = scorePassages(
    predictor,
    reviews,
    annotatePassages(predictor, reviews).passages,
  );
  expect(Array.from(sentiments, Math.sign)).toEqual([1, -1]);
});

test.for([
  [/no rating column/, rows.map(({ Review }) => ({ Review }))],
  [/at least 30 different texts with a rating in Overall, and the file has 20/, rows.slice(0, 20)],
  [
    /do not predict their ratings in Overall/,
    rows.map(({ Review }, i) => ({ Review, Overall: rows.at(-1 - i).Overall })),
  ],
])('a file without sentiment states the reason %s', async ([reason, records]) => {
  const analysis = await fitRows(records);
  expect(analysis.passageSentiments).toBeNull();
  expect(analysis.predictor.sentimentModel).toBeNull();
  expect(getNoSentimentReason(analysis)).toMatch(reason);
});

test('copies with other punctuation or with "Read more" are duplicates', async () => {
  const texts = ['Lovely', 'Dirty room', 'Rude staff', 'Far too noisy'];
  const copies = [...texts.map((text) => `${text}... Read more`), 'DIRTY! Room?'];
  const records = [...[...texts, ...copies].map((Review) => ({ Review, Overall: 3 })), ...rows];
  const groupIds = getDuplicateGroupIds((await fitRows(records)).dataset);
  expect([...groupIds.subarray(0, 9)]).toEqual([0, 1, 2, 3, 0, 1, 2, 3, 1]);
});
