import { describe, expect, test } from 'vitest';
import { getTopicReviews } from '../../../web/src/engine/impact.js';
import { getMentions, getPassageText } from '../../../web/src/engine/mentions.js';
import { getTopics } from '../../../web/src/engine/topics.js';
import { buildMentionRows } from '../../../web/src/export/mentions.js';
import { createBlob } from '../../../web/src/platform/streams.js';
import { readProject, writeProject } from '../../../web/src/project/project.js';
import { createSharedModel } from '../../../web/src/project/shared-model.js';
import { hasUnsavedEdits, serializeEdits } from '../../../web/src/project/workspace.js';
import { SeededRandom } from '../../../web/src/sample/seeded-random.js';
import { formatHeading } from '../../../web/src/shared/format.js';
import { serializeLinkFragment } from '../../../web/src/shared/link-fragment.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { createApi } from '../../../web/src/worker/api.js';
import { Session } from '../../../web/src/worker/session.js';
import { ASPECT_NOUNS, generateAspectRows } from '../../planted-aspects.js';
import { toCsv } from '../../planted-reviews.js';

const RARE_SENTENCE = 'Okonkwo spilled the meal on Okonkwo and okonkwo and okonkwo and okonkwo.';
const ROWS = [...generateAspectRows(300), { text: RARE_SENTENCE, rating: 1 }];

/** Without ratings by default, so that no forecaster trains in the background. */
const createFile = (rows, hasRatings) =>
  new File([toCsv(hasRatings ? rows : rows.map(({ text }) => ({ text })))], 'reviews.csv');

async function openSession({ hasRatings = false, ...overrides } = {}) {
  const session = new Session(() => {});
  const api = createApi(session);
  const settings = parseSettings({ language: 'en', ...overrides });
  await api.openFile([createFile(ROWS, hasRatings)], settings);
  await api.fitModel(settings);
  // Any noun of an aspect may be the suggested name.
  if (settings.unit === 'sentence') {
    for (const [noun] of Object.values(ASPECT_NOUNS)) {
      const { index } = getTopics(session.analysis).find(({ words }) => words[0] === noun);
      await api.editTopic(index, { name: formatHeading(noun) });
    }
  }
  const listNames = () => getTopics(session.analysis).map(({ name }) => name);
  const findTopic = (name) => listNames().indexOf(name);
  return {
    session,
    api,
    listNames,
    findTopic,
    listReviews: (name) => [...getTopicReviews(session.analysis, findTopic(name)).toSorted()],
    addCategory: (name, keywordList, excludedWords = []) =>
      api.saveCategory({ name, keywordList, excludedWords }),
  };
}

const findRows = (...words) =>
  ROWS.flatMap(({ text }, row) => (words.some((word) => text.includes(word)) ? row : []));

/** The mentions of a topic, with their texts. */
function listMentions(analysis, topic) {
  const { reviews, passages, topics } = getMentions(analysis);
  return [...topics.keys()]
    .filter((row) => topics[row] === topic)
    .map((row) => ({
      topic,
      review: reviews[row],
      passage: passages[row],
      text: getPassageText(analysis, reviews[row], passages[row]).text,
    }));
}

const reopenProject = async (analysis) =>
  readProject(await createBlob(writeProject(analysis)), { name: 'project.tsam' });

describe('the preview', () => {
  test('counts the reviews with a keyword, and names the keywords that never occur', async () => {
    const { api } = await openSession();
    const keywordList = 'Suitcases, trolley, xyzzy, the';
    const preview = await api.previewCategory({ keywordList, excludedWords: [] });
    expect(preview.reviewCount).toBe(findRows('suitcase', 'trolley').length);
    expect(preview.unusedKeywords).toEqual(['xyzzy', 'the']);
    expect(preview.quotes).toEqual(Array(3).fill(expect.stringMatching(/suitcase|trolley/)));
  });

  test("suggests the aspect's other nouns, except a rejected one", async () => {
    const { api } = await openSession();
    const excludedWords = [{ text: 'backpack', keys: ['backpack'] }];
    const { suggestions } = await api.previewCategory({ keywordList: 'suitcase', excludedWords });
    expect(suggestions.map(({ text }) => text).toSorted()).toEqual([
      'carousel',
      'luggage',
      'trolley',
    ]);
  });
});

