import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { generateSample } from '../../../web/src/sample/index.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { fitProject, openProject } from '../project/helpers.js';

const parseCsv = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const sample = parseCsv(new TextDecoder().decode(generateSample().bytes));
/** The sample is in date order, so interleaved rows make a null split. */
const [earlierRows, octoberRows, novemberRows] = [
  [0, 400],
  [1, 60],
  [2, 40],
].map(([phase, count]) =>
  sample
    .slice(0, 1200)
    .filter((_, row) => row % 3 === phase && (phase === 0 || row % 18 < 3))
    .slice(0, count),
);

const createFile = (rows, name = 'october.csv') => new File([Papa.unparse(rows)], name);
const fitEarlierRows = (settings) => fitProject(Papa.unparse(earlierRows), settings);
const readExport = async (api, name) => parseCsv(await (await api.exportFile(name)).text());

/** Every exported result that belongs to one review. */
const readResults = async (api) => ({
  reviews: await readExport(api, 'reviews.csv'),
  mentions: await readExport(api, 'mentions.csv'),
});

function expectUnchangedPrefix(results, earlier) {
  expect(results.reviews.slice(0, earlier.reviews.length)).toMatchObject(earlier.reviews);
  expect(results.mentions.slice(0, earlier.mentions.length)).toEqual(earlier.mentions);
}

describe.each([
  { model: 'tsam', unit: 'sentence' },
  { model: 'tsam', unit: 'review' },
  { model: 'lda', unit: 'sentence' },
  { model: 'sam' },
  { model: 'isn' },
])('adding to %o', (settings) => {
  test('changes no earlier result, scores as Predict does, and survives a save', async () => {
    const { api } = await fitEarlierRows(settings);
    await api.editTopic(1, { name: 'Mine' });
    const before = await readResults(api);
    const october = octoberRows.map((row) => ({ ...row, Review: `${row.Review} Zeppelin.` }));
    await api.openFileToScore(createFile(october));
    const scored = parseCsv(await (await api.scoreFile()).scores.csv.text());

    expect(await api.addReviews([createFile(october)])).toMatchObject({ addedCount: 60 });
    const after = await readResults(api);
    expectUnchangedPrefix(after, before);
    expect(scored[0]).toHaveProperty('topic_2');
    expect(after.reviews.slice(400)).toMatchObject(scored);
    expect(after.mentions.at(-1).source).toBe('october.csv');

    const reopened = await openProject(await api.saveProject());
    expect(await readResults(reopened.api)).toEqual(after);
    await reopened.api.addReviews([createFile(novemberRows, 'november.csv')]);
    expectUnchangedPrefix(await readResults(reopened.api), after);
    expect((await reopened.api.summarizeAddition()).reviews).toHaveLength(40);

    for (const name of ['report.html', 'research.zip', 'reviews.xlsx'])
      expect((await reopened.api.exportFile(name)).size).toBeGreaterThan(1000);
    await openProject((await reopened.api.saveModel()).file);
    await reopened.api.getTopicDiagnostics(0);
    const page = await reopened.api.getReviewPage({}, { order: 'default', start: 440, size: 60 });
    expect(page.reviews).toHaveLength(60);
    if (settings.model !== 'isn') return;
    expect((await reopened.api.getPhraseFindings()).groups.ranked).not.toEqual([]);
    expect((await reopened.api.getReviewRoutes(400)).spans).toEqual([{ text: october[0].Review }]);
  });
});

test.each(['tsam', 'isn', 'japanese', 'unrated', 'edited'])(
  'the format 1 project %s takes new reviews',
  async (name) => {
    const path = new URL(`../../golden/fixtures/projects/${name}/project.tsam`, import.meta.url);
    const { api, session } = await openProject(readFileSync(path));
    const before = await readResults(api);
    const { table, layout } = session.dataset;
    const textIndex = table.columns.indexOf(layout.text[0]);
    const rows = Array.from(session.dataset.reviews.rows.subarray(0, 5), (row) =>
      table.rows[row].with(textIndex, `Zeppelin. ${table.rows[row][textIndex]}`),
    );
    const file = createFile(table.headerRow === 0 ? rows : [table.columns, ...rows]);
    expect(await api.addReviews([file])).toMatchObject({ addedCount: 5 });
    const reopened = await openProject(await api.saveProject());
    expectUnchangedPrefix(await readResults(reopened.api), before);
  },
);

