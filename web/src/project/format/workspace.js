// workspace.json: the small, frequently changing part of a workspace. The autosave stores the same
// document as its manifest.
import * as v from 'valibot';
import { array, field, nullable, nullish, optional, record, verbatim } from './codec.js';
import { TOPIC_COUNT_SEARCH } from './evaluation.js';
import { BOOLEAN, STRING, STRINGS, UINT } from './fields.js';
import { TOPICS_DOCUMENT } from './model.js';
import { AUTOSAVE_IMPORT_OPTIONS, PROJECT_IMPORT_OPTIONS, STORED_SETTINGS } from './settings.js';

/** @import {LessonCorpus, LessonReview} from '../../engine/learn/lesson-corpus.js' */
/** @import {TopicEdit} from '../../engine/types.js' */
/** @import {ImportOptions} from '../../input/types.js' */
/** @import {Settings} from '../../shared/settings.js' */
/** @import {Workspace, WorkspaceInputs} from '../workspace.js' */
/** @import {Codec} from './codec.js' */

/**
 * A dataset that has no fit, and is imported again when the workspace is read.
 * @typedef {object} UnfittedDataset
 * @property {string} sourceName
 * @property {boolean} [isSample]
 * @property {ImportOptions} importOptions
 * @property {Settings} settings
 */

/**
 * @typedef {object} WorkspaceDocument
 * @property {WorkspaceInputs & {savedEdits?: string}} pageState
 * @property {string} [modelName] the file name of an open shared model
 * @property {TopicEdit[]} [topicEdits]
 * @property {UnfittedDataset | null} unfittedDataset
 * @property {string[]} [sheets] the source's sheet names; absent only in format 0.1.0
 * @property {Workspace['topicCountSearch']} [topicCountSearch]
 * @property {{name: string, importOptions: ImportOptions} | null} [fileToScore]
 * @property {string | null} [publishedUrl]
 */

/** @type {Codec<UnfittedDataset>} */
const UNFITTED_DATASET = record({
  sourceName: field('name', STRING),
  isSample: field('isMadeUp', optional(BOOLEAN)),
  importOptions: field('choices', AUTOSAVE_IMPORT_OPTIONS),
  settings: field('settings', STORED_SETTINGS),
});

/** @type {Codec<LessonReview>} */
const LESSON_REVIEW = record({ text: field('text', STRING), stars: field('stars', UINT) });

/** @type {Codec<LessonCorpus>} */
const LESSON_CORPUS = record({
  reviews: field('reviews', array(LESSON_REVIEW)),
  language: field('language', STRING),
});

/**
 * The values are raw input, but the page reads `remove` as a list without parsing it. A form of
 * release 0.1.0 has no `unit`.
 * @type {Codec<Record<string, unknown>>}
 */
const SETTINGS_FORM = verbatim(
  v.looseObject({ remove: v.optional(STRINGS.schema), unit: v.optional(v.string(), 'review') }),
);

/** @type {Codec<WorkspaceDocument['pageState']>} */
const INPUTS = record({
  settingsForm: field('form', optional(SETTINGS_FORM)),
  savedEdits: field('savedNames', optional(STRING)),
  draftText: field('draftText', optional(STRING)),
  knownScores: field('knownScores', optional(verbatim(v.record(v.string(), UINT.schema)))),
  editedLessonCorpus: field('lessonCorpus', nullish(LESSON_CORPUS)),
});

/** @type {Codec<NonNullable<Workspace['topicCountSearch']>>} */
const SEARCH_WITH_SETTINGS = record({
  settings: field('settings', STORED_SETTINGS),
  search: field('search', TOPIC_COUNT_SEARCH),
});

/** @type {Codec<NonNullable<WorkspaceDocument['fileToScore']>>} */
const FILE_TO_SCORE = record({
  name: field('name', STRING),
  importOptions: field('choices', PROJECT_IMPORT_OPTIONS),
});

/** @type {Codec<WorkspaceDocument>} */
export const WORKSPACE_DOCUMENT = record({
  pageState: field('page', INPUTS),
  modelName: field('modelName', optional(STRING)),
  topicEdits: field('topicEdits', optional(TOPICS_DOCUMENT)),
  unfittedDataset: field('unfitted', nullable(UNFITTED_DATASET)),
  sheets: field('sheets', optional(STRINGS)),
  topicCountSearch: field('topicCountSearch', nullish(SEARCH_WITH_SETTINGS)),
  fileToScore: field('fileToScore', nullish(FILE_TO_SCORE)),
  publishedUrl: field('publishedUrl', nullish(STRING)),
});

/** files.json: the bytes of the user's files. @type {Codec<import('../workspace-parts.js').WorkspaceFiles>} */
export const FILES_DOCUMENT = record({
  source: field('source', optional(verbatim(v.instance(Blob)))),
  fileToScore: field('fileToScore', optional(verbatim(v.instance(Blob)))),
});
