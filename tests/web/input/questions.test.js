// Columns with two plausible readings. All reviews are made up.
import { describe, expect, test } from 'vitest';
import {
  cycleValues,
  generateCsv,
  getRatingValues,
  importContent,
  makeDate,
  makeIsoDate,
  makeProse,
  makeStars,
} from './helpers.js';

const importColumns = (columns, importOptions) =>
  importContent(generateCsv({ text: makeProse, ...columns }), importOptions);

/** Imports `columns`, which must raise one question, again with each of its answers. */
async function importEachAnswer(columns) {
  const assumed = await importColumns(columns);
  expect(assumed.layout.questions).toHaveLength(1);
  const [{ column, choices }] = assumed.layout.questions;
  const results = await Promise.all(
    choices.map(({ dateFormat, scale }) =>
      importColumns(columns, { dateFormat, scales: scale && { [column]: scale } }),
    ),
  );
  for (const { layout } of results) expect(layout.questions).toEqual([]);
  expect(results[0].reviews.scores).toEqual(assumed.reviews.scores);
  return results;
}

const EXPECTED_DAYS = Array.from({ length: 40 }, (_, row) => makeDate(row) / 86_400_000);
const formatDate = (locale, options) => (row) =>
  makeDate(row).toLocaleDateString(locale, { timeZone: 'UTC', ...options });

describe('dates', () => {
  test.each([
    ['year first, two digits', (row) => makeIsoDate(row).slice(2).replaceAll('-', '.')],
    [
      'year last, two digits',
      formatDate('en-GB', { year: '2-digit', month: '2-digit', day: '2-digit' }),
    ],
    ['Buddhist era', formatDate('th')],
    ['Thai month names', formatDate('th', { dateStyle: 'medium' })],
    ['Finnish month names', formatDate('fi', { dateStyle: 'long' })],
    ['Arabic digits', formatDate('ar-EG', { dateStyle: 'long' })],
  ])('need no question: %s', async (_, date) => {
    const { layout, reviews } = await importColumns({ date });
    expect([...reviews.days]).toEqual(EXPECTED_DAYS);
    expect(layout.questions).toEqual([]);
  });

  test('from 1700, and months with a short year, are read', async () => {
    const { reviews } = await importColumns({ date: cycleValues('1700-03-01', 'Mar-24') });
    expect([...reviews.days.slice(0, 2)].map((day) => day * 86_400_000)).toEqual([
      Date.UTC(1700, 2),
      Date.UTC(2024, 2),
    ]);
  });

  test('are assumed to be monthly if one order makes every day the first', async () => {
    const date = (row) => `01/${1 + (row % 12)}/2024`;
    expect((await importEachAnswer({ date }))[0].layout.date.format).toBe('day-month-year');
  });

  test('with no year get a note', async () => {
    const { layout, notes } = await importColumns({ x: cycleValues('Jan 24', 'Feb 3') });
    expect([layout.date, layout.group]).toEqual([null, null]);
    expect(notes).toContain('"x" is not used as the date');
  });

  test('ask where the year is if the range does not tell', async () => {
    const results = await importEachAnswer({
      date: cycleValues('22.07.15', '19.03.21', '17.11.18'),
    });
    expect(results.map(({ layout }) => layout.date.format)).toEqual([
      'day-month-year',
      'year-month-day',
    ]);
  });

  test.each(['en-GB', 'en-US'])('that Excel swapped in %s are restored', async (locale) => {
    const date = (row) => {
      const [year, month, day] = makeIsoDate(row).split('-');
      return day <= 12 ? `${year}-${day}-${month}` : formatDate(locale)(row);
    };
    const [assumed, asWritten] = await importEachAnswer({ date });
    expect([...assumed.reviews.days]).toEqual(EXPECTED_DAYS);
    expect([...asWritten.reviews.days]).not.toEqual(EXPECTED_DAYS);
  });
});

describe('ratings that a spreadsheet converted to dates', () => {
  const expected = Array.from({ length: 40 }, (_, row) => makeStars(row));

  test.each([
    ['Stars', (row) => `${makeStars(row)}-May`],
    ['Bewertung', (row) => `2024-0${makeStars(row)}-05`],
    ['x', (row) => `${makeStars(row)}月5日`],
  ])('are read as fractions on request: %s', async (name, makeCell) => {
    const [asDates, asRatings] = await importEachAnswer({ [name]: makeCell });
    expect(asDates.layout.ratings).toEqual([]);
    expect(getRatingValues(asRatings)).toEqual(expected);
    const selected = await importColumns({ [name]: makeCell }, { ratings: [name] });
    expect(getRatingValues(selected)).toEqual(expected);
  });

  test('are read as decimals among whole numbers', async () => {
    const [result] = await importEachAnswer({ Sterne: cycleValues(5, '04. Mai', 1, '02. Mai') });
    expect(getRatingValues(result).slice(0, 4)).toEqual([5, 4.5, 1, 2.5]);
  });
});

describe('two scales in one column', () => {
  const site = cycleValues('Alpha', 'Beta');

  test.each([10, 100])('are converted to the longer one, of %d', async (max) => {
    const rating = (row) => makeStars(row) * (row % 2 ? max / 5 : 1);
    const [converted, asWritten] = await importEachAnswer({ site, rating });
    expect(getRatingValues(converted).slice(0, 2)).toEqual([max, 0.8 * max]);
    expect(getRatingValues(asWritten).slice(0, 2)).toEqual([5, 0.8 * max]);
  });

  test('need no question if each cell states its scale', async () => {
    const result = await importColumns({ rating: cycleValues('4/5', '7/10', '1/5') });
    expect(getRatingValues(result).slice(0, 3)).toEqual([8, 7, 2]);
    expect(result.layout.questions).toEqual([]);
  });

  test('are not suspected of a badly rated product', async () => {
    const rating = cycleValues(1, 9, 2, 8, 4, 10, 1, 6);
    expect((await importColumns({ site, rating })).layout.questions).toEqual([]);
  });
});

test.each([
  [{ Schulnote: makeStars }],
  [{ overall: makeStars, 'The wait was too long.': (row) => 6 - makeStars(row) }],
])('asks which end is best (%#)', async (columns) => {
  const rating = Object.keys(columns).length - 1;
  const [assumed, other] = await importEachAnswer(columns);
  expect(assumed.layout.ratings[rating].isReversed).toBe('Schulnote' in columns || undefined);
  const sums = getRatingValues(assumed, rating).map(
    (value, row) => value + getRatingValues(other, rating)[row],
  );
  expect(new Set(sums)).toEqual(new Set([6]));
});

test('asks whether synonyms are one step', async () => {
  const x = cycleValues('Terrible', 'Poor', 'Bad', 'Average', 'Good', 'Excellent');
  const results = await importEachAnswer({ x });
  expect(results.map((result) => getRatingValues(result).slice(0, 6))).toEqual([
    [1, 2, 2, 3, 4, 5],
    [1, 2, 3, 4, 5, 6],
  ]);
});
