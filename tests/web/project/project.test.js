import { strToU8, zipSync } from 'fflate';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { core } from '../../../web/src/engine/core.js';
import { isProjectBlob } from '../../../web/src/shared/project-signature.js';
import { createBlob } from '../../../web/src/platform/streams.js';
import { encodeDataDocuments, encodeFitDocuments } from '../../../web/src/project/project.js';
import { writeArchive } from '../../../web/src/project/format/archive.js';
import {
  readBytes,
  editDocument,
  fitProject,
  openProject,
  createSampleCsv,
  unzip,
  zip,
} from './helpers.js';

const EDGE_CASE_CSV = [
  'title,review,stars,when',
  ...Array.from({ length: 12 }, (_, row) => [
    `Café ${row},"Très <b>bon</b> 😀, ""really""\nnot bad",5,2024-01-1${row % 9}`,
    `n/a,=1+1 the room was not clean at all ${row},1,`,
    `,The lift was noisy and the breakfast cold ${row},,2023-12-30`,
    `,,,2023-12-31`,
  ]).flat(),
].join('\n');

const JAPANESE_CSV = [
  '感想,評価',
  ...Array(10)
    .fill([
      '部屋がとても綺麗で、朝食も美味しかったです。,5',
      'エアコンが動かないし、部屋も狭かった。,1',
    ])
    .flat(),
].join('\n');

describe.each([
  ['TSAM', createSampleCsv(1200), { remove: ['hotel', 'zzz'], learnPriors: true }],
  ['LDA', createSampleCsv(80), { model: 'lda' }],
  ['SAM', createSampleCsv(80), { model: 'sam' }],
  ['the default sweep count', createSampleCsv(40), { sweeps: null }],
  ['one topic', createSampleCsv(12), { topics: 1 }],
  ['edge-case cells', EDGE_CASE_CSV, {}],
  ['Japanese', JAPANESE_CSV, {}],
  ['no ratings', `review\n${'The room was clean and quiet\nThe staff were rude\n'.repeat(8)}`, {}],
])('a project with %s', (_, csv, settings) => {
  let original, reopened;
  beforeAll(async () => {
    original = await fitProject(csv, settings);
    await original.api.editTopic(0, { name: 'Front "desk" 駅', isHidden: true });
    reopened = await openProject(await original.api.saveProject());
  });

  // Fails if the engine's values gain a property that the format does not store.
  test('round-trips every property', () => {
    expect(reopened.session.analysis).toEqual(original.session.analysis);
  });

  test('exports and saves the same bytes again', async () => {
    for (const name of ['reviews.csv', 'topics.csv']) {
      const [a, b] = await Promise.all([original, reopened].map(({ api }) => api.exportFile(name)));
      expect(await b.text()).toBe(await a.text());
    }
    const [a, b] = await Promise.all([original, reopened].map(({ api }) => api.saveProject()));
    expect(Buffer.from(await readBytes(a)).equals(await readBytes(b))).toBe(true);
  });

  test('round-trips through the uncompressed archive that large projects use', async () => {
    const { analysis } = original.session;
    const documents = { ...encodeFitDocuments(analysis), ...encodeDataDocuments(analysis) };
    const { session } = await openProject(
      await createBlob(writeArchive(documents, { compress: false })),
    );
    expect(session.analysis.chainState).toEqual(analysis.chainState);
    expect(session.analysis.dataset.table.rows).toEqual(analysis.dataset.table.rows);
  });

  test('resumes to the same state as an uninterrupted run', async () => {
    await reopened.api.extendRun(20);
    const { sweepCount, burnIn } = original.session.analysis.run;
    const uninterrupted = await fitProject(csv, { ...settings, sweeps: sweepCount + 20, burnIn });
    for (const part of ['reviewTopics', 'chainState', 'run']) {
      expect(reopened.session.analysis[part]).toEqual(uninterrupted.session.analysis[part]);
    }
    expect(reopened.session.analysis.topicEdits[0].name).toBe('Front "desk" 駅');
  });
});

