// Verbal scales, and the options that correct them. All answers and reviews are made up.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractPredictionInputs } from '../../../web/src/input/index.js';
import { isRatingWord } from '../../../web/src/input/rating-words.js';
import { formatScaleParams, parseScaleParams } from '../../../web/src/shared/scale-params.js';
import {
  cycleValues,
  generateCsv,
  getRatingValues,
  importContent,
  makeProse,
  parseTable,
} from './helpers.js';

const importAnswers = (answers, options, name = 'x') =>
  importContent(generateCsv({ text: makeProse, [name]: cycleValues(...answers) }), {
    scales: options && { [name]: options },
  });

test.each([
  'Hated it|Disliked it|It was OK|Liked it|Loved it',
  'did not like it|it was ok|liked it|really liked it|it was amazing',
  'Poor|Fair|Average|Good|Excellent',
  'Poor|Average|Good|Excellent|Outstanding',
  'Poor|Fair|Good|Excellent',
  'Not at all likely|Slightly likely|Moderately likely|Very likely|Extremely likely',
  'Definitely not|Probably not|Might or might not|Probably yes|Definitely yes',
  '😡|🙁|😐|🙂|😍',
  'Detractor|Passive|Promoter',
  'غير راض جداً|غير راض|محايد|راض|راض جداً',
  '非常不满意|不满意|一般|满意|非常满意',
  '很差|较差|还行|推荐|力荐',
  'Velmi nespokojen|Nespokojen|Neutrální|Spokojen|Velmi spokojen',
  'Meget utilfreds|Utilfreds|Hverken tilfreds eller utilfreds|Tilfreds|Meget tilfreds',
  'Helemaal mee oneens|Mee oneens|Neutraal|Mee eens|Helemaal mee eens',
  'Erittäin huono|Huono|Tyydyttävä|Hyvä|Erittäin hyvä',
  'Pas du tout satisfait|Peu satisfait|Moyen|Satisfait|Très satisfait',
  'Stimme überhaupt nicht zu|Stimme eher nicht zu|Weder noch|Stimme eher zu|Stimme voll und ganz zu',
  'बहुत असंतुष्ट|असंतुष्ट|तटस्थ|संतुष्ट|बहुत संतुष्ट',
  'Sangat tidak puas|Tidak puas|Netral|Puas|Sangat puas',
  'Pessimo|Scarso|Nella media|Molto buono|Eccellente',
  'そう思わない|あまりそう思わない|どちらでもない|ややそう思う|そう思う',
  '매우 불만족|불만족|보통|만족|매우 만족',
  'Svært misfornøyd|Misfornøyd|Nøytral|Fornøyd|Svært fornøyd',
  'Zdecydowanie się nie zgadzam|Raczej się nie zgadzam|Neutralny|Raczej się zgadzam|Zdecydowanie się zgadzam',
  'Discordo totalmente|Discordo|Nem concordo nem discordo|Concordo|Concordo totalmente',
  'Foarte nemulțumit|Nemulțumit|Neutru|Mulțumit|Foarte mulțumit',
  'Ужасно|Плохо|Нормально|Хорошо|Отлично',
  'Totalmente en desacuerdo|En desacuerdo|Ni de acuerdo ni en desacuerdo|De acuerdo|Totalmente de acuerdo',
  'Mycket missnöjd|Ganska missnöjd|Neutral|Ganska nöjd|Mycket nöjd',
  'ไม่พอใจมาก|ไม่พอใจ|ปานกลาง|พอใจ|พอใจมาก',
  'Hiç memnun değilim|Memnun değilim|Kararsızım|Memnunum|Çok memnunum',
  'Rất không hài lòng|Không hài lòng|Bình thường|Hài lòng|Rất hài lòng',
])('orders known answers under any name, with no question: %s', async (scale) => {
  const labels = scale.split('|');
  const { layout } = await importAnswers([...labels.slice(2), labels[1], labels[0]]);
  expect(layout.ratings).toEqual([{ column: 'x', min: 1, max: labels.length, step: 1, labels }]);
  expect(layout.questions).toEqual([]);
});

test.each(['Ubon', 'Good Friday', 'Ni Hao', 'it', 'bad good', ''])('"%s" is no answer', (cell) => {
  expect(isRatingWord(cell)).toBe(false);
});

