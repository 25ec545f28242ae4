import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cycleValues, generateCsv, importContent, makeProse } from '../input/helpers.js';

const MS_PER_DAY = 86_400_000;
const toEpochDay = (iso) => Date.parse(iso) / MS_PER_DAY;
const importDates = (cells, importOptions) =>
  importContent(
    generateCsv({ text: makeProse, date: cycleValues(...cells) }, cells.length),
    importOptions,
  );
const createFormatter = (locale, options) => (date) =>
  date.toLocaleString(locale, { timeZone: 'UTC', ...options });

const DATE_FORMATTERS = [
  (date) => date.toISOString(),
  (date) => date.toISOString().replace('Z', '-08:00'),
  (date) => date.toISOString().slice(0, 10).replaceAll('-', ''),
  (date) => date.toUTCString(),
  (date) =>
    date.toUTCString().replace(/(\w+), (\d+) (\w+) (\d+) (\S+) GMT/, '$1 $3 $2 $5 +0000 $4'),
  (date) => `${date.getTime()}`,
  (date) => `${date.getTime() / 1000}`,
  (date) => `${date.getTime() / MS_PER_DAY + 25569}`,
  (date) => `Reviewed in Canada on ${createFormatter('en-US', { dateStyle: 'long' })(date)}`,
  ...['en-US', 'en-GB', 'de', 'fr', 'es', 'pt', 'nl', 'ja', 'zh', 'ko'].flatMap((locale) => [
    createFormatter(locale, { dateStyle: 'long' }),
    createFormatter(locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
      hour12: locale === 'en-US',
    }),
    createFormatter(locale, { year: 'numeric', month: '2-digit', day: '2-digit' }),
  ]),
  createFormatter('en-US', { dateStyle: 'short' }),
  createFormatter('de', { dateStyle: 'short' }),
  createFormatter('ja-u-ca-japanese', { dateStyle: 'long' }),
  createFormatter('ja-u-ca-japanese', { dateStyle: 'short' }),
  (date) => createFormatter('ja', { dateStyle: 'long' })(date).slice(2),
  (date) => `${createFormatter('ja', { dateStyle: 'long' })(date)}(月) 9時05分`,
  (date) => `${createFormatter('ja', { dateStyle: 'short' })(date)} 9:05:07 午後 GMT+9`,
  (date) => `${createFormatter('fr', { dateStyle: 'short' })(date)} à 9h05`,
  (date) => createFormatter('de', { dateStyle: 'long' })(date).replace('März', 'Mrz'),
];

test('a date column parses to the same days in every format', async () => {
  const days = fc.array(
    fc.integer({ min: toEpochDay('2001-01-01'), max: toEpochDay('2035-01-01') }),
    {
      minLength: 3,
    },
  );
  const property = fc.asyncProperty(
    days,
    fc.constantFrom(...DATE_FORMATTERS),
    async (randomDays, formatDate) => {
      // 25 cannot be a month, nor 35 a day, so this date settles the order.
      const expectedDays = [...randomDays, toEpochDay('2035-03-25')];
      const { reviews, layout } = await importDates(
        expectedDays.map((day) => formatDate(new Date((day + 0.75) * MS_PER_DAY))),
      );
      expect([...reviews.days]).toEqual(expectedDays);
      expect(layout.date.ambiguousExample).toBeUndefined();
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('reports an ambiguous day and month order, which dateFormat resolves', async () => {
  const cells = ['01/02/2024', '05/02/2024', '11/02/2024'];
  const detected = await importDates(cells);
  expect(detected.layout.date).toEqual({
    column: 'date',
    format: 'day-month-year',
    ambiguousExample: cells[0],
  });
  expect(detected.notes).toContain('"date": day and month cannot be told apart');

  const overridden = await importDates(cells, { dateFormat: 'month-day-year' });
  expect(overridden.layout.date).toEqual({ column: 'date', format: 'month-day-year' });
  expect(overridden.reviews.days[1]).toBe(toEpochDay('2024-05-02'));
});

test('one unambiguous date in any row determines the order', async () => {
  const { layout } = await importDates([
    ...Array(1234).fill('01/02/2024'),
    '01/13/2024',
    ...Array(3000).fill('01/02/2024'),
  ]);
  expect(layout.date).toEqual({ column: 'date', format: 'month-day-year' });
});

test('an invalid date, or one in another order, becomes NaN and adds a note', async () => {
  const { reviews, notes } = await importDates([
    '25/03/2024',
    '26/03/2024',
    '03/27/2024',
    '30/02/2024',
    '',
    '27/03/2024',
  ]);
  expect([...reviews.days].map(Number.isNaN)).toEqual([false, false, true, true, true, false]);
  expect(notes).toContain('no date can be read in 2 rows, such as "03/27/2024"');
});

test('a month without a day parses as its first day', async () => {
  const { reviews } = await importDates(['March 2024', '2024-03', '03/2024']);
  expect([...reviews.days]).toEqual(Array(3).fill(toEpochDay('2024-03-01')));
});
