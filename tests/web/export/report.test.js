import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import { listFindings } from '../../../web/src/engine/findings.js';
import { summarizeDataset } from '../../../web/src/engine/dataset-summary.js';
import { selectReviews } from '../../../web/src/engine/selection.js';
import { getTopics } from '../../../web/src/engine/topics.js';
import { MS_PER_DAY } from '../../../web/src/shared/dates.js';
import { fitProject, createSampleCsv } from '../project/helpers.js';

const CLI_PATH = fileURLToPath(new URL('../../../web/cli/tsam.js', import.meta.url));

async function exportReport({ api }, selection) {
  const source = await (await api.exportFile('report.html', undefined, selection)).text();
  const { document } = parseHTML(source);
  const getText = (selector) => document.querySelector(selector).textContent.replace(/\s+/g, ' ');
  const titles = [...document.querySelectorAll('h2')].map((title) => title.textContent);
  return { source, document, getText, titles };
}

/**
 * Two kinds of review: 40% are about a leak and rated 1; the rest are about breakfast and rated 5.
 * They are two duplicate groups, which is too few to learn topics by sentence.
 */
const createPlantedRows = (word = 'leak', getExtraCells = () => []) =>
  Array.from({ length: 200 }, (_, row) => [
    ...(row % 5 < 2
      ? [`The ${word} flooded the carpet and the plumber ignored the ${word} ${row}`, 1]
      : [`Delicious breakfast with fresh croissants and delicious coffee ${row}`, 5]),
    ...getExtraCells(row),
  ]);

test('the summary leads with the costliest complaints, and the report quotes them', async () => {
  const engine = await fitProject(createSampleCsv(1200), { topics: 10, sweeps: 150 });
  const { getText } = await exportReport(engine);
  const [finding] = listFindings(engine.session.analysis);
  expect(getText('header')).toContain('1,200 reviews');
  expect(getText('.lead')).toMatch(/^Overall: \d\.\d of 5\. Complaints about .* cost the most\./);
  const { name } = getTopics(engine.session.analysis)[finding.topic];
  expect(getText('.finding h3')).toContain(`${name} −${(-finding.effect.value).toFixed(2)}`);
  expect(getText('.appendix')).toMatch(/tsam, version \d+\.\d+\.\d+.*Katsumata/);

  const selection = { ratingIndex: 1, days: { from: Date.UTC(2023, 6) / MS_PER_DAY } };
  const selected = await exportReport(engine, selection);
  const reviews = selectReviews(engine.session.analysis, selection);
  expect(selected.getText('header')).toContain(
    `From 2023 Q3 · ${reviews.length} reviews · July 2023`,
  );
  expect(selected.getText('.lead')).toMatch(
    new RegExp(`^${engine.session.dataset.layout.ratings[1].column}:`),
  );
  const quotedRows = [...selected.source.matchAll(/row (\d+)<\/cite>/g)].map(([, row]) => row - 2);
  expect(quotedRows.length).toBeGreaterThan(10);
  expect(quotedRows.filter((row) => !reviews.includes(row))).toEqual([]);
  expect((await exportReport(engine, { search: 'zeppelin' })).getText('body')).not.toMatch(/NaN/);
  expect(getText('.finding blockquote').length).toBeGreaterThan(20);
});

test('user text is escaped, and the report loads no external resource', async () => {
  const markup = '<img src=x onerror=alert(1)></style></svg><script>';
  const rows = createPlantedRows(markup, (row) => [`${markup}${row % 2}`]);
  const engine = await fitProject(Papa.unparse([['review', `stars${markup}`, 'hotel'], ...rows]), {
    unit: 'review',
    topics: 2,
  });
  await engine.api.editTopic(0, { name: `"${markup}` });
  const { document, getText } = await exportReport(engine);
  expect(getText('main')).toContain(`"${markup}`);
  expect(document.querySelectorAll('script, img, link, [onerror], [src]')).toHaveLength(0);
  expect(
    [...document.querySelectorAll('[href]')].filter((link) => link.getAttribute('href')[0] !== '#'),
  ).toEqual([]);
});

