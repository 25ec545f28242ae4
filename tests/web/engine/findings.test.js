import { mean, shuffler, sum } from 'd3-array';
import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { toSegments } from '../../../web/src/engine/compare/segments.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { listAllFindings, listFindings } from '../../../web/src/engine/findings.js';
import { fitModel, runToCompletion } from '../../../web/src/engine/fit.js';
import {
  compareReviews,
  getTopicReviews,
  summarizeSegmentTopics,
  summarizeTopics,
} from '../../../web/src/engine/impact.js';
import { getRatedTopics } from '../../../web/src/engine/rated-topics.js';
import { editTopic, getTopics } from '../../../web/src/engine/topics.js';
import { selectNotableTopics } from '../../../web/src/shared/notable-topics.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import {
  describeTopicRanking,
  summarizeFindings,
} from '../../../web/src/shared/wording/findings.js';
import { createSampleCsv, fitProject } from '../project/helpers.js';

const SETTINGS = { topics: 10, sweeps: 150 };
const parseRecords = (csv) =>
  Papa.parse(csv.replace(/^\uFEFF/, ''), { header: true, skipEmptyLines: true }).data;
const ROWS = parseRecords(createSampleCsv(1500));
const selectReviews = (rows, isSelected) =>
  Uint32Array.from(rows.keys()).filter((review) => isSelected(rows[review]));
const fitRows = async (rows, overrides) =>
  (await fitProject(Papa.unparse(rows), { ...SETTINGS, ...overrides })).session.analysis;

let api, analysis;
beforeAll(async () => {
  const engine = await fitProject(Papa.unparse(ROWS), SETTINGS);
  ({ api } = engine);
  ({ analysis } = engine.session);
}, 60_000);

/** Ordinary least squares by coordinate descent on centered columns. */
function fitLeastSquares(columns, outcomes) {
  const center = (values) => {
    const valueMean = mean(values);
    return values.map((value) => value - valueMean);
  };
  const residuals = center(outcomes);
  const centeredColumns = columns.map(center);
  const coefficients = columns.map(() => 0);
  for (let pass = 0; pass < 200; pass++) {
    centeredColumns.forEach((column, j) => {
      const step = sum(column, (x, d) => x * residuals[d]) / sum(column, (x) => x * x) || 0;
      coefficients[j] += step;
      column.forEach((x, d) => (residuals[d] -= step * x));
    });
  }
  return coefficients;
}

test('topics.csv can be recomputed from mentions.csv and reviews.csv', async () => {
  const [topics, mentions, reviews] = await Promise.all(
    ['topics.csv', 'mentions.csv', 'reviews.csv'].map(async (name) =>
      parseRecords(await (await api.exportFile(name)).text()),
    ),
  );
  const getIndicator = (topic, polarity) => {
    const rows = new Set(
      mentions
        .filter(
          (mention) => mention.topic === topic && (!polarity || mention.polarity === polarity),
        )
        .map(({ row }) => +row),
    );
    return reviews.map((_, review) => +rows.has(review + 2));
  };
  const ratings = reviews.map(({ Overall }) => +Overall);
  const columns = topics.flatMap(({ topic }) =>
    ['complaint', 'praise'].map((polarity) => getIndicator(topic, polarity)),
  );
  const lengths = reviews.map((review) => Math.log1p(+review.token_count));
  const coefficients = fitLeastSquares([...columns, lengths], ratings);
  topics.forEach((topic, k) => {
    const isMentioned = getIndicator(topic.topic);
    expect(+topic.reviews).toBe(sum(isMentioned));
    expect(+topic.review_share).toBeCloseTo(mean(isMentioned), 3);
    expect(+topic.discussing_Overall).toBeCloseTo(
      mean(ratings.filter((_, d) => isMentioned[d])),
      3,
    );
    expect([+topic.complaints, +topic.praise]).toEqual([
      sum(columns[2 * k]),
      sum(columns[2 * k + 1]),
    ]);
    ['complaint', 'praise'].forEach((polarity, side) => {
      const [impact, j] = [topic[`${polarity}_impact_Overall`], 2 * k + side];
      if (sum(columns[j]) >= 20) expect(+impact).toBeCloseTo(coefficients[j] * mean(columns[j]), 3);
    });
  });
}, 60_000);

test('a selection, its segment and its listed reviews give the same counts', () => {
  const { groups } = analysis.dataset.reviews;
  const reviews = selectReviews([...groups.ids], (id) => id === 1);
  const { topics, rating } = summarizeTopics(analysis, reviews, 1);
  const segment = summarizeSegmentTopics(analysis, toSegments(groups), 1)[1];
  expect(segment.rating).toEqual(rating);
  topics.forEach(({ complaintCount, praiseCount }, topic) => {
    const countListed = (polarity) =>
      getTopicReviews(analysis, topic, polarity).filter((review) => groups.ids[review] === 1)
        .length;
    expect([segment.complaintCounts[topic], countListed('complaint')]).toEqual([
      complaintCount,
      complaintCount,
    ]);
    expect([segment.praiseCounts[topic], countListed('praise')]).toEqual([
      praiseCount,
      praiseCount,
    ]);
  });
  expect(summarizeTopics(analysis, new Uint32Array()).rating).toMatchObject({
    mean: NaN,
    count: 0,
  });
});

