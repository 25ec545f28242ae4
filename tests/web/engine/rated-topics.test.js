import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { getRatedTopics } from '../../../web/src/engine/rated-topics.js';
import { fitModel, getResumeSettings, runToCompletion } from '../../../web/src/engine/fit.js';
import { annotateReviews } from '../../../web/src/engine/reviews/annotated-text.js';
import { sortReviews } from '../../../web/src/engine/reviews/order.js';
import { selectReviews } from '../../../web/src/engine/selection.js';
import { findTopicPhrases } from '../../../web/src/engine/topic-detail.js';
import { selectQuotes } from '../../../web/src/engine/topic-quotes.js';
import { editTopic, getTopics } from '../../../web/src/engine/topics.js';
import { selectNotableTopics } from '../../../web/src/shared/notable-topics.js';
import { selectGroup, selectTopic } from '../../../web/src/shared/selection.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { getRealDataPath, hasRealData } from '../../real-data.js';

/**
 * The subjects of the synthetic reviews. Each review has one subject, and that subject's ratings.
 */
const SUBJECTS = [
  {
    parts: ['The front desk was rude', 'the manager shouted', 'we waited'],
    stars: [1, 2],
    value: 1,
  },
  { parts: ['A heated pool', 'the sauna steamed', 'soft towels'], stars: [4, 5], value: 5 },
  { parts: ['The penthouse suite', 'marble bath', 'a huge bill'], stars: [5, 4], value: 1 },
];
const ROWS = Array.from({ length: 330 }, (_, row) => {
  const { parts, stars, value } = SUBJECTS[row % 3];
  return {
    text: row >= 300 ? '' : `${parts[0]}, ${parts[1 + (row % 2)]}, ${parts[1]}. ${row}`,
    overall: row % 50 === 7 ? '' : stars[row % 2],
    value: row % 20 === 0 ? 3 : value,
    hotel: row % 4 === 0 ? 'North' : 'South',
    date: `2024-${String(1 + (row % 12)).padStart(2, '0')}-15`,
  };
});
const IMPORT_OPTIONS = {
  text: ['text'],
  ratings: ['overall', 'value'],
  group: 'hotel',
  date: 'date',
};

async function fitCsv(bytes, overrides, importOptions = {}) {
  await loadCore();
  const settings = parseSettings({ unit: 'review', ...overrides });
  const source = { name: 'reviews.csv', bytes };
  return runToCompletion(
    fitModel(await prepareDataset({ source, importOptions, settings }), settings),
  );
}
const CSV = Buffer.from(
  [Object.keys(ROWS[0]), ...ROWS.map((row) => Object.values(row).map((cell) => `"${cell}"`))].join(
    '\n',
  ),
);
const findRows = (predicate) => ROWS.flatMap((row, index) => (predicate(row, index) ? index : []));
const computeMeanRating = (rows) => {
  const ratings = rows.map((row) => ROWS[row].overall).filter((stars) => stars !== '');
  return ratings.reduce((sum, stars) => sum + stars) / ratings.length;
};
const sortAscending = (reviews) => [...reviews].sort((a, b) => a - b);

let analysis, desk, pool, suite;
beforeAll(async () => {
  analysis = await fitCsv(CSV, { topics: 3 }, IMPORT_OPTIONS);
  const findTopic = (word) => getTopics(analysis).find(({ words }) => words.includes(word)).index;
  [desk, pool, suite] = ['desk', 'pool', 'suite'].map(findTopic);
});

describe('findings', () => {
  test('the observed mean of a topic is over its filtered reviews, all of which have text', () => {
    const rows = findRows(({ text }) => text.includes('desk'));
    expect(sortAscending(selectReviews(analysis, selectTopic(desk)))).toEqual(rows);
    const { reviewCount, profile } = getRatedTopics(analysis).topics[desk];
    expect(reviewCount).toBe(100);
    expect(profile[0].observedMean.mean).toBeCloseTo(computeMeanRating(rows), 9);
    const others = findRows((_, row) => !rows.includes(row));
    expect(profile[0].exclusionGain).toBeCloseTo(
      computeMeanRating(others) - computeMeanRating(findRows(() => true)),
      9,
    );
  });

  test('the class of a topic includes reviews without text', () => {
    const members = selectReviews(analysis, { topicClass: pool });
    expect(sortAscending(members.filter((row) => row >= 300 && ROWS[row].value !== 3))).toEqual(
      findRows((_, row) => row >= 300 && row % 3 === 1),
    );
  });

  test('copies of a few texts make no topic good, bad or split, whatever its ranks', () => {
    const ratedTopics = getRatedTopics(analysis);
    expect([desk, pool, suite].map((topic) => ratedTopics.topics[topic].ranks[1] === 1)).toEqual([
      false,
      true,
      false,
    ]);
    expect(selectNotableTopics(ratedTopics)).toEqual({ good: [], bad: [], split: [] });
  });

  test('a hidden topic is excluded from rankings, and keeps its index and name', () => {
    const edited = editTopic(analysis, pool, { name: '  The \n spa ', isHidden: true });
    const findings = getRatedTopics(edited);
    expect(findings.topics[pool]).toMatchObject({ index: pool, name: 'The spa', ranks: [] });
    expect(findings.topics[desk].ranks[0]).toBe(2);
    expect(getTopics(editTopic(edited, pool, { name: '' }))[pool].name).toBe(
      getTopics(analysis)[pool].name,
    );
  });

  test('topic names survive resuming the run', () => {
    const edited = editTopic(analysis, desk, { name: 'Reception' });
    const settings = getResumeSettings(edited, { sweeps: edited.run.sweepCount + 5 });
    const extended = runToCompletion(fitModel(edited.dataset, settings, edited));
    expect(extended.run.sweepCount).toBe(edited.run.sweepCount + 5);
    expect(getTopics(extended)[desk].name).toBe('Reception');
  });

  test('each phrase matches reviews, and quotes are distinct and on the topic', () => {
    const phrases = findTopicPhrases(analysis, desk);
    expect(phrases).toContain('front desk was rude');
    for (const phrase of phrases) {
      expect(
        selectReviews(analysis, { ...selectTopic(desk), search: `"${phrase}"` }).length,
      ).toBeGreaterThan(1);
    }
    const quotes = selectQuotes(analysis, selectReviews(analysis, {}), { topic: desk }, 5);
    expect(quotes.length).toBeGreaterThan(0);
    expect(new Set(quotes.map(({ review }) => review)).size).toBe(quotes.length);
    for (const { review } of quotes) expect(ROWS[review].text).toContain('desk');
  });
});