describe('a category', () => {
  test('replaces the topic that it covers, and changes no other', async () => {
    const { session, api, listNames, listReviews, findTopic, addCategory } = await openSession();
    await api.editTopic(findTopic('Seat'), { name: 'Seating', isHidden: true });
    const otherNames = listNames().filter((name) => name !== 'Luggage');
    const otherReviews = otherNames.map(listReviews);
    const previous = session.analysis;

    const { absorbedTopics } = await addCategory('Baggage', 'luggage');
    expect(absorbedTopics).toEqual([{ name: 'Luggage', category: 'Baggage' }]);
    expect(listNames()).toEqual(['Baggage', ...otherNames]);
    expect(listReviews('Baggage')).toEqual(findRows(...ASPECT_NOUNS.baggage));
    expect(otherNames.map(listReviews)).toEqual(otherReviews);
    expect(session.analysis.topicEdits[findTopic('Seating')].isHidden).toBe(true);
    await api.undo();
    expect(session.analysis).toBe(previous);
  });

  test('takes only its keywords from another category', async () => {
    const { listReviews, addCategory } = await openSession();
    await addCategory('Lounge', 'lounge, sofa, shower');
    await addCategory('Showers', 'shower');
    expect(listReviews('Showers')).toEqual(findRows('shower'));
    expect(listReviews('Lounge')).toEqual(findRows('lounge'));
  });

  test('whose keywords never occur has no mentions', async () => {
    const { session, listReviews, addCategory } = await openSession();
    const savedEdits = serializeEdits(session.analysis);
    await addCategory('Refunds', 'refund');
    expect(listReviews('Refunds')).toEqual([]);
    expect(hasUnsavedEdits({ ...session.workspace, savedEdits })).toBe(true);
  });

  test('is found again as a topic after its removal', async () => {
    const { api, listNames, listReviews, addCategory } = await openSession();
    const otherNames = listNames().filter((name) => name !== 'Luggage');
    await addCategory('Baggage', 'luggage');
    await api.removeCategory(0);
    expect(listNames()).toEqual([...otherNames, expect.any(String)]);
    expect(listReviews(listNames().at(-1))).toEqual(findRows('luggage'));
  });

  test('is exported as a table that imports to the same categories', async () => {
    const first = await openSession();
    await first.addCategory('Food', 'meal, soup');
    await first.addCategory('Bags', 'luggage, lost bag');
    await first.api.editTopic(0, { name: 'Food, "hot"' });
    const file = new File([await first.api.exportCategories()], 'categories.csv');
    const second = await openSession();
    expect((await second.api.importCategories(file)).unusedKeywords).toEqual(['lost bag']);
    expect(second.listNames()).toEqual(first.listNames());
    expect(await second.api.getCategoryDraft(1)).toEqual(await first.api.getCategoryDraft(1));
  });

  test('is refused, with nothing changed, if its name is taken or the fit has no lexicon', async () => {
    const { session, api, addCategory } = await openSession();
    await addCategory('Food', 'meal');
    const { analysis } = session;
    await expect(addCategory('food', 'soup')).rejects.toThrow('Two categories are named "food"');
    await expect(api.importCategories(new File(['a,b\n1,2'], 'c.csv'))).rejects.toThrow('keywords');
    await expect(api.extendRun(10)).rejects.toThrow('cannot be extended');
    expect(session.analysis).toBe(analysis);
    const byReview = await openSession({ unit: 'review', sweeps: 10 });
    await expect(byReview.addCategory('Food', 'meal')).rejects.toThrow('the unit "sentence"');
  });
});