describe('opening', () => {
  let engine, files;
  beforeAll(async () => {
    engine = await fitProject(createSampleCsv(60));
    files = await unzip(engine.project);
  });
  const open = (content) => engine.api.openProject(new File([content], 'x.tsam'));

  test('uses the stored tokens, without tokenizing or cleaning again', async () => {
    const changed = editDocument(
      files,
      'data.json',
      ({ tokens }) => (tokens.spellings[0] = 'planted'),
    );
    const { session, api } = await openProject(zip(changed));
    await api.reloadDataset(session.analysis.predictor.settings);
    expect(session.dataset).toBe(session.analysis.dataset);
    expect(session.dataset.tokens.tokenStrings[0]).toBe('planted');
  });

  test('allows the import options and cleaning settings to change afterwards', async () => {
    const { session, api } = await openProject(engine.project);
    await api.reloadDataset(
      { ...session.dataset.settings, remove: ['room'] },
      { ratings: ['Value'] },
    );
    expect(session.dataset.layout.ratings.map(({ column }) => column)).toEqual(['Value']);
    expect(session.dataset.vocabularies.terms.labels).not.toContain('room');
  });

  test('detects a project by its signature, whatever its file name', async () => {
    expect(await isProjectBlob(engine.project, 'download.zip')).toBe(true);
    expect(await isProjectBlob(new Blob([createSampleCsv(5)]), 'reviews.csv')).toBe(false);
  });

  test.each([
    ['an empty file', () => '', /x.tsam is not a tsam project/],
    ['a table', () => createSampleCsv(5), /not a tsam project/],
    [
      'a truncated file',
      () => engine.project.slice(0, engine.project.size >> 1),
      /only part of it/,
    ],
    [
      'a newer format',
      () =>
        zip(
          editDocument(
            { 'tsam.json': files['tsam.json'] },
            'tsam.json',
            (header) => (header.version = 3),
          ),
        ),
      /newer tsam \(format 3; this one reads 2\)/,
    ],
    [
      'a wrong type',
      () => zip(editDocument(files, 'fit.json', ({ run }) => (run.sweeps = 'many'))),
      'damaged: fit.run.sweeps is "many"; expected number.',
    ],
    [
      'a negative prior',
      () => zip(editDocument(files, 'model.json', ({ fitted }) => (fitted.model.alpha = -1))),
      /damaged: .*alpha is -1/,
    ],
    [
      'an entry that is referenced twice',
      () => zip(editDocument(files, 'fit.json', ({ run }) => (run.logJoints = run.logLikelihoods))),
      'entry "fit/run/logLikelihoods.f64" is missing, or is referenced twice',
    ],
    [
      'a missing key',
      () => zip(editDocument(files, 'topics.json', (topics) => delete topics[1].isHidden)),
      'damaged: topics[1].isHidden is missing.',
    ],
    [
      'documents that disagree',
      () => zip(editDocument(files, 'topics.json', (topics) => topics.pop())),
      'damaged: topics has length 3; expected 4.',
    ],
    [
      'terms without labels',
      () => zip(editDocument(files, 'data.json', ({ terms }) => (terms.labels = []))),
      'damaged: data.terms.labels has length 0',
    ],
    [
      'an index out of range',
      () => zip({ ...files, 'data/keptTerms.u32': Uint8Array.of(0, 0, 0, 0, 0, 0, 1, 0) }),
      /damaged: data.keptTerms\[1\] is 65536; expected a value in \[0, \d+\]/,
    ],
    [
      'JSON that is nested deeply enough to overflow the stack',
      () => zip({ ...files, 'topics.json': strToU8('['.repeat(1e5) + ']'.repeat(1e5)) }),
      'damaged: the nesting depth is 101',
    ],
  ])('rejects %s, and leaves the session unchanged', async (_, createContent, message) => {
    const { analysis, dataset } = engine.session;
    await expect(open(createContent())).rejects.toThrow(message);
    expect(engine.session.analysis).toBe(analysis);
    expect(engine.session.dataset).toBe(dataset);
  });

  test.each([
    ['a bug', new TypeError('x is not a function'), /^x is not a function$/],
    [
      'exhausted memory',
      new RangeError('Array buffer allocation failed'),
      /^There is not enough memory/,
    ],
  ])('does not report %s as a damaged file', async (_, error, message) => {
    const validateModel = vi.spyOn(core, 'validateModel').mockImplementation(() => {
      throw error;
    });
    onTestFinished(() => validateModel.mockRestore());
    await expect(open(engine.project)).rejects.toThrow(message);
  });

  test.each([
    ['declares a size over the limit', 1e9, /uncompressed size is \d+; expected at most 134217728/],
    ['exceeds its declared size', 1000, /sequence.u32 is unreadable/],
  ])('rejects an entry that %s', async (_, declaredSize, message) => {
    const name = 'data/tokens/sequence.u32';
    const bomb = Buffer.from(zipSync({ ...files, [name]: new Uint8Array(4e6) }));
    // In the central directory, an entry's uncompressed size is 22 bytes before its name.
    bomb.writeUInt32LE(declaredSize, bomb.lastIndexOf(name) - 22);
    await expect(open(bomb)).rejects.toThrow(message);
  });
});
