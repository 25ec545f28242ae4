// All reviews here are made up.
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { getRaggedRow, loadCore } from '../../../web/src/engine/core.js';
import { prepareDataset } from '../../../web/src/engine/dataset.js';
import { applyImportParams, getImportParams } from '../../../web/src/engine/import-params.js';
import { encodeReviews } from '../../../web/src/engine/predict.js';
import { generateSample } from '../../../web/src/sample/index.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { getTextLanguage, loadFileLanguage, tokenizeTexts } from '../../../web/src/text/index.js';

await loadCore();

const ENGLISH = 'The rooms were not clean and the staff were rude';
const GERMAN = 'Die Betten waren bequem und die Dusche funktioniert nicht';
const KOREAN = '배송이 빨라요';

const repeatText = (text, count) => Array.from({ length: count }, (_, i) => `${text} ${i}.`);

function readRows(rows, overrides, options) {
  const columns = rows[0].length > 1 ? ['title', 'text'] : ['text'];
  const csv = Papa.unparse([[...columns, 'stars'], ...rows.map((row, i) => [...row, 1 + (i % 5)])]);
  return prepareDataset(
    {
      source: { name: 'reviews.csv', bytes: new TextEncoder().encode(csv) },
      importOptions: { text: columns, ratings: ['stars'], group: null },
      settings: parseSettings({ minCount: 1, ...overrides }),
    },
    options,
  );
}
const readTexts = (texts, ...rest) =>
  readRows(
    texts.map((text) => [text]),
    ...rest,
  );

const getTermText = ({ corpus, vocabularies }, review) =>
  Array.from(getRaggedRow(corpus.terms, review), (term) => vocabularies.terms.labels[term]).join(
    ' ',
  );

describe('languages', () => {
  const texts = [
    ...repeatText(KOREAN, 60),
    ...repeatText(ENGLISH, 10),
    ...repeatText(GERMAN, 5),
    'great apps',
  ];

  test('each review has the stop words, stems and negation of its language', async () => {
    const dataset = await readTexts(texts);
    const reviews = [0, 60, 70];
    expect(reviews.map((review) => getTermText(dataset, review))).toEqual([
      '배송 빠르다',
      'rooms not·clean staff rude',
      'betten bequem dusche nicht·funktioniert',
    ]);
    expect(
      [...reviews, 75].map((review) => getTextLanguage(dataset.tokens, review, dataset.language)),
    ).toEqual(['ko', 'en', 'de', 'en']);
    expect(dataset.terms.keys).toEqual(expect.arrayContaining(['room', 'bett', 'app']));
    expect(dataset.textNotes).toEqual([expect.stringContaining('German (5 reviews)')]);
  });

  test('a chosen language applies to every review', async () => {
    expect(getTermText(await readTexts(texts, { language: 'en' }), 70)).toContain('die betten');
  });

  test('short reviews that resemble another language stay in that of the file', async () => {
    const short = ['Die hard fan', 'Excellent service', 'Terrible', 'Pizza al dente'];
    const dataset = await readTexts([
      ...repeatText(ENGLISH, 100),
      ...short.flatMap((text) => repeatText(text, 9)),
    ]);
    expect(dataset.textRules.minorityLanguages).toEqual([]);
    expect(dataset.tokens.lemmas).toBeUndefined();
  });
});

