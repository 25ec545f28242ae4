import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { generateSample } from '../../../web/src/sample/index.js';

const directory = mkdtempSync(join(tmpdir(), 'tsam-cli-'));
afterAll(() => rmSync(directory, { recursive: true }));

const resolvePath = (name) => join(directory, name);
const readOutput = (name) => readFileSync(resolvePath(name), 'utf8');
const parseCsv = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const runTsam = (...args) =>
  spawnSync(process.execPath, ['web/cli/tsam.js', ...args], { encoding: 'utf8', maxBuffer: 1e8 });

function writeInput(name, content) {
  writeFileSync(resolvePath(name), Array.isArray(content) ? Papa.unparse(content) : content);
  return resolvePath(name);
}

function runSuccessfully(...args) {
  const { status, stdout, stderr } = runTsam(...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

const sample = parseCsv(new TextDecoder().decode(generateSample().bytes));
const reviewsPath = writeInput('reviews-in.csv', sample.slice(0, 300));
const runFit = (outputDirectory, ...flags) =>
  runSuccessfully(
    'fit',
    reviewsPath,
    '--out',
    resolvePath(outputDirectory),
    '--sweeps',
    '60',
    ...flags,
  );

describe('a fit', () => {
  beforeAll(() => runFit('first', '--topics', '5'));

  test('exports rows that are read with the roles of its input', () => {
    const [original, exported] = [reviewsPath, resolvePath('first/reviews.csv')].map((path) =>
      JSON.parse(runSuccessfully('inspect', path)),
    );
    expect({ ...exported, columns: original.columns }).toEqual(original);
  });

  test('writes its results', () => {
    const summary = JSON.parse(readOutput('first/summary.json'));
    expect(summary).toMatchObject({ sweeps: 60, topics: 5, used: 300 });
    const terms = runSuccessfully('inspect', reviewsPath, '--tokens').split(/\s+/).filter(Boolean);
    expect(summary.tokens).toBe(terms.length);
    const shares = parseCsv(readOutput('first/topics.csv')).map(({ share }) => Number(share));
    expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 3);
    expect(parseCsv(readOutput('first/reviews.csv'))).toMatchObject(sample.slice(0, 300));
  });

  test('depends on the seed and on nothing else', () => {
    runFit('again', '--topics', '5');
    runFit('other', '--topics', '5', '--seed', '2');
    expect(readOutput('again/reviews.csv')).toBe(readOutput('first/reviews.csv'));
    expect(readOutput('other/reviews.csv')).not.toBe(readOutput('first/reviews.csv'));
  });

  test('predicts a file whose encoding is given', () => {
    const file = writeInput('mac.csv', Buffer.from('Review\nA lovely caf\x8e', 'latin1'));
    const rows = runSuccessfully(
      'predict',
      resolvePath('first/project.tsam'),
      file,
      '--encoding',
      'macroman',
    );
    expect(rows).toContain('A lovely café,');
  });

  test.each(['best', 'model'])(
    'predicts every row by method %s, ignoring the given rating',
    (method) => {
      const runPredict = (rows) =>
        parseCsv(
          runSuccessfully(
            'predict',
            resolvePath('first/project.tsam'),
            writeInput('new.csv', rows),
            '--method',
            method,
          ),
        );
      const rows = [
        { Review: 'Rude staff and a filthy, noisy room. Never again.', Overall: 5 },
        { Review: 'Friendly staff and a spotless room. Wonderful!', Overall: 1 },
        { Review: 'zzz qqq', Overall: 3 },
      ];
      const [bad, good, unknown] = runPredict(rows);
      expect(Number(bad.predicted_Overall)).toBeLessThan(Number(good.predicted_Overall));
      expect(unknown.known_words).toBe('0');
      const withoutRatings = runPredict(rows.map(({ Review }) => ({ Review })));
      expect(withoutRatings.map((row) => row.predicted_Overall)).toEqual(
        [bad, good, unknown].map((row) => row.predicted_Overall),
      );
    },
  );
});

test.each(['lda', 'sam'])('%s fits and predicts', (model) => {
  runFit(model, '--model', model);
  const rows = parseCsv(
    runSuccessfully(
      'predict',
      resolvePath(`${model}/project.tsam`),
      reviewsPath,
      '--method',
      'model',
    ),
  );
  expect(rows.every((row) => row.predicted_Overall >= 1 && row.predicted_Overall <= 5)).toBe(true);
  expect(new Set(rows.map((row) => row.predicted_Overall)).size).toBeGreaterThan(5);
});

test("a scale can be given, and the report's command repeats it", () => {
  runFit('scaled', '--scale', 'Overall,0,10,0.5');
  const [overall] = JSON.parse(readOutput('scaled/summary.json')).ratings;
  expect(overall).toMatchObject({ column: 'Overall', min: 0, max: 10, step: 0.5 });
  expect(readOutput('scaled/report.html')).toMatch(/--scale \S*Overall,0,10,0\.5/);
});

test('an unknown command prints the list of commands', () => {
  const { status, stderr } = runTsam('reviews.csv');
  expect([status, stderr]).toEqual([1, expect.stringContaining('inspect, fit, predict')]);
});

test('a tiny file gets fewer topics', () => {
  runSuccessfully('fit', writeInput('tiny.csv', sample.slice(0, 12)), '--out', resolvePath('tiny'));
  expect(JSON.parse(readOutput('tiny/summary.json')).topics).toBe(2);
});

test.each([
  [[reviewsPath, '--topics', '0'], 'Number of topics must be a whole number from 1 to 300'],
  [[reviewsPath, '--sweeps', '10', '--burn-in', '10'], 'Burn-in (10) must be less'],
  [[reviewsPath, '--model', 'plsa'], 'Model must be one of'],
  [[reviewsPath, '--text', 'Opinion'], 'Opinion'],
  [[reviewsPath, '--scale', 'Overall,1,5'], 'column,lowest,highest,step'],
  [[reviewsPath, '--scale', 'Stars,1,5,1'], '--scale names "Stars"'],
  [[resolvePath('absent.csv')], 'absent.csv'],
  [[writeInput('numbers.csv', 'stars\n1\n5\n3\n4\n')], 'no column of review text'],
  [[writeInput('stop.csv', 'review,stars\nthe and of it,1\nit is the,5\n')], 'no usable words'],
])('invalid input prints one message and writes nothing: %#', (args, message) => {
  const { status, stderr } = runTsam('fit', ...args, '--out', resolvePath('refused'));
  expect(status).toBe(1);
  expect(stderr.replace(/^Note: .*\n/gm, '')).toMatch(/^tsam: .*\n$/);
  expect(stderr).toContain(message);
  expect(existsSync(resolvePath('refused'))).toBe(false);
});

test('the thread count does not change the result', () => {
  const file = writeInput('large.csv', [...sample, ...sample, ...sample]);
  const flags = ['--out', resolvePath('threaded'), '--rating', 'Overall', '--sweeps', '30'];
  const results = ['1', '2', '3'].map((threads) => {
    runSuccessfully('fit', file, ...flags, '--threads', threads);
    return readOutput('threaded/reviews.csv');
  });
  // A smaller corpus would not start the threads.
  expect(JSON.parse(readOutput('threaded/summary.json')).tokens).toBeGreaterThan(100_000);
  expect(new Set(results).size).toBe(1);
});

test('a question names its column and flags, and the flags correct the scale', () => {
  const labels = ['Meh', 'Heavenly', 'No idea', 'Tasty'];
  const rows = Array.from({ length: 40 }, (_, row) => [
    `Dish ${row} came with rice`,
    labels[row % 4],
  ]);
  const path = writeInput('labels.csv', [['review', 'Food rating'], ...rows]);
  const [question] = JSON.parse(runSuccessfully('inspect', path)).questions;
  expect(question.column).toBe('Food rating');
  expect(question.choices[0].flags).toMatch(/^--labels 'Food rating,/);

  const flags = [
    ['--labels', 'Food rating,Heavenly,Tasty,Meh'],
    ['--not-rated', 'Food rating,No idea'],
    ['--reverse', 'Food rating'],
  ].flat();
  const answered = JSON.parse(runSuccessfully('inspect', path, ...flags));
  expect(answered.questions).toBeUndefined();
  expect(answered.ratings).toMatchObject([{ labels: ['Meh', 'Tasty', 'Heavenly'], missing: 10 }]);
});
