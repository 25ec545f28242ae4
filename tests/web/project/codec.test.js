import { expect, test } from 'vitest';
import { WORKSPACE_DOCUMENT } from '../../../web/src/project/format/workspace.js';
import { decodeDocument, field, optional, record } from '../../../web/src/project/format/codec.js';
import { STRING, UINT } from '../../../web/src/project/format/fields.js';
import { parseSettings } from '../../../web/src/shared/settings.js';

const EXAMPLE = record({
  rowCount: field('rows', UINT),
  label: field('name', optional(STRING)),
});

test('a record writes its stored keys in declaration order, and drops other properties', () => {
  const stored = EXAMPLE.encode({ label: 'a', unmapped: true, rowCount: 2 });
  expect(JSON.stringify(stored)).toBe('{"rows":2,"name":"a"}');
});

test('a record reads a document that lacks an optional key or has an unknown one', () => {
  expect(decodeDocument(EXAMPLE, { rows: 2, unknown: 1 }, 'doc')).toStrictEqual({ rowCount: 2 });
});

test('an invalid value fails both reading and writing', () => {
  expect(() => decodeDocument(EXAMPLE, { rows: -1 }, 'doc')).toThrow(
    'doc.rows is -1; expected >=0',
  );
  expect(() => EXAMPLE.encode({ rowCount: NaN })).toThrow();
});

test("the autosave's manifest round-trips with its released keys", () => {
  const stored = {
    page: { form: { topics: '7', unit: 'review' }, savedNames: '0 false Staff' },
    topicEdits: [{ name: 'Staff', isHidden: false }],
    unfitted: {
      name: 'reviews.csv',
      isMadeUp: true,
      choices: { group: null, scales: { constructor: { min: 1, max: 5, step: 1 } } },
      settings: parseSettings({ topics: 3 }),
    },
  };
  const manifest = decodeDocument(WORKSPACE_DOCUMENT, stored, 'desk');
  expect(manifest.unfittedDataset).toMatchObject({ sourceName: 'reviews.csv', isSample: true });
  expect(WORKSPACE_DOCUMENT.encode(manifest)).toEqual(stored);
});