describe('boilerplate', () => {
  const textRules = { minorityLanguages: [], stockTitles: null, removedPhrases: [] };
  async function listSourceWords(text) {
    const language = await loadFileLanguage({ language: 'en', textRules });
    const { starts, lengths } = tokenizeTexts([text], language);
    return Array.from(starts, (start, i) => text.slice(start, start + lengths[i])).join(' ');
  }

  test.each([
    ['✅ Trip Verified | Late again', 'Late again'],
    ['Awful\nNot Verified |  Late again', 'Awful Late again'],
    ['Five Stars\nVerified Purchase\nWorks', 'Works'],
    ['[This review was collected as part of a promotion.] Works', 'Works'],
    ['Nice phoneREAD MORE', 'Nice phone'],
    ['(Translated by Google) Clean\n\n(Original)\nSauber', 'Clean'],
    ['Sauber\n\n(Translated by Google)\nClean', 'Clean'],
    ["(Traduit par Google) Propre\n\n(Avis d'origine)\nSauber", 'Propre'],
    ['[h1]Fun[/h1] [url=https://example.com/a]so[/url] [sic] [*]far', 'Fun so sic far'],
    ['Verified buyer here', 'Verified buyer here'],
    ['Not verified my booking', 'Not verified my booking'],
    ['I want to read more', 'I want to read more'],
    [
      'Found it (on Google) and the (original) is better',
      'Found it on Google and the original is better',
    ],
  ])('%j gives the tokens %j, at their original positions', async (text, expected) => {
    expect(await listSourceWords(text)).toBe(expected);
  });

  test('tokens are in order and within the text, whatever markers it has', async () => {
    const language = await loadFileLanguage({ language: 'en', textRules });
    const pieces = [
      '(Translated by Google)',
      '(Original)',
      'Trip Verified |',
      'Read more',
      '\n',
      '\n\n',
      '[url=',
      ']',
      '<a b="',
      '">',
      'Five Stars',
      ' word ',
    ];
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
        const text = parts.join('');
        const { starts, lengths, surfaceTokens, tokenStrings } = tokenizeTexts([text], language);
        starts.forEach((start, i) => {
          expect(text.slice(start, start + lengths[i]).toLowerCase()).toBe(
            tokenStrings[surfaceTokens[i]],
          );
          if (i > 0) expect(start).toBeGreaterThan(starts[i - 1]);
        });
      }),
      { seed: 1 },
    );
  });

  const createTitledRows = (getTitle) =>
    repeatText(ENGLISH, 200).map((text, i) => [getTitle(i), text]);

  test('a stock title is set aside, but not one that a few people chose', async () => {
    const dataset = await readRows(
      createTitledRows((i) => (i < 50 ? 'Acme customer review' : i < 56 ? 'Awful' : `Trip ${i}`)),
    );
    expect(getTermText(dataset, 0)).toBe('rooms not·clean staff rude');
    expect(getTermText(dataset, 50)).toBe('awful rooms not·clean staff rude');
    expect(dataset.textNotes).toEqual([
      'A stock title is set aside in 50 reviews: "Acme customer review".',
    ]);
  });

  test('every title of a fixed list is set aside', async () => {
    const dataset = await readRows(createTitledRows((i) => `Verdict ${i % 40}`));
    expect(dataset.terms.keys).not.toContain('verdict');
  });

  test('copies of a review do not make its title a stock title', async () => {
    const rows = createTitledRows((i) => `Trip ${i}`).slice(0, 10);
    expect((await readRows(Array(6).fill(rows).flat())).textRules.stockTitles).toBeNull();
  });

  test('the sample loses nothing', async () => {
    const request = { source: generateSample(), importOptions: {}, settings: parseSettings() };
    const dataset = await prepareDataset(request);
    expect(dataset.textNotes).toEqual([]);
    const released = await prepareDataset(request, { omitsTextRules: true });
    expect(
      Buffer.compare(
        Buffer.from(dataset.corpus.terms.wordIds.buffer),
        Buffer.from(released.corpus.terms.wordIds.buffer),
      ),
    ).toBe(0);
  });
});

describe('removal', () => {
  const texts = [
    'British Airways lost it. Never BA, BA is British. Airways differ.',
    ...repeatText(ENGLISH, 9),
  ];

  test('a word is removed with its negation, and a phrase only where it occurs', async () => {
    const dataset = await readTexts(texts, { remove: ['ba', 'british airway', 'lost british'] });
    expect(getTermText(dataset, 0)).toBe('lost british airways differ');
    expect(dataset.unknownWords).toEqual(['lost british']);
  });

  test('restoring a phrase restores its terms', async () => {
    const previous = await readTexts(texts, { remove: ['British Airways'] });
    const settings = { ...previous.settings, remove: [] };
    const dataset = await prepareDataset({ ...previous, settings }, { previous });
    expect(getTermText(dataset, 0)).toMatch(/^british airways lost/);
  });

  test.each([
    ['a removed phrase', ['British Airways', 'ba'], {}],
    ['release 0.1.0', ['ba'], { omitsTextRules: true }],
  ])('the link of %s gives the same corpus', async (_, remove, options) => {
    const linked = await readTexts(texts, { remove }, options);
    const params = getImportParams(linked);
    expect(JSON.stringify(params)).not.toMatch(/british/i);
    const current = await readTexts(texts);
    const opened = await applyImportParams(current, params, current.settings);
    expect(opened.corpus.terms).toEqual(linked.corpus.terms);
  });
});

test('new reviews are encoded as the training file was', async () => {
  const texts = [...repeatText(ENGLISH, 30), ...repeatText(GERMAN, 10), 'Rude rooms staff'];
  const dataset = await readRows(
    texts.map((text) => ['Acme staff review', `✅ Trip Verified | ${text}`]),
    { remove: ['rude rooms'] },
  );
  const predictor = { ...dataset, vocabulary: dataset.vocabularies.terms };
  const { corpus } = await encodeReviews(predictor, dataset.reviews);
  expect(getTermText(dataset, 40)).toBe('staff');
  expect(corpus.terms).toEqual(dataset.corpus.terms);
  expect(corpus.negationFlags.filter((flag) => flag > 2)).toHaveLength(0); // the core rejects those
});
