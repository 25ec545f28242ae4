import { readFileSync, statSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { detectLanguage, loadLanguage } from '../../../web/src/text/index.js';
import { LANGUAGES } from '../../../web/src/shared/languages.js';
import { DICTIONARY_FILES } from '#dictionaries';
import { DICTIONARY as CHINESE } from '../../../web/src/text/languages/chinese.js';
import { DICTIONARY as JAPANESE } from '../../../web/src/text/languages/japanese.js';
import { getRealDataPath, hasRealData } from '../../real-data.js';

const ENGLISH = [
  'The room was clean and the staff were friendly.',
  'We would not stay here again.',
];
const GERMAN = ['Das Zimmer war sauber und das Personal freundlich.', 'Wir kommen nicht wieder.'];

test.each([
  ['en', ENGLISH],
  ['en', ['Great hotel', 'Dirty room', 'Nice breakfast', 'Rude staff', 'Good value', 'Too noisy']],
  ['de', GERMAN],
  ['fr', ["La chambre était propre et le personnel très aimable, mais nous n'avons pas dormi."]],
  ['es', ['La habitación estaba limpia y el personal fue muy amable, pero no pudimos dormir.']],
  ['pt', ['O quarto estava limpo e os funcionários são simpáticos, mas não conseguimos dormir.']],
  ['ru', ['Номер был чистый, персонал очень вежливый, но мы не могли уснуть из-за шума.']],
  ['ja', ['朝食最高。部屋も清潔で満足です。']],
  ['zh', ['房间很干净，服务也很好。']],
  ['zh', ['房間很乾淨']],
  ['th', ['ห้องสะอาด พนักงานบริการดี']],
  ['ko', ['방이 깨끗하고 직원들이 친절해요']],
  ['und', ['Το δωμάτιο ήταν καθαρό και το προσωπικό ευγενικό.']],
  ['und', ['', '123']],
  ['und', []],
])('detects %s', async (code, texts) => {
  expect(await detectLanguage(texts)).toBe(code);
});

test('detects the majority language regardless of row order', async () => {
  expect(
    await detectLanguage([...Array(300).fill(ENGLISH), ...Array(700).fill(GERMAN)].flat()),
  ).toBe('de');
});

test.skipIf(!hasRealData).each([
  ['british_airways.csv', 'en'],
  ['opentable_cebab.csv', 'en'],
  ['de_amazon.csv', 'de'],
  ['ja_rakuten_travel.csv', 'ja'],
  ['zh_douban_tv.csv', 'zh'],
])('each block of 20 reviews of %s is detected as %s', async (name, code) => {
  const { data } = Papa.parse(readFileSync(getRealDataPath(name), 'utf8'), {
    header: true,
    preview: 600,
  });
  for (let start = 0; start < data.length; start += 20) {
    expect(await detectLanguage(data.slice(start, start + 20).map((row) => row.text))).toBe(code);
  }
});

test.each(Object.keys(LANGUAGES))('%s loads', async (code) => {
  expect((await loadLanguage(code)).analyzeWord('hotel').role).toBe('content');
});

test('an unknown language is rejected with the list of valid codes', async () => {
  await expect(loadLanguage('constructor')).rejects.toThrow(/no language "constructor".* en,/);
});

test.each([CHINESE, JAPANESE])(
  'the declared size of the $name dictionary matches its file',
  ({ name, size }) => {
    expect(statSync(DICTIONARY_FILES[name]).size).toBe(size);
  },
);
