import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { getRealDataPath, hasRealData } from '../../real-data.js';
import { SERVICE_EXPORTS } from './service-exports.js';
import {
  cycleValues,
  generateCsv,
  importContent,
  makeProse,
  makeStars,
  summarizeLayout,
} from './helpers.js';

const NO_ROLES = { group: null, date: null, author: null };

test.each(Object.entries(SERVICE_EXPORTS))(
  'detects the column roles of: %s',
  async (_, [file, roles]) => {
    const { layout, reviews } = await importContent(file);
    expect(summarizeLayout(layout)).toEqual({ ...NO_ROLES, ...roles });
    expect(reviews.skipped).toEqual([]);
  },
);

test("detects the owner's reply from its greeting when the column name has no hint", async () => {
  const file = generateCsv({
    a: makeProse,
    b: (row) => `Dear guest, ${makeProse(row)} ${makeProse(row + 1)}`,
    c: makeStars,
  });
  const { layout, notes } = await importContent(file);
  expect(layout.text).toEqual(['a']);
  expect(notes).toContain('"b" looks like the owner\'s reply');
});

test('reads ratings without text, and text without ratings', async () => {
  const makeHelpfulVotes = (row) => `${row} people found this helpful`;
  const ratingsOnly = await importContent(
    generateCsv({ helpful: makeHelpfulVotes, food: makeStars, service: cycleValues(1, 2, 5) }),
  );
  expect(summarizeLayout(ratingsOnly.layout)).toMatchObject({
    text: [],
    ratings: ['food 1..5', 'service 1..5'],
  });
  const textOnly = await importContent(generateCsv({ comment: makeProse }));
  expect(summarizeLayout(textOnly.layout)).toMatchObject({ text: ['comment'], ratings: [] });
  expect([ratingsOnly.reviews.rows.length, textOnly.reviews.rows.length]).toEqual([40, 40]);
});

describe('a binary rating column', () => {
  const detectFirstRating = async (columns) =>
    (await importContent(generateCsv({ text: makeProse, ...columns }))).layout.ratings[0].column;

  test.each([
    ['sentiment', cycleValues('positive', 'negative')],
    ['recommended', cycleValues('yes', 'no')],
    ['label', cycleValues('good', 'bad')],
    ['voted_up', cycleValues(1, 0, 1)],
  ])('named %s ranks before a numeric column with no name hint', async (name, cells) => {
    expect(await detectFirstRating({ x1: makeStars, [name]: cells })).toBe(name);
  });

  test.each([
    ['food_rating', makeStars],
    ['x1', (row) => `${makeStars(row)}/5`],
    ['How was your stay?', makeStars],
  ])('ranks after the longer scale of %s', async (name, cells) => {
    expect(await detectFirstRating({ recommended: cycleValues('yes', 'no'), [name]: cells })).toBe(
      name,
    );
  });

  test('does not rank first when it is mostly empty or constant', async () => {
    expect(
      await detectFirstRating({ recommended: cycleValues('yes', '', '', 'no', ''), x1: makeStars }),
    ).toBe('x1');
    expect(await detectFirstRating({ recommended: cycleValues('yes'), x1: makeStars })).toBe('x1');
  });
});

describe('import options', () => {
  const file = generateCsv({
    Review: makeProse,
    Stars: makeStars,
    Nights: cycleValues(1, 2, 3),
    Hotel: cycleValues('A', 'B'),
    Spent: (row) => row * 30,
  });

  test('override detection, and match column names case-insensitively', async () => {
    const { layout } = await importContent(file, { ratings: ['nights', 'STARS'], group: null });
    expect(summarizeLayout(layout)).toEqual({
      ...NO_ROLES,
      text: ['Review'],
      ratings: ['Nights 1..3', 'Stars 1..5'],
    });
  });

  test('exclude an assigned column from the detection of other roles', async () => {
    expect((await importContent(file, { author: 'Hotel' })).layout.group).toBeNull();
  });

  test('can select any numeric column as a rating', async () => {
    const { layout } = await importContent(file, { ratings: ['Spent'] });
    expect(layout.ratings[0]).toMatchObject({ min: 0, max: 1170 });
  });

  test.each([
    [{ text: ['Body'] }, /no column "Body".*"Review", "Stars"/],
    [{ ratings: ['Review'] }, /"Review" cannot be a rating/],
    [{ date: 'Hotel' }, /"Hotel" cannot be the date/],
    [{ scales: { Stars: { min: 5, max: 1, step: 1 } } }, /scale of "Stars"/],
    [{ scales: { Stars: { min: 0, max: 500, step: 1 } } }, /1 to 100 whole steps/],
  ])('are rejected when invalid for the table: %j', async (importOptions, message) => {
    await expect(importContent(file, importOptions)).rejects.toThrow(message);
  });
});

describe.skipIf(!hasRealData)('real review sets', () => {
  const allRoles = { group: 'group', date: 'date', author: 'author' };
  test.each([
    ['tripadvisor_hotels.csv', 20560, ['text'], 8, allRoles],
    ['british_airways.csv', 3692, ['title', 'text'], 8, allRoles],
    ['ja_rakuten_travel.csv', 9978, ['text'], 7, allRoles],
    ['opentable_cebab.csv', 2299, ['text'], 5, { group: 'group' }],
    ['de_amazon.csv', 4000, ['title', 'text'], 1, { group: 'group' }],
    ['amazon_dvd.csv', 3862, ['title', 'text'], 1, {}],
    ['zh_douban_tv.csv', 2485, ['text'], 1, {}],
  ])('%s', async (name, rowCount, text, ratings, otherRoles) => {
    const { layout, reviews } = await importContent(readFileSync(getRealDataPath(name)));
    expect(summarizeLayout(layout)).toMatchObject({ ...NO_ROLES, text, ...otherRoles });
    expect([reviews.rows.length, layout.ratings.length]).toEqual([rowCount, ratings]);
  });
});
