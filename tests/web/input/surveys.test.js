// Formats that are specific to survey tools and forms.
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parseNumericRating } from '../../../web/src/input/rating-numbers.js';
import {
  cycleValues,
  generateCsv,
  getRatingValues,
  importContent,
  makeProse,
  makeStars,
  summarizeLayout,
} from './helpers.js';

const importAnswers = (answers) =>
  importContent(generateCsv({ text: makeProse, 'Was it?': cycleValues(...answers) }));

test.each([
  'Poor|Fair|Satisfactory|Very good|Excellent',
  'Poor|Below average|Average|Above average|Excellent',
  'Very low quality|Low quality|Neither high nor low quality|High quality|Very high quality',
  'Not at all well|Not so well|Somewhat well|Very well|Extremely well',
  '😡 Very dissatisfied|🙁 Dissatisfied|😐 Neutral|🙂 Satisfied|😀 Very satisfied',
  'Very dissatisfied 1|2|3|4|Very satisfied 5',
  '1 Poor|2 Fair|Good - 3|⭐⭐⭐⭐ Great|☆5',
  'trifft gar nicht zu|trifft eher nicht zu|teils/teils|trifft eher zu|trifft voll zu',
  "Pas du tout d’accord|Pas d'accord|Neutre|D'accord|Tout à fait d'accord",
  '不満|やや不満|普通|満足|大変満足',
  '全くそう思わない|あまりそう思わない|どちらともいえない|そう思う|とてもそう思う',
])('maps each answer to a distinct score: %s', async (answers) => {
  expect(getRatingValues(await importAnswers(answers.split('|'))).slice(0, 5)).toEqual([
    1, 2, 3, 4, 5,
  ]);
});

test('adds a note when two answers map to one score', async () => {
  const { notes } = await importAnswers([
    'Terrible',
    'Awful',
    'Poor',
    'Average',
    'Good',
    'Excellent',
  ]);
  expect(notes).toContain('"Awful" (7 rows) is read as "Terrible"');
});

test.each(['Store 5', '2 nights', '0.00 / 0'])('"%s" does not parse as a rating', (cell) => {
  expect(parseNumericRating(cell)).toBeNull();
});

test('ignores multi-select, count, constant and reply columns', async () => {
  const options = ['Starter of the day', 'Main course', 'Dessert or cheese', 'Hot drinks', 'Wine'];
  const file = generateCsv({
    'Was hatten Sie?': (row) =>
      options.filter((_, index) => ((row % 31) + 1) & (1 << index)).join(';'),
    'Wie viele Gäste waren Sie?': cycleValues(1, 2, 3, 4, 5),
    'Wie war es?': makeStars,
    Geprüft: () => 'ok',
    'Positive Bewertung': makeProse,
    'Negative Bewertung': cycleValues(
      'Nichts',
      'Nichts',
      'Zu laut in der Nacht',
      'Der Aufzug war die ganze Woche über kaputt, leider',
    ),
    'Antwort der Unterkunft': (row) => makeProse(row + 3),
  });
  expect(summarizeLayout((await importContent(file)).layout)).toMatchObject({
    text: ['Positive Bewertung', 'Negative Bewertung'],
    ratings: ['Wie war es? 1..5'],
  });
});

test("merges SurveyMonkey's per-answer rating columns, but not multi-select columns", async () => {
  const answers = ['Very satisfied', 'Satisfied', 'Neutral', 'Dissatisfied', 'Very dissatisfied'];
  const meals = ['Breakfast', 'Lunch', 'Dinner'];
  const expandChoice = (options, selectedIndex) =>
    options.map((option, index) => (index === selectedIndex ? option : ''));
  const file = Papa.unparse([
    ['Respondent ID', 'How was it?', '', '', '', '', 'Which meals?', '', '', 'Any comments?'],
    ['', ...answers, ...meals, 'Open-Ended Response'],
    ...Array.from({ length: 42 }, (_, row) => [
      1000 + row,
      ...expandChoice(answers, row % 6),
      ...expandChoice(meals, row % 3),
      makeProse(row),
    ]),
  ]);
  const result = await importContent(file);
  expect(result.table.columns).toEqual(['Respondent ID', 'How was it?', ...meals, 'Any comments?']);
  expect(getRatingValues(result).slice(0, 6)).toEqual([5, 4, 3, 2, 1, null]);
  expect(result.notes).toContain('each answer to "How was it?" are read as one');
});

test('variant spellings of a group name are merged', async () => {
  const group = cycleValues(
    'Café Nord',
    'café  nord',
    'Cafe\u0301 Nord.',
    'Ｃafé Nord',
    "Chef's - 2",
    '',
    'Chef’s – 2',
  );
  const { groups } = (
    await importContent(generateCsv({ text: makeProse, stars: makeStars, group }))
  ).reviews;
  expect(groups.names).toEqual(['Café Nord', "Chef's - 2"]);
  expect([...groups.ids.slice(0, 7)]).toEqual([0, 0, 0, 0, 1, -1, 1]);
});
