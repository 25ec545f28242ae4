import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractPredictionInputs } from '../../../web/src/input/index.js';
import { getMaxScore, scoreToRating } from '../../../web/src/shared/scale.js';
import { parseNumericRating } from '../../../web/src/input/rating-numbers.js';
import {
  cycleValues,
  generateCsv,
  getRatingValues,
  importContent,
  makeProse,
  makeStars,
  parseTable,
} from './helpers.js';

const importRatings = (cells, { name = 'rating', count = 40, ...importOptions } = {}) =>
  importContent(
    generateCsv({ text: makeProse, [name]: cycleValues(...cells) }, count),
    importOptions,
  );

const RATING_FORMATTERS = [
  (value) => `${value}`,
  (value) => value.toFixed(1),
  (value) => value.toFixed(1).replace('.', ','),
  (value) => value.toExponential(2),
  (value) => `${value}/5`,
  (value) => `${value} stars`,
  (value) => `${value.toFixed(1)} out of 5 stars`,
  (value) => `Rated ${value} out of 5`,
  (value) => `${value.toFixed(1).replace('.', ',')} von 5 Sternen`,
  (value) => `5つ星のうち${value.toFixed(1)}`,
  (value) => `${value} - as expected`,
  (value) => `bubble_${value * 10}`,
  (value) => `${value}`.replace(/\d/g, (digit) => '０１２３４５'[digit]),
  (value) => '★'.repeat(value) + (value % 1 ? '½' : ''),
  (value) => '⭐️'.repeat(value) + (value % 1 ? '½' : '') + '☆'.repeat(5 - value),
];

test('every rating format parses to its value, with any marker for "not rated"', async () => {
  const value = fc.option(fc.integer({ min: 2, max: 10 }).map((halves) => halves / 2));
  const property = fc.asyncProperty(
    fc.array(value, { maxLength: 30 }),
    fc.constantFrom(...RATING_FORMATTERS),
    fc.constantFrom('', 'N/A', '-', 'null', '#N/A', 'Not rated', '0', '-1', '99'),
    async (innerValues, formatValue, unrated) => {
      const values = [5, ...innerValues, 3];
      const cells = values.map((value) => (value === null ? unrated : formatValue(value)));
      const result = await importRatings(cells, { count: cells.length });
      expect(result.layout.ratings[0]).toMatchObject({ min: 1, max: 5 });
      expect(getRatingValues(result)).toEqual(values);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('parseNumericRating never throws or returns NaN', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'0159 .,/-+%½★☆()eof') });
  await fc.assert(
    fc.property(cell, (text) => !Number.isNaN(parseNumericRating(text)?.value)),
    { seed: 1, numRuns: 3000 },
  );
});

test('getMaxScore inverts scoreToRating on every scale', async () => {
  const scale = fc.tuple(
    fc.integer({ min: -5, max: 1 }),
    fc.constantFrom(0.1, 0.25, 1, 10),
    fc.integer({ min: 1, max: 100 }),
  );
  const property = fc.property(
    scale,
    ([min, step, maxScore]) =>
      getMaxScore({ min, step, max: scoreToRating({ min, step }, maxScore) }) === maxScore,
  );
  await fc.assert(property, { seed: 1 });
  expect([
    scoreToRating({ min: 0, step: 0.1 }, 3),
    scoreToRating({ min: 1, step: 0.5 }, 2.5),
  ]).toEqual([0.3, 2.25]);
});

test.each([
  [[3, 4, 5], 1, 5, 1],
  [[2, 3, 4], 1, 5, 1],
  [[1, 2], 1, 5, 1],
  [[1, 2, 3], 1, 3, 1],
  [[0, 1, 2], 0, 2, 1],
  [[1, 4, 7], 1, 7, 1],
  [[4, 8, 9], 1, 10, 1],
  [[0, 4, 10], 0, 10, 1],
  [[-1, 0, 1], -1, 1, 1],
  [[-2, 0, 2], -2, 2, 1],
  [[0, 1], 0, 1, 1],
  [[2.5, 7.9, 10], 1, 10, 0.1],
  [[12, 77, 99], 0, 100, 1],
  [[20, 60, 100], 20, 100, 20],
])('%j is on a scale of %d to %d in steps of %d', async (cells, min, max, step) => {
  const result = await importRatings(cells);
  expect(result.layout.ratings).toEqual([{ column: 'rating', min, max, step }]);
  expect(getRatingValues(result).slice(0, cells.length)).toEqual(cells);
});