test('a group finding is the comparison of that group with the rest', () => {
  const { group, effect, text } = listFindings(analysis).find(({ kind }) => kind === 'group');
  const ids = [...analysis.dataset.reviews.groups.ids];
  const { difference, topics, remainder } = compareReviews(
    analysis,
    selectReviews(ids, (id) => id === group.id),
    selectReviews(ids, (id) => id !== group.id),
  );
  expect(text).toContain(group.name);
  expect(difference).toEqual(effect);
  expect(sum(topics, ({ contribution }) => contribution.value) + remainder).toBeCloseTo(
    effect.value,
    9,
  );
});

test('a planted decline is dated', async () => {
  const rows = ROWS.map(({ Review, Overall }, row) => ({
    Review,
    Overall,
    Date: `${Overall <= 2 && row % 2 ? 2023 + (row % 3 > 0) : 2010 + (row % 15)}-0${1 + (row % 7)}-15`,
  }));
  const trend = listFindings(await fitRows(rows)).find(({ kind }) => kind === 'trend');
  expect(trend.text).toMatch(
    /^The Overall rating fell from \d\.\d \(2010 to 2022\) to \d\.\d \(2023 to 2024\)/,
  );
}, 60_000);

test('a hidden topic leaves every finding, and a renamed one is quoted by its name', () => {
  const { topic } = listFindings(analysis)[0];
  const hidden = editTopic(analysis, topic, { isHidden: true });
  expect(listAllFindings(hidden).map((finding) => finding.topic)).not.toContain(topic);
  const renamed = editTopic(analysis, topic, { name: 'Dirt' });
  expect(listFindings(renamed)[0].text).toMatch(
    /^Complaints about “Dirt” take 0\.\d\d off the mean Overall rating\.$/,
  );
  expect(summarizeFindings(listFindings(renamed), getTopics(renamed))[0]).toMatch(
    /^Complaints about “Dirt”/,
  );
});

test('the sample has good and bad topics, and none once its ratings are shuffled', async () => {
  const { good, bad } = selectNotableTopics(getRatedTopics(analysis));
  expect(describeTopicRanking(getRatedTopics(analysis), good[0], 'good')).toMatch(/highest on/i);
  expect(describeTopicRanking(getRatedTopics(analysis), bad[0], 'bad')).toMatch(/lowest on/i);

  let state = 1;
  const shuffle = shuffler(() => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647);
  const ratings = shuffle(ROWS.map(({ Overall }) => Overall));
  const shuffled = await fitRows(
    ROWS.map(({ Review, Hotel, Date }, row) => ({ Review, Hotel, Date, Overall: ratings[row] })),
  );
  expect(listAllFindings(shuffled)).toEqual([]);
  expect(selectNotableTopics(getRatedTopics(shuffled))).toEqual({ good: [], bad: [], split: [] });
}, 60_000);

test('SAM gives its classes counts and means, and no interval, impact or finding', async () => {
  const classes = await fitRows(ROWS.slice(0, 300), { model: 'sam', topics: 3 });
  for (const { rating, netImpact } of summarizeTopics(classes).topics) {
    expect(rating.mean).toBeGreaterThanOrEqual(1);
    expect([rating.low, netImpact.value]).toEqual([NaN, NaN]);
  }
  expect(listAllFindings(classes).filter(({ topic }) => topic !== null)).toEqual([]);
});

test('a small fit marks the topics that other seeds do not reproduce, and no finding names one', async () => {
  const overfitted = await fitRows(ROWS.slice(0, 200), { unit: 'review', topics: 30 });
  const { true: stable, false: unstable } = Object.groupBy(
    getTopics(overfitted),
    ({ isStable }) => isStable,
  );
  expect(Math.min(stable.length, unstable.length)).toBeGreaterThan(0);
  expect(analysis.stability).toBeUndefined();

  const { topic } = listFindings(analysis)[0];
  const topics = getTopics(analysis).map(({ index }) => ({
    recoveredCount: index === topic ? 1 : 2,
    matches: Array(4),
  }));
  const findings = listAllFindings({ ...analysis, stability: { topics } });
  expect(findings.map((finding) => finding.topic)).not.toContain(topic);
  expect(findings.some(({ kind }) => kind === 'complaint')).toBe(true);
}, 60_000);

test('a rating with ten answers, all 5, shows no topic any other figure', async () => {
  const rows = ROWS.slice(0, 1100).map(({ Review, Overall }, row) => ({
    Review,
    Overall,
    Spa: row < 10 ? 5 : '',
  }));
  const source = { name: 'reviews.csv', bytes: Buffer.from(Papa.unparse(rows)) };
  const settings = parseSettings(SETTINGS);
  const importOptions = {
    ratings: ['Overall', 'Spa'],
    scales: { Spa: { min: 1, max: 5, step: 1 } },
  };
  const sparse = runToCompletion(
    fitModel(await prepareDataset({ source, importOptions, settings }), settings),
  );
  const figures = [
    ...summarizeTopics(sparse, null, 1).topics.map(({ rating }) => rating.mean),
    ...getRatedTopics(sparse).topics.flatMap(({ ratings, profile }) => [
      ratings[1],
      profile[1].modelMean.mean,
    ]),
  ];
  expect(new Set(figures).difference(new Set([NaN]))).toEqual(new Set([5]));
  expect(listFindings(sparse, { ratingIndex: 1 })).toEqual([]);
}, 60_000);
