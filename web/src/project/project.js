// The .tsam file, as docs/project-file.md specifies it. Each document is written and read through
// one codec, so a property that the format does not list cannot reach a file.
import * as v from 'valibot';
import { OutOfMemoryError, translateError } from '../engine/core.js';
import { UserError } from '../shared/errors.js';
import { openArchive, writeArchive } from './format/archive.js';
import { CorruptFileError, rejectValue } from './format/validation.js';
import { decodeDocument, field, record, verbatim } from './format/codec.js';
import { DATA_DOCUMENT, packData, unpackData } from './format/data.js';
import { createFitCodec, unpackFit } from './format/fit.js';
import { MODEL_DOCUMENT, TOPICS_DOCUMENT, validatePredictor } from './format/model.js';
import { FILES_DOCUMENT, WORKSPACE_DOCUMENT } from './format/workspace.js';
import {
  assembleWorkspace,
  encodeWorkspaceDocument,
  getWorkspaceSources,
} from './workspace-parts.js';
import { serializeEdits } from './workspace.js';

/** @import {Analysis, SharedModel} from '../engine/types.js' */
/** @import {Workspace} from './workspace.js' */
/** @import {Codec} from './format/codec.js' */

/** Increment it when a released reader would misread a new file. An optional key needs no increment. */
const FORMAT_VERSION = 2;

/** @type {Codec<{format: 'tsam', version: number, contents?: unknown}>} */
const HEADER = record({
  format: field('format', verbatim(v.literal('tsam'))),
  version: field('version', verbatim(v.pipe(v.number(), v.integer(), v.minValue(1)))),
  contents: field('contents', verbatim(v.optional(v.unknown()))),
});

/** @typedef {Awaited<ReturnType<typeof openArchive>>} Archive */
/** @typedef {Pick<Analysis, 'predictor' | 'topicEdits'>} NamedModel */

/** @param {NamedModel} model */
const encodeModelDocuments = ({ predictor, topicEdits }) => ({
  model: MODEL_DOCUMENT.encode(predictor),
  topics: TOPICS_DOCUMENT.encode(topicEdits),
});

/** @param {'project' | 'model'} contents */
const encodeHeader = (contents) =>
  HEADER.encode({ format: 'tsam', version: FORMAT_VERSION, contents });

/** The documents that depend only on the dataset. @param {Analysis} analysis */
export const encodeDataDocuments = ({ dataset }) => ({
  data: DATA_DOCUMENT.encode(packData(dataset)),
});

/** Every other document of a project. @param {Analysis} analysis */
export const encodeFitDocuments = (analysis) => ({
  tsam: encodeHeader('project'),
  ...encodeModelDocuments(analysis),
  fit: createFitCodec(analysis.predictor).encode(analysis),
});

/** @param {Analysis} analysis */
export const writeProject = (analysis) =>
  writeArchive({ ...encodeFitDocuments(analysis), ...encodeDataDocuments(analysis) });

/**
 * A project with the rest of its workspace.
 * @param {Workspace & {analysis: Analysis}} workspace
 */
export function writeWorkspace(workspace) {
  const { source, fileToScore } = getWorkspaceSources(workspace);
  return writeArchive({
    ...encodeFitDocuments(workspace.analysis),
    ...encodeDataDocuments(workspace.analysis),
    workspace: encodeWorkspaceDocument({ ...workspace, publishedUrl: null }),
    files: FILES_DOCUMENT.encode({
      source: source && toBlob(source),
      fileToScore: fileToScore && toBlob(fileToScore),
    }),
  });
}

/** @param {import('../engine/source.js').Source} source */
const toBlob = ({ bytes }) => new Blob([/** @type {BlobPart} */ (bytes)]);

/**
 * Opens any .tsam file as a workspace, whose edits count as saved.
 * @param {Blob} file
 * @param {string} name
 * @returns {Promise<Workspace>}
 */