test.each([
  [
    ['Agree', 'strongly agree', 'Disagree'],
    [4, 5, 2],
  ],
  [
    ['Somewhat agree', 'Agree', 'Strongly disagree', 'Neither agree nor disagree'],
    [5, 6, 1, 4],
  ],
  [
    ['Not at all satisfied', 'Very satisfied', 'Extremely satisfied'],
    [1, 4, 5],
  ],
  [
    ['Terrible', 'Average', 'Very good', 'Excellent'],
    [1, 3, 4, 5],
  ],
  [
    ['Poor', 'Fair', 'Good', 'Very good', 'Excellent', "Don't know"],
    [1, 2, 3, 4, 5, null],
  ],
  [
    ['Yes', 'no', 'YES'],
    [1, 0, 1],
  ],
  [
    ['Sehr zufrieden', 'Unzufrieden'],
    [5, 2],
  ],
  [
    ['満足', 'やや不満', '普通', 'やや満足'],
    [5, 2, 3, 4],
  ],
  [
    ['力荐', '还行', '很差'],
    [5, 3, 1],
  ],
  [
    ['80%', '35%'],
    [80, 35],
  ],
])('%j parse as %j', async (cells, values) => {
  expect(getRatingValues(await importRatings(cells)).slice(0, cells.length)).toEqual(values);
});

test('a scale stated in the name or the cells is used even if its bounds never occur', async () => {
  expect((await importRatings([3, 4], { name: 'Score (0-10)' })).layout.ratings[0]).toMatchObject({
    min: 0,
    max: 10,
  });
  expect((await importRatings(['3/10', '4/10'])).layout.ratings[0]).toMatchObject({
    min: 1,
    max: 10,
  });
});

test.each([
  [[55, ...Array(39).fill(5)], '"55" (1 row) is not on the scale of 1 to 5'],
  [[5, 4, 1, 0], '"0" (10 rows) is read as not rated'],
  [[3.33, 5, 1], 'is rounded to the nearest 0.05'],
  [[0, 8, 10], 'many zeros'],
  [[2, 3, 4], 'values run from 2 to 4'],
  [['04-May-24', '05-May-24'], 'Spreadsheets turn'],
])('an uncertain scale adds a note that names the column (%#)', async (cells, note) => {
  const { layout } = await importRatings(cells);
  expect(layout.notes).toContainEqual({ column: 'rating', text: expect.stringContaining(note) });
});

test("the user's scale decides whether 0 is a rating", async () => {
  const result = await importRatings([0, 5], { scales: { rating: { min: 0, max: 5, step: 1 } } });
  expect(getRatingValues(result).slice(0, 2)).toEqual([0, 5]);
});

test('a column named like a quantity is a rating only if it correlates with one', async () => {
  const file = generateCsv({
    overall: makeStars,
    delivery_time: (row) => Math.max(makeStars(row) - (row % 2), 1),
    party_size: cycleValues(1, 2, 3, 4, 5),
  });
  expect((await importContent(file)).layout.ratings.map(({ column }) => column)).toEqual([
    'overall',
    'delivery_time',
  ]);
});

test('every row is used or skipped for a reason', async () => {
  const { reviews } = await importContent(
    'id,text,stars\n1,Good and quiet room,5\n2,,4\n3,No rating on this one,\n4,N/A,-\n5,Fine,4,5',
  );
  expect([...reviews.rows]).toEqual([0, 1, 2]);
  expect([...reviews.scores]).toEqual([4, 3, -1]);
  expect(reviews.skipped).toEqual([
    { reason: 'No text and no rating', rows: [3] },
    { reason: 'More cells than the header', rows: [4] },
  ]);
});

describe('extractPredictionInputs', () => {
  const layout = {
    text: ['Title', 'Review Text'],
    ratings: [
      { column: 'Stars', min: 1, max: 5, step: 1 },
      { column: 'Again', min: 0, max: 1, step: 1, labels: ['No', 'Yes'] },
    ],
  };
  const extractInputs = async (file) => extractPredictionInputs(await parseTable(file), layout);

  test('reads every row on the saved scales, matching names case-insensitively', async () => {
    expect(
      await extractInputs(
        'id,review_text,STARS,again,title\n1,Clean,4,y,Good\n2,,,,\n3,Loud,0,NO,',
      ),
    ).toEqual({
      texts: ['Good\nClean', '', 'Loud'],
      scores: Int16Array.of(3, 1, -1, -1, -1, 0),
    });
  });

  test('accepts a file without the rating and title columns', async () => {
    expect(await extractInputs('Review Text\nClean')).toEqual({
      texts: ['Clean'],
      scores: Int16Array.of(-1, -1),
    });
  });

  test.each([
    ['Title,Stars\nGood,4', 'text column "Review Text"'],
    ['Review Text,Stars\nClean,4\nLoud,8', 'Row 3 has "8" under "Stars"'],
    ['Review Text,Stars\nClean,1/10', 'Row 2 has "1/10"'],
  ])('rejects a file that does not match the layout: %j', (file, message) =>
    expect(extractInputs(file)).rejects.toThrow(message),
  );
});
