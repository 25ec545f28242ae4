// Roles that only a column's values reveal, under names that give no hint. All data is made up.
import { expect, test } from 'vitest';
import {
  cycleValues,
  generateCsv,
  importContent,
  makeProse,
  makeStars,
  summarizeLayout,
} from './helpers.js';

const detectRoles = async (columns, rowCount = 70) =>
  summarizeLayout((await importContent(generateCsv(columns, rowCount))).layout);

/** Joins one item of each "|"-separated list, in a different combination for each row. */
const combineWords =
  (separator, ...lists) =>
  (row) =>
    lists
      .map((list) => list.split('|'))
      .map((words, index) => words[Math.floor(row / words.length ** index) % words.length])
      .join(separator);
const selectOptions = (separator, options) => (row) =>
  options
    .split('|')
    .filter((_, index) => ((row % 31) + 1) & (1 << index))
    .join(separator);
const formatRelativeDate = (locale) => (row) =>
  new Intl.RelativeTimeFormat(locale).format(-1 - (row % 11), row % 2 ? 'month' : 'day');

test.each([
  [
    'Polish',
    combineWords(
      ' ',
      'Cicha|Szybka|Tania|Lekka|Ładna',
      'pralka|suszarka|lodówka|kuchenka|zmywarka',
      'do domu|na lata|dla rodziny|bez wad|w promocji',
    ),
    combineWords(
      ' ',
      'Głośna|Wolna|Droga|Ciężka|Krzywa',
      'pompa|klapa|półka|szuflada|uszczelka',
      'od nowości|po roku|w nocy|na starcie|od spodu',
    ),
    'brak',
  ],
  [
    'Japanese',
    combineWords(
      '',
      '朝食|部屋|風呂|接客|景色',
      'がとても|が思ったより|は本当に|もかなり|が少し',
      '良かった|快適でした|綺麗でした|素敵でした|好きです',
    ),
    combineWords(
      '',
      '廊下|空調|枕|駐車場|壁',
      'がとても|が思ったより|は本当に|もかなり|が少し',
      '古かった|狭かった|残念でした|不便でした|汚かった',
    ),
    '特になし',
  ],
])('pros and cons are both text in %s', async (_, makePros, makeCons, nothing) => {
  const b = (row) => (row % 3 ? makeCons(row) : nothing);
  expect((await detectRoles({ a: makePros, b, c: makeStars })).text).toEqual(['a', 'b']);
});

test.each([
  [
    'tick boxes',
    selectOptions(
      '; ',
      'por el precio|por la ubicación del local|por un amigo|por la carta|por el horario',
    ),
  ],
  ['tags', selectOptions('、', '家族での旅行|仕事での利用|温泉が目当て|記念日の宿泊|一人での旅')],
  [
    'a closed choice',
    cycleValues('je viens une fois par semaine ou plus', 'je viens pour la première fois'),
  ],
  [
    'item titles',
    combineWords(
      ' ',
      'The Lamp|A Crow|The Orchard|One Letter|The Bridge',
      'of the|in the|by a|on the|at the',
      'Salt River|Last Winter|Glass Town|Old Harbour|North Road',
    ),
  ],
  ...['en', 'fr', 'de', 'zh'].map((locale) => [
    `relative dates (${locale})`,
    formatRelativeDate(locale),
  ]),
])('%s are not text beside short answers', async (_, a) => {
  const b = combineWords(' ', 'slow|kind|cheap|noisy|clean', 'staff|rooms|lifts|pool|bar');
  const roles = await detectRoles({ a, b: (row) => (row % 4 ? '' : b(row)), c: makeStars });
  expect(roles.text).toEqual(['b']);
});

test.each(['en', 'fr', 'de', 'ja', 'ko'])('relative dates (%s) are no group', async (locale) => {
  const roles = await detectRoles({ a: formatRelativeDate(locale), b: makeProse, c: makeStars });
  expect(roles.group).toBeNull();
});

test('a title in title case is text if it passes judgement', async () => {
  const title = combineWords(
    ' ',
    'Great|Poor|Sturdy|Good|Tiny',
    'Little|Steel|New|Red|Old',
    'Kettle|Pan|Lid|Cup|Jug',
  );
  expect((await detectRoles({ title, body: makeProse })).text).toEqual(['title', 'body']);
});

test('stock titles are no group', async () => {
  const titles = ['Nunca más', 'Deja que desear', 'Cumple', 'Buena compra', 'Lo recomiendo'];
  const título = (row) => titles[makeStars(row) - 1];
  const columns = {
    título,
    x: cycleValues('Norte', 'Sur', 'Este'),
    estrellas: makeStars,
    texto: makeProse,
  };
  expect((await detectRoles(columns)).group).toBe('x');
});

test('the overall rating is the one that the others follow', async () => {
  const addNoise = (period) => (row) =>
    Math.min(Math.max(makeStars(row) + [-1, 2, 0, 1, -2][(row % period) % 5], 1), 5);
  const columns = { text: makeProse, a: addNoise(4), b: addNoise(5), c: makeStars, d: addNoise(9) };
  expect((await detectRoles(columns)).ratings[0]).toBe('c 1..5');
});

test('a longer scale comes before the flag that follows it', async () => {
  const recommended = (row) => (makeStars(row) > 3 ? 'evet' : 'hayır');
  expect((await detectRoles({ text: makeProse, recommended, x: makeStars })).ratings).toEqual([
    'x 1..5',
    'recommended 0..1',
  ]);
});

test('a button with a counter is no rating', async () => {
  const x = cycleValues('Utile (1)', 'Utile (2)', '', 'Utile (4)');
  expect((await detectRoles({ text: makeProse, y: makeStars, x })).ratings).toEqual(['y 1..5']);
});

test("the columns that tsam's export adds get no role", async () => {
  const original = { text: makeProse, stars: makeStars };
  const exported = {
    ...original,
    main_topic: cycleValues(1, 2, 3),
    main_topic_name: cycleValues('room bed', 'breakfast cold', 'staff friendly'),
    topic_1: cycleValues(0.1, 0.9),
    earlier_predicted_stars: makeStars,
    predicted_stars: (row) => makeStars(row) * 0.9,
    likely_stars: makeStars,
    known_words: cycleValues(3, 4, 5),
  };
  expect(await detectRoles(exported)).toEqual(await detectRoles(original));
});

test('a name can state a scale above 100', async () => {
  const columns = { text: makeProse, 'Score (0-1000)': (row) => 130 + 11 * row };
  expect((await detectRoles(columns)).ratings).toEqual(['Score (0-1000) 0..1000']);
});
