import { strFromU8 } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { core } from '../../../web/src/engine/core.js';
import { annotatePassages } from '../../../web/src/engine/mentions.js';
import { encodeReviews } from '../../../web/src/engine/predict.js';
import { scorePassages } from '../../../web/src/engine/sentiment.js';
import { getTopics } from '../../../web/src/engine/topics.js';
import { fitProject, openProject, createSampleCsv, unzip } from './helpers.js';

let authorCount = 0;
const formatRow = (text, author = `Xanthippe ${++authorCount}`) =>
  `"${text}",1,1,1,1,1,1,Quetzal Lodge,2024-03-01,${author}`;
const OTHER_TEXTS = [
  'The pool was green',
  'We waited an hour',
  'Breakfast ran out',
  'My towel smelled',
  'Nobody answered the phone',
  'A broken lift',
];
const PLANTED_ROWS = [
  // Frequent enough to be a term of the model, but in only four reviews.
  ...['rude', 'slow', 'cold', 'late'].map((word) =>
    formatRow(`Okonkwo was ${word}. Okonkwo lost booking 88273645 and booking ZX4417QP.`),
  ),
  // Six duplicates of one review.
  ...['.', '!', '!!', '?', '...', ' Read more'].map((end) =>
    formatRow(`My neighbour Brzezinski snored all night${end}`),
  ),
  // Six different reviews that one author signed. The name shares no subword with a common word.
  ...OTHER_TEXTS.map((text) => formatRow(`${text}. Zwyxqvj`, 'Xanthippe')),
  // A common stem whose most frequent surface token is in only one review.
  formatRow('Ferryings ferryings ferryings ferryings ferryings ferryings ferryings ferryings.'),
  ...OTHER_TEXTS.map((text) => formatRow(`Ferry. ${text}, wombat.`)),
];
const PRIVATE_STRINGS =
  /okonkwo|88273645|zx4417qp|brzezinski|ferryings|quetzal|xanthippe|zwyxqvj|vanterpool|reviews\.csv/i;

const readArchiveText = async (file) =>
  Object.values(await unzip(file))
    .map((bytes) => strFromU8(bytes, true))
    .join('\n');

describe.each(['tsam', 'lda', 'isn'])('a shared %s model', (model) => {
  let owner, saved, shared;
  beforeAll(async () => {
    const settings = { model, dropNumbers: false, remove: ['Vanterpool'] };
    owner = await fitProject(createSampleCsv(400, PLANTED_ROWS), settings);
    await owner.api.editTopic(0, { name: 'Breakfast and petit déjeuner' });
    await owner.api.editTopic(1, { name: 'Staff like Okonkwo' });
    await owner.api.editTopic(2, { name: 'Xanthippe' });
    saved = await owner.api.saveModel();
    shared = await openProject(saved.file);
  });

  test('contains no rare word, author, group, removed word or file name', async () => {
    expect(owner.session.analysis.predictor.vocabulary.labels).toEqual(
      expect.arrayContaining(['okonkwo', '88273645', 'brzezinski', 'zwyxqvj', 'ferryings']),
    );
    expect(await readArchiveText(saved.file)).not.toMatch(PRIVATE_STRINGS);
    expect(await readArchiveText(saved.file)).toContain('wombat');
  });

  test('has no hashed feature of a rare word, in the forecaster or the sentiment model', async () => {
    /** What the two models make of a review of one word. */
    async function scoreWord({ session }, word) {
      const predictor = session.requirePredictor();
      const review = await encodeReviews(predictor, {
        texts: [word],
        scores: new Int16Array(predictor.layout.ratings.length).fill(-1),
      });
      const { corpus, tokens } = review;
      return {
        attribution: core.computeTokenAttributions(
          predictor.forecaster,
          corpus,
          tokens.tokenStrings,
        ).values[0],
        sentiment: scorePassages(
          predictor,
          review,
          annotatePassages(predictor, review).passages,
        )[0],
      };
    }
    const unknown = await scoreWord(shared, 'qqqqqqqq');
    for (const word of ['zwyxqvj', 'okonkwo', 'brzezinski'])
      expect(await scoreWord(shared, word)).toEqual(unknown);
    for (const scores of [await scoreWord(owner, 'zwyxqvj'), await scoreWord(shared, 'wombat')]) {
      expect(scores.attribution).not.toBe(unknown.attribution);
      expect(scores.sentiment).not.toBe(unknown.sentiment);
    }
  });

  test('contains no per-review document', async () => {
    const names = Object.keys(await unzip(saved.file));
    expect(names.filter((name) => !/^(tsam|topics|model)\b/.test(name))).toEqual([]);
  });

  test('keeps topic names whose words are common or absent from the file, and reports the others', () => {
    expect(getTopics(shared.session.sharedModel)[0].name).toBe('Breakfast and petit déjeuner');
    expect(saved.omittedNames).toEqual(['Staff like Okonkwo', 'Xanthippe']);
  });
});

test('a shared SAM model, which has no vocabulary, opens', async () => {
  const { api } = await fitProject(createSampleCsv(60), { model: 'sam' });
  const { session } = await openProject((await api.saveModel()).file);
  expect(getTopics(session.sharedModel)).toHaveLength(4);
});

test('a model of one author’s reviews has no words, and still opens', async () => {
  const rows = OTHER_TEXTS.flatMap((text) =>
    OTHER_TEXTS.map((other) => formatRow(`${text}. ${other}`, 'Xanthippe')),
  );
  const { api, session } = await fitProject(createSampleCsv(0, rows));
  await api.reloadDataset(session.dataset.settings, { author: 'Author' });
  const shared = await openProject((await api.saveModel()).file);
  expect(shared.session.sharedModel.predictor.vocabulary.keys).toEqual([]);
});
