import * as fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { OutOfMemoryError, translateError } from '../../../web/src/engine/core.js';
import { EXPORTERS } from '../../../web/src/export/files.js';
import {
  readBytes,
  editDocument,
  fitProject,
  openProject,
  createSampleCsv,
  unzip,
  zip,
} from './helpers.js';

const FUZZ_OPTIONS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 40), endOnFailure: true };
const EDGE_VALUES = [
  null,
  -1,
  0,
  1,
  0.5,
  2 ** 31,
  1e300,
  '',
  'x',
  true,
  [],
  {},
  { $number: 'NaN' },
];

let original, bytes, files;
beforeAll(async () => {
  original = await fitProject(createSampleCsv(30), { topics: 3 });
  bytes = await readBytes(original.project);
  files = await unzip(original.project);
});

/** Bad input is the only acceptable error: exhausted memory and bugs fail the test. */
function expectInputError(thrown) {
  const error = translateError(thrown);
  if (error.name !== 'UserError' || error instanceof OutOfMemoryError) throw error;
}

/** Resolves to the engine that opened `content`, or to null if it was rejected as bad input. */
const tryOpenProject = (content) =>
  openProject(content).catch((error) => {
    expectInputError(error);
    expect(error.message).toMatch(/^saved\.tsam /);
    return null;
  });

/** A file that passes validation must support every operation. */
async function exerciseProject(content) {
  const engine = await tryOpenProject(content);
  if (!engine) return;
  const { api } = engine;
  const operations = [
    ...Object.keys(EXPORTERS).map((name) => () => api.exportFile(name)),
    api.saveProject,
    api.saveModel,
    () => api.extendRun(2),
  ];
  for (const operation of operations) await operation().catch(expectInputError);
}

test('a truncated or bit-flipped file is rejected, or opens unchanged', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 1, max: 255 }),
      fc.nat(8),
      async (position, mask, mode) => {
        const offset = (position * 7919) % bytes.length;
        const corrupted =
          mode === 0 ? bytes.slice(0, offset) : bytes.with(offset, bytes[offset] ^ mask);
        const engine = await tryOpenProject(corrupted);
        if (!engine) return;
        const saved = await readBytes(await engine.api.saveProject());
        expect(Buffer.from(saved).equals(bytes)).toBe(true);
      },
    ),
    FUZZ_OPTIONS,
  ));

/** The path to each value, descending into only the first two items of an array. */
const listPaths = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {})
    .slice(0, Array.isArray(value) ? 2 : undefined)
    .flatMap(([key, item]) => [[key], ...listPaths(item).map((path) => [key, ...path])]);

test('a valid archive with a mutated JSON value is rejected, or is safe to use', () => {
  const locations = Object.keys(files)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) =>
      listPaths(JSON.parse(strFromU8(files[name]))).map((path) => ({ name, path })),
    );
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...locations),
      fc.constantFrom(undefined, ...EDGE_VALUES),
      ({ name, path }, value) => {
        const setValue = (root) =>
          (path.slice(0, -1).reduce((parent, key) => parent[key], root)[path.at(-1)] = value);
        return exerciseProject(zip(editDocument(files, name, setValue)));
      },
    ),
    FUZZ_OPTIONS,
  );
});

test('a valid archive with a mutated array is rejected, or is safe to use', () => {
  const arrays = Object.keys(files).filter((name) => !name.endsWith('.json'));
  const mutations = {
    shortened: (array) => array.slice(0, -8),
    lengthened: (array) => Uint8Array.of(...array, ...array.slice(-8)),
    emptied: () => new Uint8Array(),
    overwritten: (array, position, byte) =>
      array.slice().fill(byte, position % array.length, (position % array.length) + 4),
  };
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...arrays),
      fc.constantFrom('overwritten', 'overwritten', ...Object.keys(mutations)),
      fc.nat(),
      fc.constantFrom(0, 1, 127, 255),
      (name, mutation, position, byte) =>
        exerciseProject(
          zip({ ...files, [name]: mutations[mutation](files[name], position, byte) }),
        ),
    ),
    FUZZ_OPTIONS,
  );
});