export async function readWorkspace(file, name) {
  const contents = await readProject(file, { name });
  try {
    const archive = await openArchive(file);
    const isStored = 'dataset' in contents && archive.hasDocument('workspace');
    const workspace = await assembleWorkspace(
      isStored
        ? await readDocument(archive, 'workspace', WORKSPACE_DOCUMENT)
        : { pageState: {}, unfittedDataset: null },
      contents,
      isStored ? await readDocument(archive, 'files', FILES_DOCUMENT) : {},
    );
    return {
      ...workspace,
      inputs: { settingsForm: workspace.analysis?.predictor.settings, ...workspace.inputs },
      savedEdits: serializeEdits(workspace.analysis),
    };
  } catch (error) {
    throw translateReadError(name, error);
  }
}

/**
 * @param {NamedModel} model the result of `createSharedModel`
 * @param {{compress?: boolean}} [options]
 */
export const writeModel = (model, options) =>
  writeArchive({ tsam: encodeHeader('model'), ...encodeModelDocuments(model) }, options);

/**
 * Opens a project or a shared model. Throws unless every document that it reads is valid.
 * @param {Blob} file
 * @param {object} options
 * @param {string} options.name
 * @param {boolean} [options.modelOnly] skip a project's data and fit documents
 * @param {Blob} [options.dataFile] a separate archive of the data documents, as the autosave writes
 * @returns {Promise<Analysis | SharedModel>}
 */
export async function readProject(file, { name, modelOnly, dataFile }) {
  const archive = await openArchive(file).catch((error) => {
    if (!(error instanceof CorruptFileError)) throw error;
  });
  if (!archive?.hasDocument('tsam')) {
    throw new UserError(`${name} is not a tsam project, or only part of it was copied.`);
  }
  const { version, contents } = await readDocument(archive, 'tsam', HEADER).catch((error) => {
    throw translateReadError(name, error);
  });
  if (version > FORMAT_VERSION) {
    throw new UserError(
      `${name} was saved by a newer tsam (format ${version}; this one reads ${FORMAT_VERSION}). Update tsam to open it.`,
    );
  }

  try {
    if (contents !== 'project' && contents !== 'model')
      rejectValue('tsam.contents', contents, '"project" or "model"');
    const topicEdits = await readDocument(archive, 'topics', TOPICS_DOCUMENT);
    const predictor = await readDocument(archive, 'model', MODEL_DOCUMENT);
    validatePredictor(predictor, topicEdits);
    if (modelOnly || contents === 'model') return { name, predictor, topicEdits };

    const dataArchive = dataFile ? await openArchive(dataFile) : archive;
    const dataset = unpackData(await readDocument(dataArchive, 'data', DATA_DOCUMENT), predictor);
    const fit = await readDocument(archive, 'fit', createFitCodec(predictor));
    return unpackFit(fit, { dataset, predictor, topicEdits });
  } catch (error) {
    throw translateReadError(name, error);
  }
}

/** @type {<T>(archive: Archive, name: string, codec: Codec<T>) => Promise<T>} */
const readDocument = async (archive, name, codec) =>
  decodeDocument(codec, await archive.readDocument(name), name);

/**
 * Reports bad input as a damaged file. Exhausted memory and bugs keep their own errors.
 * @param {string} fileName
 * @param {unknown} thrown
 */
function translateReadError(fileName, thrown) {
  const error = translateError(thrown);
  // An allocation can also fail inside zip.js, and is then the cause of a CorruptFileError.
  const rootCause =
    error instanceof CorruptFileError ? translateError(error.cause ?? error) : error;
  if (rootCause instanceof OutOfMemoryError) return rootCause;
  if (!(error instanceof CorruptFileError || error instanceof UserError)) return error;
  const reason = error.message
    .replace(/^\p{Lu}/u, (initial) => initial.toLowerCase())
    .replace(/\.$/, '');
  return new UserError(`${fileName} is damaged: ${reason}. Open another copy of it.`, {
    cause: error,
  });
}
