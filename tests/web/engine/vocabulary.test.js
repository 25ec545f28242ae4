import { expect, test } from 'vitest';
import { summarizeDataset } from '../../../web/src/engine/dataset-summary.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { createApi } from '../../../web/src/worker/api.js';
import { Session } from '../../../web/src/worker/session.js';

const REVIEWS = [
  'The Acme hotel had clean rooms and clean towels,5',
  'Our room at the Acme hotel was not clean,1',
  'A noisy hotel with a noisy lift,2',
];

async function openSession(settings, reviews = REVIEWS, header = 'review,stars') {
  const session = new Session(() => {});
  const api = createApi(session);
  const text = [header, ...Array(10).fill(reviews).flat()].join('\n');
  await api.openFile(new File([text], 'reviews.csv'), parseSettings(settings));
  const listTerms = (query) => api.listTerms({ search: '', order: 'count', limit: 50, ...query });
  return { session, api, listTerms };
}
const getLabels = (rows) => rows.map(({ label }) => label);

test("terms are listed with their counts and mean rating on the user's scale", async () => {
  const { listTerms } = await openSession();
  const { rows, suggestions } = await listTerms();
  expect(rows[0]).toMatchObject({ label: 'hotel', count: 30, reviewCount: 30 });
  expect(rows[0].rating).toBeCloseTo(8 / 3);
  expect(rows.find(({ label }) => label === 'clean')).toMatchObject({
    count: 20,
    reviewCount: 10,
    rating: 5,
  });
  expect(getLabels(suggestions)).toEqual(['hotel']);
  expect(getLabels((await listTerms({ order: 'worst', limit: 1 })).rows)).toEqual(['not·clean']);
});

test('search matches substrings and inflections', async () => {
  const { listTerms } = await openSession();
  expect(getLabels((await listTerms({ search: 'CLEA' })).rows)).toEqual(['clean', 'not·clean']);
  expect(getLabels((await listTerms({ search: 'Hotels' })).rows)).toEqual(['hotel']);
});

test('search finds a phrase only if it occurs', async () => {
  const { listTerms } = await openSession();
  expect((await listTerms({ search: 'Acme Hotels' })).isPhrase).toBe(true);
  expect((await listTerms({ search: 'Acme lift' })).isPhrase).toBe(false);
});

test('removed words are matched after cleaning, stay listed, and can be restored', async () => {
  const { session, api, listTerms } = await openSession({
    remove: ['Acme', 'Hotels', 'not clean', 'spa'],
  });
  const getModeledTerms = () => session.dataset.vocabularies.terms.labels.toSorted();
  expect(getModeledTerms()).toEqual(['clean', 'lift', 'noisy', 'rooms', 'towels']);
  expect(summarizeDataset(session.dataset).notes.join()).toContain('"spa" is not among the terms');
  const { rows, suggestions } = await listTerms();
  expect(rows[0]).toMatchObject({ label: 'hotel', removedBy: ['Hotels'] });
  expect(suggestions).toEqual([]);

  await api.reloadDataset(parseSettings({ attachNegation: false }));
  expect(getModeledTerms()).toEqual([
    'acme',
    'clean',
    'hotel',
    'lift',
    'noisy',
    'not',
    'rooms',
    'towels',
  ]);
});

test('a file with no ratings has terms with no mean', async () => {
  const { listTerms } = await openSession(
    {},
    REVIEWS.map((row) => row.slice(0, -2)),
    'review',
  );
  expect((await listTerms({ order: 'best' })).rows[0]).toMatchObject({
    label: 'hotel',
    rating: NaN,
  });
});
