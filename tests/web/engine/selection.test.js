import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { fitModel, runToCompletion } from '../../../web/src/engine/fit.js';
import { getMentions } from '../../../web/src/engine/mentions.js';
import { annotateReviews } from '../../../web/src/engine/reviews/annotated-text.js';
import { getGroupColumns, selectReviews } from '../../../web/src/engine/selection.js';
import { selectQuotes } from '../../../web/src/engine/topic-quotes.js';
import { getTopics } from '../../../web/src/engine/topics.js';
import { generateSample } from '../../../web/src/sample/index.js';
import { parseSelection, serializeSelection } from '../../../web/src/shared/selection-params.js';
import { narrowSelection } from '../../../web/src/shared/selection.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { listConditions } from '../../../web/src/shared/wording/selection.js';

const TOPIC_COUNT = 4;
const FIRST_DAY = Date.parse('2023-01-01') / 86_400_000;

let analysis;
let selectionArbitrary;

beforeAll(async () => {
  await loadCore();
  const lines = new TextDecoder().decode(generateSample().bytes).split('\r\n').slice(0, 501);
  const csv = lines
    .map(
      (line, row) =>
        `${row ? `id${row},${['web', 'Web', 'phone', ''][row % 4]}` : 'Code,Channel'},${line}`,
    )
    .join('\n');
  const settings = parseSettings({ topics: TOPIC_COUNT, sweeps: 40 });
  const source = { name: 'hotels.csv', bytes: new TextEncoder().encode(csv) };
  const dataset = await prepareDataset({ source, importOptions: { group: 'Hotel' }, settings });
  analysis = runToCompletion(fitModel(dataset, settings));

  const getInteger = (min, max) => fc.integer({ min, max });
  const getList = (fields, requiredKeys) =>
    fc.array(fc.record(fields, { requiredKeys }), { minLength: 1, maxLength: 2 });
  const day = getInteger(FIRST_DAY, FIRST_DAY + 1000);
  selectionArbitrary = fc.record(
    {
      ratings: getList({ index: getInteger(0, 1), min: getInteger(1, 3), max: getInteger(3, 5) }),
      groups: getList(
        {
          column: fc.constantFrom(...getGroupColumns(dataset).map(({ column }) => column)),
          ids: fc.subarray([0, 1], { minLength: 1 }),
          isExcluded: fc.boolean(),
        },
        ['column', 'ids'],
      ),
      days: fc.oneof(fc.record({ from: day }), fc.record({ to: day })),
      mentions: getList(
        { topic: getInteger(0, 1), polarity: fc.constantFrom('complaint', 'praise') },
        ['topic'],
      ),
      search: fc.constantFrom('the', '-pool', 'room OR staff', 'OR was', '"the room'),
    },
    { requiredKeys: [] },
  );
});

const select = (selection) => [...selectReviews(analysis, selection)];
const checkProperty = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 200 });

test('every column with few values is a group, after the one with that role', () => {
  const [hotel, channel, ...others] = getGroupColumns(analysis.dataset);
  expect(hotel.ids).toBe(analysis.dataset.reviews.groups.ids);
  expect(channel).toMatchObject({ name: 'Channel', column: 1, names: ['Web', 'phone'] });
  expect([...channel.counts]).toEqual([250, 125]);
  expect(others.map(({ name }) => name)).not.toContain('Code');
});

test('narrowing selects the intersection', async () => {
  await checkProperty(
    selectionArbitrary,
    selectionArbitrary,
    (selection, { search, ...conditions }) => {
      if (search) conditions.search = '"the"';
      const members = new Set(select(conditions));
      expect(select(narrowSelection(selection, conditions))).toEqual(
        select(selection).filter((review) => members.has(review)),
      );
    },
  );
});

test('removing each listed condition leaves all reviews', async () => {
  const names = {
    scales: analysis.dataset.layout.ratings,
    topics: getTopics(analysis),
    groupColumns: getGroupColumns(analysis.dataset),
  };
  await checkProperty(selectionArbitrary, (selection) => {
    for (let conditions; (conditions = listConditions(selection, names)).length > 0;) {
      expect(conditions[0].label).not.toMatch(/undefined|NaN|false/);
      selection = conditions[0].remainder;
    }
    expect(select(selection)).toHaveLength(500);
  });
});

test('a link restores every condition but the search', async () => {
  await checkProperty(selectionArbitrary, (selection) => {
    const restored = parseSelection(serializeSelection(selection));
    expect(select(restored)).toEqual(select({ ...selection, search: undefined }));
  });
  for (const text of ['topic/0', 'topic/x', 'range/1/2', 'from/soon', 'nope/1'])
    expect(parseSelection(text), text).toBeNull();
});

test('passages concatenate to the text, whatever is highlighted', () => {
  const { texts } = analysis.dataset.reviews;
  for (const { review, passages } of annotateReviews(analysis, select({}), {
    search: 'r OR "the"',
  }))
    expect(passages.flatMap(({ prefix, spans }) => [prefix, ...spans]).join('')).toBe(
      texts[review],
    );
});

test('quotes are distinct mentions of the topic and polarity, from the selected reviews', () => {
  const { passages, topics, polarities } = getMentions(analysis);
  const reviews = selectReviews(analysis, { search: 'room' });
  const quoteLists = getTopics(analysis).map(({ index }) =>
    selectQuotes(analysis, reviews, { topic: index, polarity: 'complaint' }, 5),
  );
  expect(Math.max(...quoteLists.map(({ length }) => length))).toBe(5);
  for (const [topic, quotes] of quoteLists.entries()) {
    expect(new Set(quotes.map(({ text }) => text)).size).toBe(quotes.length);
    for (const { review, passage, text } of quotes) {
      expect(reviews).toContain(review);
      expect(analysis.dataset.reviews.texts[review]).toContain(text);
      const row = passages.findIndex(
        (other, index) => other === passage && topics[index] === topic,
      );
      expect(polarities[row]).toBe(-1);
    }
  }
});
