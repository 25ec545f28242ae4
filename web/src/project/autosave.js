// A copy of a workspace, for recovery after a reload or a crash. Its large parts are rewritten only
// when they change, so renaming a topic writes a few hundred bytes whatever the size of the file.
import { readSourceChunks } from '../engine/source.js';
import { openEncryptedStore } from '../platform/encrypted-store.js';
import { encodeUtf8 } from '../platform/streams.js';
import { AUTOSAVE_PART_NAMES as PART_NAMES } from '../shared/autosave-parts.js';
import { writeArchive } from './format/archive.js';
import { decodeDocument } from './format/codec.js';
import { WORKSPACE_DOCUMENT } from './format/workspace.js';
import { encodeDataDocuments, encodeFitDocuments, readProject, writeModel } from './project.js';
import {
  assembleWorkspace,
  encodeWorkspaceDocument,
  getWorkspaceSources,
} from './workspace-parts.js';
import { getWorkspaceName, hasUnsavedEdits } from './workspace.js';

/** @import {Source} from '../engine/source.js' */
/** @import {StorageCredential} from '../platform/encrypted-store.js' */
/** @import {ByteChunks} from '../platform/streams.js' */
/** @import {AutosaveSummary} from '../shared/autosave-parts.js' */
/** @import {Workspace} from './workspace.js' */

const UNCOMPRESSED = { compress: false };

/** @type {(value: unknown) => value is object} */
const isObject = (value) => typeof value === 'object' && value !== null;

/** @param {unknown} value */
const encodeJson = (value) => [encodeUtf8(JSON.stringify(value))];

/**
 * @typedef {object} Part
 * @property {object[]} dependencies the immutable values that it is serialized from
 * @property {() => ByteChunks} serialize
 */

/** @type {(source: Source | undefined) => Part | null} */
const createSourcePart = (source) =>
  source ? { dependencies: [source], serialize: () => readSourceChunks(source) } : null;

/**
 * @param {Workspace} workspace
 * @returns {Record<string, Part | null>}
 */
function getLargeParts(workspace) {
  const { analysis, sharedModel } = workspace;
  const { source, fileToScore } = getWorkspaceSources(workspace);
  return {
    [PART_NAMES.source]: createSourcePart(source),
    [PART_NAMES.fileToScore]: createSourcePart(fileToScore),
    [PART_NAMES.data]: analysis && {
      dependencies: [analysis.dataset],
      serialize: () => writeArchive(encodeDataDocuments(analysis), UNCOMPRESSED),
    },
    [PART_NAMES.fit]: analysis
      ? {
          dependencies: /** @type {unknown[]} */ (
            Object.values({ ...analysis, topicEdits: null })
          ).filter(isObject),
          serialize: () => writeArchive(encodeFitDocuments(analysis), UNCOMPRESSED),
        }
      : sharedModel && {
          dependencies: [sharedModel.predictor],
          serialize: () => writeModel(sharedModel, UNCOMPRESSED),
        },
  };
}

/** @type {(workspace: Workspace) => AutosaveSummary} */
const summarizeWorkspace = (workspace) => ({
  name: getWorkspaceName(workspace),
  topicCount: (workspace.analysis ?? workspace.sharedModel)?.topicEdits.length,
  hasUnsavedEdits: hasUnsavedEdits(workspace),
});

export class Autosave {
  /**
   * By workspace id and part name. The references are weak, so that a replaced dataset or fit can
   * be collected.
   * @type {Map<string, WeakRef<object>[]>}
   */
  #storedDependencies = new Map();

  /**
   * @param {StorageCredential} credential
   * @param {Workspace} workspace
   */
  async write(credential, workspace) {
    const store = await openEncryptedStore(credential);
    const storedNames = await store.listNames();
    const parts = getLargeParts(workspace);
    /** @type {Map<string, ByteChunks | null>} */
    const changes = new Map([
      [PART_NAMES.manifest, encodeJson(encodeWorkspaceDocument(workspace))],
      [PART_NAMES.summary, encodeJson(summarizeWorkspace(workspace))],
    ]);
    for (const [name, part] of Object.entries(parts)) {
      const stored = this.#storedDependencies.get(`${workspace.id} ${name}`);
      const isCurrent =
        storedNames.includes(name) &&
        stored?.length === part?.dependencies.length &&
        part?.dependencies.every((value, index) => stored?.[index].deref() === value);
      if (!isCurrent) changes.set(name, part && part.serialize());
    }
    await store.write(changes);
    this.#recordDependencies(workspace);
  }

  /**
   * Release 0.1.0 could store the fit of one file beside another file. That gives two workspaces.
   * @param {StorageCredential} credential
   * @returns {Promise<Workspace[]>} oldest first
   */
  async read(credential) {
    const store = await openEncryptedStore(credential);
    const manifest = await store.read(PART_NAMES.manifest);
    if (!manifest) return [];
    const document = decodeDocument(
      WORKSPACE_DOCUMENT,
      JSON.parse(await manifest.text()),
      PART_NAMES.manifest,
    );
    const fit = await store.read(PART_NAMES.fit);
    const stored =
      fit &&
      (await readProject(fit, {
        name: document.modelName ?? 'The recovery copy',
        dataFile: await store.read(PART_NAMES.data),
      }));
    const contents = stored && { ...stored, topicEdits: document.topicEdits ?? stored.topicEdits };
    const files = {
      source: await store.read(PART_NAMES.source),
      fileToScore: await store.read(PART_NAMES.fileToScore),
    };

    const { id } = credential;
    if (contents && files.source && !document.sheets) {
      const fitted = await assembleWorkspace({ ...document, unfittedDataset: null }, contents, {});
      const inputs = { settingsForm: contents.predictor.settings };
      return [{ ...fitted, id, inputs }, await assembleWorkspace(document, undefined, files)];
    }
    const workspace = { ...(await assembleWorkspace(document, contents, files)), id };
    this.#recordDependencies(workspace);
    return [workspace];
  }

  /** @param {Workspace} workspace */
  #recordDependencies(workspace) {
    for (const [name, part] of Object.entries(getLargeParts(workspace))) {
      this.#storedDependencies.set(
        `${workspace.id} ${name}`,
        part?.dependencies.map((value) => new WeakRef(value)) ?? [],
      );
    }
  }
}