test('the report uses edited topic names, omits and lists hidden topics, and names no author', async () => {
  const engine = await fitProject(createSampleCsv(300));
  await engine.api.editTopic(0, { name: 'Front desk' });
  await engine.api.editTopic(1, { name: 'Junk drawer', isHidden: true });
  const { source, getText } = await exportReport(engine);
  expect(getText('table')).toContain('Front desk');
  expect(source).not.toContain('Junk drawer');
  expect(getText('main')).toContain('left topic 2 out');
  for (const author of engine.session.dataset.reviews.authors.names)
    expect(source).not.toContain(author);
});

test('the report has no e-mail address, phone number, removed word or import note', async () => {
  const rows = createPlantedRows('leak (ann@example.com, 020 7946 0958)', (row) => [
    `manager${row % 2}@example.org`,
  ]);
  rows[0][1] = 'Okonkwo';
  const csv = Papa.unparse([['review', 'stars', 'hotel'], ...rows]);
  const engine = await fitProject(csv, { unit: 'review', topics: 2, remove: ['Vanterpool'] });
  const { notes } = summarizeDataset(engine.session.dataset);
  expect(notes.join()).toMatch(/Okonkwo.*Vanterpool/);
  const { source, getText } = await exportReport(engine);
  expect(source).not.toMatch(/@example|7946|Vanterpool|Okonkwo/i);
  expect(getText('main')).toContain('([e-mail address], [phone number])');
});

test('no accuracy is reported for the built-in sample', async () => {
  const engine = await fitProject(createSampleCsv(100));
  expect((await exportReport(engine)).getText('main')).toContain('Average error');
  engine.session.dataset.source.isSample = true;
  expect((await exportReport(engine)).getText('main')).not.toMatch(/average error/i);
});

test('rating classes are named by their rating, and are not listed as priorities', async () => {
  const csv = Papa.unparse([['review', 'stars'], ...createPlantedRows()]);
  const { getText } = await exportReport(await fitProject(csv, { model: 'sam', topics: 2 }));
  expect(getText('table')).toMatch(/Stars near 5\.0.*Stars near 1\.0/);
  expect(getText('main')).not.toMatch(/Complaints about|Praise for|What to fix/);
});

test.each([
  ['LDA', createSampleCsv(150), { model: 'lda' }],
  ['SAM', createSampleCsv(150), { model: 'sam' }],
  ['ISN', createSampleCsv(150), { model: 'isn' }],
  ['one topic', createSampleCsv(150), { topics: 1 }],
  ['300 topics', createSampleCsv(600), { topics: 300 }],
  ['12 reviews', createSampleCsv(12), {}],
  [
    'no ratings',
    Papa.unparse([['review'], ...createPlantedRows().map(([text]) => [text])]),
    { unit: 'review' },
  ],
  [
    '8,000-letter words',
    Papa.unparse([['review', 'stars'], ...createPlantedRows('leak'.repeat(2000))]),
    { unit: 'review' },
  ],
])('with %s the report is complete and under 600 kB', async (_, csv, settings) => {
  const { source, titles, getText } = await exportReport(await fitProject(csv, settings));
  expect(titles).toEqual(expect.arrayContaining(['All topics', 'In their words', 'Method']));
  expect(getText('body')).not.toMatch(/NaN|undefined|\bnull\b|\bfalse\b|\[object/);
  expect(source.length).toBeLessThan(600_000);
});

test.skipIf(process.platform === 'win32')(
  'the printed command reproduces the fit and the report',
  async () => {
    const csv = createSampleCsv(150).replace('Overall', "Guest's $core");
    const settings = {
      seed: 7,
      alpha: 0.3,
      dropNumbers: false,
      learnPriors: true,
    };
    const engine = await fitProject(csv, settings);
    await engine.api.extendRun(20);
    const { source, getText } = await exportReport(engine);

    const directory = mkdtempSync(join(tmpdir(), 'tsam-'));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    writeFileSync(join(directory, 'reviews.csv'), csv);
    const command = getText('.command')
      .trim()
      .replace('tsam', `"${process.execPath}" "${CLI_PATH}"`);
    expect(spawnSync(command, { cwd: directory, shell: true }).status).toBe(0);
    expect(readFileSync(join(directory, 'results', 'report.html'), 'utf8')).toBe(source);
  },
);