describe('unknown labels', () => {
  const LABELS = ['Meh', 'Decent', 'Tasty', 'Heavenly'];

  test('are ordered by another rating, and the order is asked about', async () => {
    const getLevel = cycleValues(2, 0, 3, 1, 0);
    const { layout } = await importContent(
      generateCsv({
        text: makeProse,
        stars: (row) => getLevel(row) + 1 + (row % 2),
        food_rating: (row) => LABELS[getLevel(row)],
      }),
    );
    expect(layout.ratings[1].labels).toEqual(LABELS);
    expect(layout.questions).toMatchObject([
      { column: 'food_rating', choices: [{ scale: { labels: LABELS } }] },
    ]);
  });

  test('are ordered among known ones by the words of their reviews', async () => {
    const x = cycleValues('Poor', 'Good', 'Out of this world', 'Average', 'Dire');
    const getAdjective = cycleValues('bad', 'good', 'excellent', 'okay', 'awful');
    const text = (row) => `It was ${getAdjective(row)}, and we stayed for ${row} nights in all.`;
    const result = await importContent(generateCsv({ text, x }));
    expect(getRatingValues(result).slice(0, 5)).toEqual([2, 4, 5, 3, 1]);
    expect(result.layout.questions).toHaveLength(1);
  });

  test('are no rating if they do not predict the one that the file has', async () => {
    const columns = {
      text: makeProse,
      stars: cycleValues(5, 1, 4, 2, 3),
      'Rate plan': cycleValues('Flexible', 'Saver', 'Corporate'),
      priority: cycleValues('High', 'Low', 'Medium'),
    };
    const { layout } = await importContent(generateCsv(columns));
    expect([layout.ratings.length, layout.questions]).toEqual([1, []]);
  });

  test('are ordered as grades if they are letters', async () => {
    const { layout } = await importAnswers(['B', 'A', 'F', 'B-', 'B+'], undefined, 'Grade');
    expect(layout.ratings[0].labels).toEqual(['F', 'B-', 'B', 'B+', 'A']);
  });

  test('take the order of the options, with no question', async () => {
    const options = { labels: LABELS, unratedLabels: ['skipped IT'] };
    const result = await importAnswers(['Tasty', 'meh', 'Skipped it', 'Heavenly'], options);
    expect(getRatingValues(result).slice(0, 4)).toEqual([3, 1, null, 4]);
    expect(result.layout.questions).toEqual([]);
    expect(result.notes).not.toContain('Skipped it');
  });

  test.each([
    [{ labels: ['Meh', 'meh'] }, 'labels, each once'],
    [{ labels: LABELS, unratedLabels: ['Mhe'] }, '"x" has no label "Mhe"'],
    [{ labels: ['Meh', 'Decnt', 'Tasty', 'Heavenly'] }, 'omits "Decent"'],
  ])('reject the options %j', (options, message) =>
    expect(importAnswers(LABELS, options)).rejects.toThrow(message),
  );
});

test('a file to predict may hold an answer that nobody gave in training', async () => {
  const { layout } = await importAnswers(['Agree', 'Strongly agree', 'Disagree']);
  const table = await parseTable('text,x\nA long wait,Strongly disagree\nA short wait,Neutral');
  expect([...extractPredictionInputs(table, layout).scores]).toEqual([0, 2]);
});

test.each([
  ['x', ['1 - Sehr gut', '2 - Gut', '5 - Sehr schlecht']],
  ['x', ['Excellent (1)', 'Good (2)', 'Terrible (5)']],
  ['Service (1 = muy satisfecho, 5 = muy insatisfecho)', [1, 2, 5]],
  ['Rating, where 1 is best', [1, 2, 5]],
  ['満足度（1=とても満足、5=とても不満）', [1, 2, 5]],
])('a scale that states that 1 is best is reversed: %s, %j', async (name, cells) => {
  const result = await importAnswers(cells, undefined, name);
  expect(getRatingValues(result).slice(0, 3)).toEqual([5, 4, 1]);
  expect(result.layout.questions).toEqual([]);
  const overridden = await importAnswers(cells, { isReversed: false }, name);
  expect(getRatingValues(overridden).slice(0, 3)).toEqual([1, 2, 5]);
});

test.each([[[1, 2, 5]], [['Very bad', 'Bad', 'Very good']]])(
  'isReversed reverses %j',
  async (cells) => {
    const result = await importAnswers(cells, { isReversed: true });
    expect(getRatingValues(result).slice(0, 3)).toEqual([5, 4, 1]);
  },
);

test('scale options round-trip through their flags', async () => {
  const text = fc.stringMatching(/^[a-z][a-z ,"=<]{0,6}[a-z]$/);
  const labels = fc.array(text, { minLength: 1, maxLength: 4 });
  const options = fc.record(
    {
      labels,
      unratedLabels: labels,
      isReversed: fc.boolean(),
      isRescaled: fc.boolean(),
      dateNotation: fc.constantFrom('fraction', 'decimal', 'none'),
    },
    { requiredKeys: ['isReversed'] },
  );
  const property = fc.property(text, options, (column, scaleOptions) => {
    const scales = { [column]: { ...scaleOptions, min: 0, max: 5, step: 0.5 } };
    expect(parseScaleParams(formatScaleParams(scales))).toEqual(scales);
  });
  await fc.assert(property, { seed: 1 });
});
