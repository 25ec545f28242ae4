// The workspace: all of a user's work on one table, as one immutable value. The worker's session
// holds it; the project file and the autosave store it.
import { areSettingsEqual, SETTING_NAMES, SETTINGS } from '../shared/settings.js';

/** @import {TopicCountSearch} from '../engine/evaluation/types.js' */
/** @import {LessonCorpus} from '../engine/learn/lesson-corpus.js' */
/** @import {Source} from '../engine/source.js' */
/** @import {Analysis, Dataset, SharedModel} from '../engine/types.js' */
/** @import {ImportOptions} from '../input/types.js' */
/** @import {Settings} from '../shared/settings.js' */

/**
 * The values of the page's form fields. A missing one has its default.
 * @typedef {object} WorkspaceInputs
 * @property {Record<string, unknown>} [settingsForm] unvalidated
 * @property {string} [draftText] the review typed in Predict
 * @property {Record<string, number>} [knownScores] its known scores, by column
 * @property {LessonCorpus | null} [editedLessonCorpus]
 */

/**
 * @typedef {object} Workspace
 * @property {string} id shared by all revisions of the work on one table; names its autosave
 * @property {Dataset | null} dataset
 * @property {Analysis | null} analysis of the table of `dataset`, possibly with earlier options
 * @property {SharedModel | null} sharedModel excludes `dataset`
 * @property {{settings: Settings, search: TopicCountSearch} | null} topicCountSearch on `analysis.dataset`
 * @property {{source: Source, importOptions: ImportOptions} | null} fileToScore
 * @property {WorkspaceInputs} inputs
 * @property {string | null} publishedUrl the URL from which a link fetched the file
 * @property {string} savedEdits the result of `serializeEdits` at the last save
 */

/** `crypto.randomUUID` is unavailable over plain HTTP. */
const createWorkspaceId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * @param {Partial<Workspace>} [contents]
 * @returns {Workspace}
 */
export const createWorkspace = (contents) => ({
  id: createWorkspaceId(),
  dataset: null,
  analysis: null,
  sharedModel: null,
  topicCountSearch: null,
  fileToScore: null,
  inputs: {},
  publishedUrl: null,
  savedEdits: '',
  ...contents,
});

/** The name of the open file; undefined if there is none. @param {Workspace} workspace */
export const getWorkspaceName = ({ dataset, sharedModel }) =>
  (dataset?.source ?? sharedModel)?.name;

/**
 * The user's edits, for comparison; empty if there are none. The autosave stores the result.
 * @param {Analysis | null} analysis
 */
export const serializeEdits = (analysis) =>
  (analysis?.topicEdits ?? [])
    .flatMap(({ name, isHidden, excludedWords = [], wrongSentences = [] }, index) => [
      ...(name || isHidden ? [`${index} ${isHidden} ${name}`] : []),
      ...[analysis?.predictor.settings.categories[index], ...excludedWords, ...wrongSentences]
        .filter(Boolean)
        .map((edit) => `${index} ${JSON.stringify(edit)}`),
    ])
    .concat(analysis?.dataset.additions?.map(({ name }) => `added ${name}`) ?? [])
    .join('\n');

/** @param {Workspace} workspace */
export const hasUnsavedEdits = ({ analysis, savedEdits }) =>
  !['', savedEdits].includes(serializeEdits(analysis));

/**
 * Whether two analyses are revisions of one run of the sampler.
 * @type {(a: Analysis | null, b: Analysis | null) => boolean}
 */
export const isSameFit = (a, b) => a?.reviewTopics === b?.reviewTopics;

/**
 * Whether the samplers read the same words and ratings in both datasets.
 * @type {(a: Dataset, b: Dataset) => boolean}
 */
export const haveSameModelInput = (a, b) =>
  a.table === b.table &&
  a.language === b.language &&
  areSettingsEqual(a.settings, b.settings, 'text') &&
  JSON.stringify([a.layout.text, a.layout.ratings]) ===
    JSON.stringify([b.layout.text, b.layout.ratings]) &&
  areArraysEqual(a.reviews.rows, b.reviews.rows) &&
  areArraysEqual(a.reviews.scores, b.reviews.scores) &&
  areArraysEqual(a.corpus.surfaceTokens.wordIds, b.corpus.surfaceTokens.wordIds) &&
  areArraysEqual(a.corpus.terms.wordIds, b.corpus.terms.wordIds);

/** @type {(a: Uint32Array | Int16Array, b: Uint32Array | Int16Array) => boolean} */
const areArraysEqual = (a, b) =>
  a === b || (a.length === b.length && a.every((value, index) => value === b[index]));

/**
 * Moves an analysis to `dataset` if that needs no refit, as after a change of the group column.
 * @param {Analysis} analysis
 * @param {Dataset} dataset
 * @returns {Analysis}
 */
export const rebaseAnalysis = (analysis, dataset) =>
  analysis.dataset !== dataset && haveSameModelInput(analysis.dataset, dataset)
    ? { ...analysis, dataset, predictor: { ...analysis.predictor, layout: dataset.layout } }
    : analysis;

/**
 * Returns `target`, to which undo or redo leads from `current`, with the form that describes it.
 * @param {Workspace} target
 * @param {Workspace} current
 * @returns {Workspace}
 */
export function alignSettingsForm(target, current) {
  const { dataset, analysis, inputs } = target;
  if (!dataset || target.id !== current.id) return target;
  const textSettings = SETTING_NAMES.filter((name) => SETTINGS[name].group === 'text').map(
    (name) => [name, dataset.settings[name]],
  );
  const settingsForm = {
    ...inputs.settingsForm,
    ...(!isSameFit(analysis, current.analysis) && analysis?.predictor.settings),
    ...Object.fromEntries(textSettings),
  };
  return { ...target, inputs: { ...inputs, settingsForm } };
}
