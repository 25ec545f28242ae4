import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getRowSummary } from '../../../web/src/engine/row-summary.js';
import { buildTimeline } from '../../../web/src/engine/timeline.js';
import { importContent } from '../input/helpers.js';

const toEpochDay = (iso) => Date.parse(iso) / 86_400_000;

test('the row summary counts each row once, and lists the duplicates', async () => {
  const { reviews } = await importContent(
    'id,text,stars\n1,A good bed,5\n2,,4\n3,A good bed,\n4,-,-\n5,,1',
  );
  expect(
    getRowSummary(reviews).map(({ category, label, rows }) => [category, label, rows]),
  ).toEqual([
    ['used', 'Text and rating', [0]],
    ['used', 'Text but no rating', [2]],
    ['used', 'Rating but no text', [1, 4]],
    ['skipped', 'No text and no rating', [3]],
    ['repeated', 'Same text as an earlier row', [2]],
  ]);
});

test('timeline periods are contiguous, and count the reviews within their bounds', async () => {
  const days = fc.integer({ min: 1, max: 20_000 }).chain((span) =>
    fc.array(fc.option(fc.integer({ min: -400, max: span - 400 }), { nil: NaN }), {
      size: 'large',
    }),
  );
  const property = fc.property(days, (dayColumn) => {
    const { periods = [], undatedCount = dayColumn.length } =
      buildTimeline(Float64Array.from(dayColumn)) ?? {};
    periods.forEach(({ from, to, reviewCount }, index) => {
      expect(reviewCount).toBe(dayColumn.filter((day) => day >= from && day <= to).length);
      expect(from).toBe(index > 0 ? periods[index - 1].to + 1 : from);
    });
    expect(periods.reduce((sum, { reviewCount }) => sum + reviewCount, undatedCount)).toBe(
      dayColumn.length,
    );
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['2024-03-06', 'day', '2024-02-29'],
  ['2024-05-01', 'week', '2024-02-26'],
  ['2025-05-01', 'month', '2024-02-01'],
  ['2034-05-01', 'year', '2024-01-01'],
])('the range 2024-02-29 to %s is binned by %s, starting at %s', (last, unit, start) => {
  const timeline = buildTimeline(Float64Array.of(toEpochDay('2024-02-29'), toEpochDay(last)));
  expect([timeline.unit, timeline.periods[0].from]).toEqual([unit, toEpochDay(start)]);
});
