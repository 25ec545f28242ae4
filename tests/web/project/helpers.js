import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { createApi } from '../../../web/src/worker/api.js';
import { Session } from '../../../web/src/worker/session.js';
import { parseSettings } from '../../../web/src/shared/settings.js';
import { generateSample } from '../../../web/src/sample/index.js';

const [HEADER, ...SAMPLE_ROWS] = new TextDecoder()
  .decode(generateSample().bytes)
  .trim()
  .split(/\r?\n/);

/** The first `rowCount` rows of the built-in sample, then `extraRows`, as CSV. */
export const createSampleCsv = (rowCount, extraRows = []) =>
  [HEADER, ...SAMPLE_ROWS.slice(0, rowCount), ...extraRows].join('\n');

function createEngine() {
  const session = new Session(() => {});
  return { session, api: createApi(session) };
}

/** Fits `csv` in a new engine, and saves the project. */
export async function fitProject(csv, overrides = {}) {
  const { session, api } = createEngine();
  const settings = parseSettings({ sweeps: 40, topics: 4, ...overrides });
  await api.openFile(new File([csv], 'reviews.csv'), settings);
  await api.fitModel(settings);
  return { session, api, project: await api.saveProject() };
}

export async function openProject(content) {
  const engine = createEngine();
  await engine.api.openProject(new File([content], 'saved.tsam'));
  return engine;
}

export const readBytes = async (blob) => new Uint8Array(await blob.arrayBuffer());

export const unzip = async (blob) => unzipSync(await readBytes(blob));
export const zip = (files) => zipSync(files, { level: 0 });

/** A copy of `files` in which one JSON document has been modified by `edit`. */
export function editDocument(files, name, edit) {
  const document = JSON.parse(strFromU8(files[name]));
  edit(document);
  return { ...files, [name]: strToU8(JSON.stringify(document)) };
}
