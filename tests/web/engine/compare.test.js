import * as fc from 'fast-check';
import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { renderPlot } from '../../../web/src/charts/chart-svg.js';
import { createRegressionChart } from '../../../web/src/charts/compare/effects.js';
import { createGroupProfilesChart } from '../../../web/src/charts/compare/group-profiles.js';
import { createSimilarityChart } from '../../../web/src/charts/compare/similarity.js';
import {
  createRatingTrendChart,
  createTopicTrendsChart,
} from '../../../web/src/charts/compare/trends.js';
import { compareSelections } from '../../../web/src/engine/compare/difference.js';
import { listGroups, listSelectionFindings } from '../../../web/src/engine/compare/groups.js';
import { partitionByPeriod } from '../../../web/src/engine/compare/periods.js';
import { getRegressionOptions, regressShares } from '../../../web/src/engine/compare/regression.js';
import {
  computeGroupProportions,
  correlateGroups,
} from '../../../web/src/engine/compare/group-proportions.js';
import { computeTrends } from '../../../web/src/engine/compare/trends.js';
import { loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { fitModel, runToCompletion } from '../../../web/src/engine/fit.js';
import { getRatedTopics } from '../../../web/src/engine/rated-topics.js';
import { getGroupColumns, selectReviews } from '../../../web/src/engine/selection.js';
import { editTopic, getTopics } from '../../../web/src/engine/topics.js';
import { generateSample } from '../../../web/src/sample/index.js';
import { CALENDAR_UNITS } from '../../../web/src/shared/calendar.js';
import {
  narrowSelection,
  selectComplement,
  selectGroup,
  selectTopic,
} from '../../../web/src/shared/selection.js';
import { parseSettings } from '../../../web/src/shared/settings.js';

const sampleRows = Papa.parse(new TextDecoder().decode(generateSample().bytes), {
  header: true,
}).data;

async function fitRows(rows, overrides = {}, importOptions = {}) {
  await loadCore();
  const settings = parseSettings({ topics: 12, sweeps: 150, ...overrides });
  const source = { name: 'reviews.csv', bytes: Buffer.from(Papa.unparse(rows)) };
  return runToCompletion(
    fitModel(await prepareDataset({ source, importOptions, settings }), settings),
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('the effects planted in the sample', () => {
  let analysis;
  const findTopic = (word) => getTopics(analysis).find(({ words }) => words.includes(word)).index;
  const regress = (covariates, controls, baseline = null) =>
    regressShares(analysis, { covariates, controls, baseline });

  beforeAll(async () => {
    const rows = sampleRows.map((row) => ({
      ...row,
      Season: /-0[678]-/.test(row.Date) ? 'summer' : 'other',
      Floors: `${row.Hotel.length},5`,
    }));
    const ratings = ['Overall', 'Service'];
    analysis = await fitRows(rows, {}, { group: 'Hotel', ratings });
  });

  function selectHotel(name) {
    const [{ column, names }] = getGroupColumns(analysis.dataset);
    return selectGroup(column, names.indexOf(name));
  }
  const listRatings = (column, matches) =>
    sampleRows.filter((row) => row[column] !== '' && matches(row)).map((row) => +row[column]);

  test("a group's mean θ is that of its reviews", () => {
    const lodge = computeGroupProportions(analysis).groups.find(
      ({ name }) => name === 'Runway Lodge',
    );
    const lodgeRows = [...sampleRows.keys()].filter((row) => sampleRows[row].Hotel === lodge.name);
    expect(lodge.proportions[3]).toBeCloseTo(
      mean(lodgeRows.map((row) => analysis.reviewTopics.values[row * 12 + 3])),
      6,
    );
  });

  test('groups are paged in order of the selected rating, and count the reviews that they open', () => {
    const selection = { ratingIndex: 1, search: 'room' };
    const query = { order: 'rating', pageSize: 4 };
    const pages = [0, 1].map((page) => listGroups(analysis, selection, { ...query, page }));
    const groups = pages.flatMap((page) => page.groups);
    const selectedRows = new Set(
      Array.from(selectReviews(analysis, selection), (row) => sampleRows[row]),
    );
    expect(groups).toHaveLength(6);
    expect(groups).toEqual(groups.toSorted((a, b) => b.rating.mean - a.rating.mean));
    for (const { name, rating, complaintCounts } of groups) {
      const ratings = listRatings('Service', (row) => row.Hotel === name && selectedRows.has(row));
      expect(rating.count).toBe(ratings.length);
      expect(rating.mean).toBeCloseTo(mean(ratings), 6);
      const conditions = { ...selectHotel(name), ...selectTopic(2, 'complaint') };
      expect(selectReviews(analysis, narrowSelection(selection, conditions))).toHaveLength(
        complaintCounts[2],
      );
    }
  });

  test('any column with few values groups the reviews', () => {
    const { column } = getGroupColumns(analysis.dataset).find(({ name }) => name === 'Season');
    const { groups } = listGroups(analysis, {}, { column, order: 'name' });
    expect(groups.map(({ name }) => name)).toEqual(['other', 'summer']);
    expect(
      listSelectionFindings(analysis, {}, column).every((finding) => finding.column === column),
    ).toBe(true);
  });

  test.each([
    ['a group', () => selectHotel('Runway Lodge'), (row) => row.Hotel === 'Runway Lodge'],
    ['a year', () => ({ days: { from: 20089 } }), (row) => row.Date >= '2025'],
  ])(
    'the parts of the difference between %s and the rest add up, with a hidden topic too',
    (_, select, matches) => {
      const sides = [select(), selectComplement(select())];
      const expected =
        mean(listRatings('Overall', matches)) -
        mean(listRatings('Overall', (row) => !matches(row)));
      const [largest] = compareSelections(analysis, sides).topics;
      const hidden = editTopic(analysis, largest.index, { isHidden: true });
      for (const edited of [analysis, hidden]) {
        const { difference, topics, remainder, overlapCount } = compareSelections(edited, sides);
        expect(overlapCount).toBe(0);
        expect(difference.value).toBeCloseTo(expected, 6);
        expect(
          topics.reduce((total, { contribution }) => total + contribution.value, remainder),
        ).toBeCloseTo(expected, 6);
        expect(topics.some(({ index }) => index === largest.index)).toBe(edited === analysis);
        for (const { quote, quotedSide } of topics.filter(({ quote }) => quote))
          expect(matches(sampleRows[quote.review])).toBe(quotedSide === 0);
      }
    },
  );

  test('complaints about parking rise in 2025', () => {
    const { periods } = computeTrends(analysis, {}, 'year');
    const [, before, after] = periods.map(
      ({ complaintCounts, reviewCount }) => complaintCounts[findTopic('parking')] / reviewCount,
    );
    expect(periods.map(({ label }) => label)).toEqual(['2023', '2024', '2025']);
    expect(after).toBeGreaterThan(1.3 * before);
  });

  test('the regression finds the effect of summer on the pool topic', () => {
    const { terms, topics } = regress(['column:Season'], ['length', 'year', 'group']);
    expect(terms.map(({ label }) => label)).toEqual(['Season: summer']);
    const [best] = topics.toSorted((a, b) => b.effects[0].value - a.effects[0].value);
    expect(best.index).toBe(findTopic('pool'));
    expect(best.effects[0].pValue).toBeLessThan(0.001);
  });

  test('a covariate that is constant within each hotel is reported as collinear with it', () => {
    const { collinear, terms } = regress(['returning', 'column:Floors'], ['group']);
    expect(collinear).toEqual([{ label: 'Floors', dependencies: ['Hotel'] }]);
    expect(terms.map(({ label }) => label)).toEqual(['Returning author']);
    expect(regress(['column:Floors'], []).collinear).toEqual([]);
  });

  test('a review with a missing covariate is excluded and counted', () => {
    const unratedCount = sampleRows.filter(({ Service }) => Service === '').length;
    expect(regress(['column:Service'], [])).toMatchObject({
      excludedCount: unratedCount,
      reviewCount: 3000 - unratedCount,
    });
  });

  test("with the paper's baseline, every topic but the minor ones is an outcome", () => {
    const { minorTopics } = getRegressionOptions(analysis);
    const outcomeTopics = regress(['returning'], [], minorTopics).topics.map(({ index }) => index);
    expect(minorTopics.length).toBeGreaterThan(0);
    expect([...outcomeTopics, ...minorTopics].sort((a, b) => a - b)).toEqual([...Array(12).keys()]);
  });

  test('a hidden topic is in no chart', () => {
    const hidden = editTopic(analysis, 4, { name: 'Junk', isHidden: true });
    expect(renderAllCharts(editTopic(hidden, 4, { isHidden: false }))).toContain('Junk');
    expect(renderAllCharts(hidden)).not.toContain('Junk');
  });
});

/** Returns the markup of every chart that applies to the analysis. */
function renderAllCharts(analysis) {
  const topics = getTopics(analysis);
  const visibleTopics = topics.filter(({ isHidden }) => !isHidden);
  const scales = analysis.dataset.layout.ratings;
  const [trends, similarity, regression] = [
    computeTrends(analysis, {}),
    correlateGroups(analysis),
    regressShares(analysis),
  ];
  const charts = [
    createGroupProfilesChart(computeGroupProportions(analysis), getRatedTopics(analysis)),
    trends && createTopicTrendsChart(trends, visibleTopics),
    trends && scales[0] && createRatingTrendChart(trends, scales),
    similarity && createSimilarityChart(similarity),
    regression?.isEstimable && regression.terms[0] && createRegressionChart(regression, topics),
  ];
  const { document } = parseHTML('<html></html>');
  return charts
    .filter(Boolean)
    .map((chart) => renderPlot(chart, 700, document).markup)
    .join('\n');
}

const COLUMN_OPTIONS = { group: 'Hotel', date: 'Date', author: 'Author' };

test.each([
  ['12 reviews', 12, { minCount: 1 }, COLUMN_OPTIONS],
  ['one topic', 200, { topics: 1 }, COLUMN_OPTIONS],
  ['300 topics', 200, { topics: 300 }, COLUMN_OPTIONS],
  ['no words', 200, { model: 'sam' }, COLUMN_OPTIONS],
  ['no ratings', 200, {}, { ...COLUMN_OPTIONS, ratings: [] }],
  ['a group for each author', 200, {}, { group: 'Author', author: null }],
])('the charts render with %s', async (_, rowCount, settings, importOptions) => {
  const analysis = await fitRows(
    sampleRows.slice(0, rowCount),
    { sweeps: 20, ...settings },
    importOptions,
  );
  const markup = renderAllCharts(analysis);
  expect(markup).toContain('<svg');
  expect(markup).not.toMatch(/NaN|undefined|Infinity/);
});

test('a file with only a text column has no comparisons', async () => {
  const analysis = await fitRows(sampleRows.slice(0, 100).map(({ Review }) => ({ Review })));
  for (const query of [listGroups, computeTrends]) expect(query(analysis, {})).toBeNull();
  for (const query of [correlateGroups, regressShares]) expect(query(analysis)).toBeNull();
});

test('an outlying date is counted, and not drawn', async () => {
  const rows = sampleRows.slice(0, 200);
  const analysis = await fitRows(rows.with(0, { ...rows[0], Date: '2099-01-01' }), { sweeps: 20 });
  const { periods, outlierCount } = computeTrends(analysis, {});
  expect(outlierCount).toBe(1);
  expect(periods.at(-1).label).not.toContain('2099');
  expect(periods.reduce((total, { reviewCount }) => total + reviewCount, 0)).toBe(199);
});

test('an empty selection has no groups, periods or difference', async () => {
  const analysis = await fitRows(sampleRows.slice(0, 100), { sweeps: 20 });
  const empty = { search: 'zeppelin' };
  expect(listGroups(analysis, empty).groups).toEqual([]);
  expect(computeTrends(analysis, empty).periods).toEqual([]);
  expect(compareSelections(analysis, [empty, {}]).difference.value).toBeNaN();
});

test('each dated review is in the one period that spans its day', async () => {
  const days = fc.array(fc.option(fc.integer({ min: -800, max: 800 }), { nil: NaN }));
  const property = fc.property(
    days,
    fc.constantFrom(...Object.keys(CALENDAR_UNITS)),
    (reviewDays, unit) => {
      const { periods, segments } = partitionByPeriod(Float64Array.from(reviewDays), unit);
      expect([...segments.ids]).toEqual(
        reviewDays.map((day) => periods.findLastIndex(({ from, to }) => from <= day && day <= to)),
      );
      expect(new Set(periods.map(({ label }) => label)).size).toBe(periods.length);
    },
  );
  await fc.assert(property, { seed: 1 });
});