describe('reviews', () => {
  const toDay = (date) => Date.parse(date) / 86_400_000;
  function selectHotel(name) {
    const { table, reviews } = analysis.dataset;
    return selectGroup(table.columns.indexOf('hotel'), reviews.groups.names.indexOf(name));
  }

  test('filters combine, and include both ends of a range', () => {
    const matches = selectReviews(analysis, {
      words: ['towels'],
      ...selectHotel('South'),
      ratings: [{ index: 0, min: 4, max: 5 }],
      days: { from: toDay('2024-02-15'), to: toDay('2024-08-15') },
    });
    const expected = findRows(
      ({ text, hotel, overall, date }) =>
        text.includes('towels') &&
        hotel === 'South' &&
        overall >= 4 &&
        date >= '2024-02-15' &&
        date <= '2024-08-15',
    );
    expect(expected.length).toBeGreaterThan(10);
    expect([...matches]).toEqual(expected);
  });

  test('a list keeps its order, and an unknown word finds nothing', () => {
    expect([
      ...selectReviews(analysis, { list: { reviews: [9, 4, 3] }, ...selectTopic(desk) }),
    ]).toEqual([9, 3]);
    expect(selectReviews(analysis, { words: ['volcano'] })).toHaveLength(0);
  });

  test('unrated reviews come last in either order, and the sort is stable', () => {
    const reviews = Uint32Array.of(7, 6, 4, 3, 0);
    expect([...sortReviews(analysis, reviews, 'lowest', {})]).toEqual([6, 0, 3, 4, 7]);
    expect([...sortReviews(analysis, reviews, 'highest', {})]).toEqual([4, 3, 6, 0, 7]);
  });

  test('an annotated review has the exact text, the row number, the topic and the search matches', () => {
    const [{ passages, ...metadata }] = annotateReviews(analysis, [3], { search: 'manag' });
    expect(passages.flatMap(({ prefix, spans }) => [prefix, ...spans]).join('')).toBe(ROWS[3].text);
    expect(passages.flatMap(({ spans }) => spans.filter((_, index) => index % 2))).toEqual([
      'manag',
    ]);
    expect(passages[0].topics).toEqual([desk]);
    expect(metadata).toMatchObject({
      rowNumber: 5,
      group: 'South',
      ratings: [2, 1],
      day: toDay('2024-04-15'),
    });
  });
});

test.each(['lda', 'sam', 'isn'])('%s yields findings and excerpts', async (model) => {
  const modelAnalysis = await fitCsv(CSV, { topics: 3, model, sweeps: 60 }, IMPORT_OPTIONS);
  const findings = getRatedTopics(modelAnalysis);
  expect(findings.hasClasses).toBe(model === 'sam');
  const [lowest] = findings.topics.toSorted((a, b) => b.ranks[0] - a.ranks[0]);
  expect(lowest.profile[0].observedMean.mean).toBeLessThan(findings.scales[0].mean);
  const [quote] = selectQuotes(
    modelAnalysis,
    selectReviews(modelAnalysis, {}),
    { topic: lowest.index },
    1,
  );
  expect(ROWS[quote.review].text).toContain(quote.text);
});

test.skipIf(!hasRealData)(
  'a word common to the whole corpus is omitted from topic names',
  async () => {
    const airline = await fitCsv(readFileSync(getRealDataPath('british_airways.csv')), {
      sweeps: 150,
    });
    const namedTopics = getTopics(airline).filter(({ name }) =>
      name.split(', ').includes('flight'),
    );
    expect(namedTopics.length).toBeLessThanOrEqual(1);
  },
  60_000,
);

test('a model that reads stop words does not name its topics after them', async () => {
  const pair = ['She sang and she danced until she bowed,5', 'He fought as he rode and he fell,1'];
  const csv = Buffer.from(['text,stars', ...Array(40).fill(pair).flat()].join('\n'));
  const settings = { model: 'isn', isnPreset: 'stot', topics: 2, sweeps: 40 };
  const topics = getTopics(await fitCsv(csv, settings, { text: ['text'], ratings: ['stars'] }));
  const isStopWord = (word) => ['she', 'he'].includes(word);
  expect(topics.some(({ words }) => words.slice(0, 3).some(isStopWord))).toBe(true);
  expect(topics.flatMap(({ name }) => name.split(', ')).filter(isStopWord)).toEqual([]);
});