test('a merge, an exclusion and a wrong mention survive every later step', async () => {
  const { session, api, findTopic, addCategory } = await openSession({ hasRatings: true });
  await api.mergeTopics(findTopic('Lounge'), findTopic('Seat'));
  await addCategory('Meal', 'meal, soup');
  await api.excludeWord(findTopic('Meal'), 'soup');
  const [wrongMention] = listMentions(session.analysis, findTopic('Crew'));
  await api.markWrongMention(wrongMention);

  function checkEdits(analysis) {
    const names = getTopics(analysis).map(({ name }) => name);
    const listTexts = (name) => listMentions(analysis, names.indexOf(name)).map(({ text }) => text);
    expect(names).not.toContain('Lounge');
    expect(listTexts('Seat').join()).toMatch(/The seat.*The lounge/);
    expect(listTexts('Crew')).not.toContain(wrongMention.text);
    expect(listTexts('Crew').length).toBeGreaterThan(100);
    expect(listTexts('Meal')).not.toContain('The soup.');
    expect(getTopics(analysis)[names.indexOf('Meal')].words[0]).toBe('meal');
    expect(getTopics(analysis)[names.indexOf('Meal')].words).not.toContain('soup');
    const crewRows = [...buildMentionRows(analysis)].filter((cells) => cells.includes('Crew'));
    expect(crewRows).toHaveLength(listTexts('Crew').length);
    expect(crewRows.flat()).not.toContain(wrongMention.text);
  }
  checkEdits(session.analysis);
  await addCategory('Baggage', 'luggage');
  checkEdits(session.analysis);
  const newRows = [{ text: `The soup. ${wrongMention.text}`, rating: 2 }];
  expect((await api.addReviews([createFile(newRows, true)])).addedCount).toBe(1);
  checkEdits(session.analysis);
  checkEdits(await reopenProject(session.analysis));
  await api.fitModel(session.analysis.predictor.settings);
  checkEdits(session.analysis);
  await session.waitForForecast();
}, 60_000);

test('any sequence of edits gives a project that reopens with the same mentions', async () => {
  const { session, api, addCategory } = await openSession({ topics: 5 });
  const random = new SeededRandom(3);
  const nouns = Object.values(ASPECT_NOUNS).flat();
  for (let step = 0; step < 10; step++) {
    const topics = getTopics(session.analysis);
    const topic = random.pickItem(topics);
    const other = topics.length > 1 && random.pickItem(topics.filter((each) => each !== topic));
    const [mention] = listMentions(session.analysis, topic.index);
    const edits = [
      () => addCategory(`Category ${step}`, random.pickItem(nouns)),
      topic.words.length > 0 && (() => api.excludeWord(topic.index, topic.words[0])),
      other && (() => api.mergeTopics(topic.index, other.index)),
      other && topic.isCategory && (() => api.removeCategory(topic.index)),
      mention && (() => api.markWrongMention(mention)),
    ];
    await random.pickItem(edits.filter(Boolean))();
    const reopened = await reopenProject(session.analysis);
    expect(getTopics(reopened)).toEqual(getTopics(session.analysis));
    expect(getMentions(reopened)).toEqual(getMentions(session.analysis));
  }
}, 60_000);

test('a shared model and a link hold no rare word of a category or a correction', async () => {
  const { session, api, findTopic, addCategory } = await openSession();
  await addCategory('Okonkwo', 'okonkwo, xyzzy plan');
  await addCategory('Food', 'meal, okonkwo');
  await api.excludeWord(findTopic('Seat'), 'okonkwo');
  await api.markWrongMention(listMentions(session.analysis, findTopic('Food')).at(-1));
  expect(JSON.stringify(session.analysis.topicEdits)).toContain(RARE_SENTENCE);

  const { model, omittedNames } = await createSharedModel(session.analysis);
  expect(JSON.stringify(model)).not.toMatch(/okonkwo|xyzzy|spilled/i);
  expect(omittedNames).toEqual(['Okonkwo']);
  expect(getTopics(model)[1].name).toBe('Food');
  const { fitSettings, importParams } = await api.getLinkState();
  const link = serializeLinkFragment({ settings: fitSettings, importParams, route: {} });
  expect(link).toContain('seed=');
  expect(link).not.toMatch(/okonkwo|xyzzy|food|meal/i);
});