describe('one project', async () => {
  const { project } = await fitEarlierRows({ topics: 8 });

  test('skips known rows as a multiset, in any column order, as one undo step', async () => {
    const { api, session } = await openProject(project);
    const { workspace } = session;
    const reverseColumns = (row) => Object.fromEntries(Object.entries(row).reverse());
    const rows = [earlierRows[0], octoberRows[0], earlierRows[0], octoberRows[0], earlierRows[1]];
    const file = createFile(rows.map(reverseColumns));
    expect(await api.addReviews([file])).toMatchObject({ addedCount: 3, skippedRowCount: 2 });
    expect([...session.dataset.table.rowNumbers.slice(400)]).toEqual([3, 4, 5]);
    expect(await api.addReviews([file])).toMatchObject({ addedCount: 0, skippedRowCount: 5 });
    await api.undo();
    expect(session.analysis).toBe(workspace.analysis);
    expect(session.dataset).toBe(workspace.dataset);
  });

  test.each([
    [{ Branch: 'North' }, /also has "Branch"/],
    [{ Overall: '8' }, /Row 2 has "8" under "Overall", .* scale of 1 to 5/],
    [{ Overall: '3.5' }, /"3.5" under "Overall", .* in steps of 1/],
    [{ Date: '45.12' }, /"45.12" under "Date", which is not a date/],
  ])('refuses %o, and changes nothing', async (changes, message) => {
    const { api, session } = await openProject(project);
    const { workspace } = session;
    const file = createFile(octoberRows.map((row) => ({ ...row, ...changes })));
    await expect(api.addReviews([file])).rejects.toThrow(message);
    expect(session.workspace).toBe(workspace);
  });

  test('claims nothing on a null split, and quotes a planted theme', async () => {
    const { api } = await openProject(project);
    await api.addReviews([createFile(octoberRows)]);
    expect(await api.summarizeAddition()).toMatchObject({
      rating: { isSignificant: false },
      shares: [],
      themes: [],
    });
    const quote = 'Scaffolding everywhere.';
    const rows = novemberRows.map((row, index) =>
      index < 8 ? { ...row, Review: `${row.Review} ${quote}` } : row,
    );
    await api.addReviews([createFile(rows, 'november.csv')]);
    const { themes } = await api.summarizeAddition();
    expect(themes).toMatchObject([{ earlierCount: 0, quotes: [quote] }]);
    expect(themes[0].words).toContain('scaffolding');
    expect(themes[0].reviews).toHaveLength(8);
  });

  test('keeps its fit when the group changes, and learns new words in a refit', async () => {
    const { api, session } = await openProject(project);
    const { settings } = session.analysis.predictor;
    const rows = octoberRows.map((row) => ({ ...row, Review: `${row.Review} Zeppelin.` }));
    await api.addReviews([createFile(rows)]);
    await api.reloadDataset(settings, { group: 'Source' });
    expect(session.analysis.dataset).toBe(session.dataset);
    expect(session.dataset.reviews.groups.names).toEqual(['reviews.csv', 'october.csv']);
    expect(session.analysis.predictor.vocabulary.keys).not.toContain('zeppelin');
    await expect(api.extendRun(10)).rejects.toThrow('frozen');

    await api.fitModel(settings);
    expect(session.analysis.dataset).toBe(session.dataset);
    expect(session.analysis.predictor.vocabulary.keys).toContain('zeppelin');
    expect(await api.summarizeAddition()).toBeNull();
    await openProject(await api.saveProject());
  });

  test('a refit carries edits to the topics that match, and names the others', async () => {
    const { api, session } = await openProject(project);
    const before = await readExport(api, 'topics.csv');
    for (const [index, { name }] of before.entries())
      await api.editTopic(index, { name: `My ${name}`, isHidden: index === 0 });
    await api.fitModel(parseSettings({ topics: 6, sweeps: 40, seed: 2 }));

    const carried = (await readExport(api, 'topics.csv')).filter(({ name }) => /^My /.test(name));
    expect(carried.length).toBeGreaterThanOrEqual(3);
    for (const { name, words, hidden } of carried) {
      const original = before.find((topic) => `My ${topic.name}` === name);
      expect(words.split(' ')).toContain(original.words.split(' ')[0]);
      expect(hidden).toBe(original.topic === '1' ? '1' : '0');
    }
    const names = [...carried.map(({ name }) => name), ...session.analysis.unmatchedTopicNames];
    expect(names.sort()).toEqual(before.map(({ name }) => `My ${name}`).sort());
  });
});

test('ratings out of 5 are refused by a project out of 10, and a bad month is not', async () => {
  const double = (rows) =>
    rows.map(({ Review, Overall }, row) => ({ Review, Overall: 2 * Overall - (row % 2) }));
  const { api } = await fitProject(Papa.unparse(double(earlierRows)));
  const fivePointRows = octoberRows.map(({ Review, Overall }) => ({ Review, Overall }));
  await expect(api.addReviews([createFile(fivePointRows)])).rejects.toThrow('scale of 1 to 10');
  const badRows = double(sample.slice(1200).filter(({ Overall }) => Overall === '1')).slice(0, 40);
  expect(await api.addReviews([createFile(badRows)])).toMatchObject({ addedCount: 40 });
  expect((await api.summarizeAddition()).rating.text).toMatch(/^Overall fell/);
});

test('in SAM, the θ of an added review is its posterior mean given its rating', async () => {
  const selectOverall = (rows) => rows.map(({ Review, Overall }) => ({ Review, Overall }));
  const { api, session } = await fitProject(Papa.unparse(selectOverall(earlierRows)), {
    model: 'sam',
  });
  await api.addReviews([createFile([{ Review: 'Fine', Overall: 4 }])]);
  const { topicRatings, alpha } = session.analysis.predictor.fittedModel.model;
  const likelihoods = Array.from(topicRatings.values, (psi) => psi ** 3 * (1 - psi));
  const total = likelihoods.reduce((a, b) => a + b);
  expect([...session.analysis.reviewTopics.values.slice(-4)]).toEqual(
    likelihoods.map((value) => expect.closeTo((alpha + value / total) / (4 * alpha + 1), 5)),
  );
});
