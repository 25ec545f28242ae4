import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { applyImportParams, getImportParams } from '../../../web/src/engine/import-params.js';
import { decodeDocument } from '../../../web/src/project/format/codec.js';
import { PROJECT_IMPORT_OPTIONS } from '../../../web/src/project/format/settings.js';
import { parseLinkFragment, serializeLinkFragment } from '../../../web/src/shared/link-fragment.js';
import { parseSettings } from '../../../web/src/shared/settings.js';

beforeAll(loadCore);

const ROWS = Array.from({ length: 40 }, (_, row) => [
  `Zebrafone ${['battery', 'screen', 'speaker'][row % 3]} lasted ${row % 2 ? 'days' : 'hours'}`,
  `courier ${['lost', 'crushed'][row % 2]} parcels`,
  1 + (row % 5),
  1 + ((row * 3) % 4),
  ['Oslo', 'Lima'][row % 2],
]);
const createSource = (rows) => ({
  name: 'secret.csv',
  bytes: Buffer.from([['Opinion', 'Shipping', 'Stars', 'Speed', 'Branch'], ...rows].join('\n')),
});
const importSource = (source, importOptions = {}, overrides = {}) =>
  prepareDataset({ source, importOptions, settings: parseSettings(overrides) });
const EMPTY_LINK = { isSample: false, fileUrl: null, importParams: {}, isFitted: false, route: {} };

const createFragment = (dataset) =>
  serializeLinkFragment({
    ...EMPTY_LINK,
    settings: dataset.settings,
    importParams: getImportParams(dataset),
  });

async function followLink(fragment, source) {
  const { importParams, settings } = parseLinkFragment(fragment);
  return applyImportParams(await importSource(source), importParams, settings);
}

test('any link round-trips through its fragment', async () => {
  const settings = fc.record({
    topics: fc.option(fc.integer({ min: 1, max: 300 })),
    model: fc.constantFrom('tsam', 'lda', 'sam'),
    seed: fc.nat(2 ** 32 - 1),
    alpha: fc.double({ min: 0.0001, max: 1000, noNaN: true }),
    dropNumbers: fc.boolean(),
  });
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const link = fc.record({
    isSample: fc.constant(false),
    fileUrl: fc.option(text),
    settings: settings.map(parseSettings),
    importParams: fc.record({ text: fc.array(text, { minLength: 1 }) }, { requiredKeys: [] }),
    isFitted: fc.boolean(),
    route: fc.record({ view: text }, { requiredKeys: [] }),
  });
  await fc.assert(
    fc.property(link, (expected) => {
      const { hash } = new URL(`http://localhost/#${serializeLinkFragment(expected)}`);
      expect(parseLinkFragment(hash.slice(1))).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test('a link reproduces the import, and contains no string from the file', async () => {
  const importOptions = {
    text: ['Shipping', 'Opinion'],
    ratings: ['Speed', 'Stars'],
    scales: { Speed: { min: 0, max: 4, step: 0.5 } },
    group: null,
    author: 'Branch',
  };
  const overrides = { remove: ['zebrafone', 'Parcel', 'absent'], minCount: 3 };
  const original = await importSource(createSource(ROWS), importOptions, overrides);
  const fragment = createFragment(original);
  expect(fragment).not.toMatch(/secret|shipping|opinion|speed|stars|branch|zebra|parcel|absent/i);

  const restored = await followLink(fragment, createSource(ROWS));
  expect(restored.corpus).toEqual(original.corpus);
  expect(restored.layout).toEqual(original.layout);
  expect(restored.settings.remove.sort()).toEqual(['parcels', 'zebrafone']);
});

test('a link and the stored options reproduce a corrected scale, with no label in the link', async () => {
  const labels = ['Dire', 'Meh, really', 'Heavenly'];
  const cells = ['Heavenly', 'Dire', 'Skipped it', '"Meh, really"'];
  const source = createSource(ROWS.map((row, index) => row.with(3, cells[index % 4])));
  const scales = { Speed: { labels, unratedLabels: ['Skipped it'] }, Stars: { isReversed: true } };
  const original = await importSource(source, { scales });
  const fragment = createFragment(original);
  expect(fragment).not.toMatch(/dire|meh|heavenly|skipped|speed/i);
  expect([...original.reviews.scores.slice(0, 6)]).toEqual([4, 2, 3, 0, 2, -1]);
  expect((await followLink(fragment, source)).layout).toEqual(original.layout);

  const stored = JSON.parse(JSON.stringify(PROJECT_IMPORT_OPTIONS.encode({ scales })));
  expect(decodeDocument(PROJECT_IMPORT_OPTIONS, stored, 'choices')).toEqual({ scales });
});

test('a link preserves the sheet and header row', async () => {
  const bytes = readFileSync(new URL('../fixtures/out_of_5_stars.xlsx', import.meta.url));
  const source = { name: 'book.xlsx', bytes };
  const { sheet } = (await importSource(source)).table;
  const original = await importSource(source, { sheet, headerRow: 0 });
  expect(createFragment(original)).toMatch(/sheet=@\d&headerRow=0/);
  expect((await followLink(createFragment(original), source)).table).toEqual(original.table);
});

test('the checksum detects a different file, even one that differs in a single rating', async () => {
  const fragment = createFragment(await importSource(createSource(ROWS), { author: 'Branch' }));
  expect(await followLink(fragment, createSource(ROWS.with(7, ROWS[7].with(2, 5))))).toBeNull();
  const narrowSource = {
    name: 'narrow.csv',
    bytes: Buffer.from('Review,Stars\ngood room,5\nbad room,1'),
  };
  expect(await followLink(fragment, narrowSource)).toBeNull();
});

test('a hand-written link may use names', async () => {
  const { layout, vocabularies } = await followLink(
    'text=Shipping&remove=courier',
    createSource(ROWS),
  );
  expect(layout.text).toEqual(['Shipping']);
  expect(vocabularies.terms.labels.sort()).toEqual(['crushed', 'lost', 'parcels']);
  await expect(followLink('text=Nowhere', createSource(ROWS))).rejects.toThrow(
    /no column "Nowhere"/,
  );
  await expect(followLink('text=@9', createSource(ROWS))).rejects.toThrow(/refers to @9/);
});

test('an invalid link is rejected with the reason, and other fragments are ignored', () => {
  expect(() => parseLinkFragment('sample&topics=900')).toThrow(/Number of topics must be/);
  expect(() => parseLinkFragment('sample&topcs=9')).toThrow(/unknown setting, "topcs"/);
  expect([parseLinkFragment(''), parseLinkFragment('main')]).toEqual([null, null]);
});
