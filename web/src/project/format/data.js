// data.json: the user's rows and everything derived from them. Opening a project repeats no parsing,
// detection or tokenization, so a release that does those differently still shows the same analysis.
import * as v from 'valibot';
import { core } from '../../engine/core.js';
import { assembleDataset } from '../../engine/dataset.js';
import { encodeKnownTerms } from '../../engine/vocabulary.js';
import { getWordColumn } from '../../text/terms.js';
import {
  checkEqual,
  checkIndices,
  checkLength,
  checkRange,
  CorruptFileError,
  formatValue,
  rejectValue,
} from './validation.js';
import {
  array,
  field,
  nonEmptyArray,
  nullable,
  optional,
  pair,
  record,
  verbatim,
} from './codec.js';
import {
  BOOLEAN,
  F64_ARRAY,
  I16_ARRAY,
  I32_ARRAY,
  NOTES,
  STRING,
  STRINGS,
  U32_ARRAY,
  UINT,
} from './fields.js';
import { PROJECT_IMPORT_OPTIONS } from './settings.js';
import { PACKED_TOKENS, packTokens, unpackTokens } from './tokens.js';

/** @import {Dataset, Predictor} from '../../engine/types.js' */
/** @import {Categories, Layout, Reviews, Table} from '../../input/types.js' */
/** @import {Terms} from '../../text/types.js' */
/** @import {Codec} from './codec.js' */
/** @import {PackedTokens} from './tokens.js' */

/** The range of a Date, in days on either side of 1970. */
const MAX_DAYS = 1e8;

/** @typedef {Omit<Reviews, 'texts'> & {textOverrides: [review: number, text: string][]}} PackedReviews */
/** @typedef {Omit<Terms, 'wordIds' | 'negationFlags'>} PackedTerms */
/** @typedef {Omit<Table, 'sheets' | 'sources'> & Partial<Pick<Table, 'sources'>>} PackedTable */

/** @typedef {'settings' | 'layout' | 'language' | 'textRules'} InModelDocument */
/** @typedef {'vocabularies' | 'corpus'} Recomputed */

/**
 * @typedef {object} PackedParts
 * @property {string} sourceName
 * @property {boolean} isSample
 * @property {PackedTable} table
 * @property {PackedReviews} reviews
 * @property {PackedTerms} terms
 * @property {PackedTokens} tokens
 */

/** @typedef {Omit<Dataset, InModelDocument | Recomputed | 'source' | keyof PackedParts> & PackedParts} DataDocument */

/** Validated in place, since `v.array` would copy every row. @type {Codec<string[][]>} */
const CELL_ROWS = verbatim(
  /** @type {v.GenericSchema<unknown, string[][]>} */ (
    v.custom(
      (value) =>
        Array.isArray(value) &&
        value.every(
          (cells) => Array.isArray(cells) && cells.every((cell) => typeof cell === 'string'),
        ),
      'is not an array of arrays of strings',
    )
  ),
);

/** @type {Codec<Table['sources'][number]>} */
const TABLE_SOURCE = record({
  name: field('name', STRING),
  firstRow: field('firstRow', UINT),
});

/** @type {Codec<PackedTable>} */
const TABLE = record({
  columns: field('columns', STRINGS),
  questions: field('questions', STRINGS),
  headerRow: field('headerRow', nullable(UINT)),
  encoding: field('encoding', nullable(STRING)),
  rows: field('rows', CELL_ROWS),
  rowNumbers: field('lines', U32_ARRAY),
  overlongRows: field('overlong', array(UINT)),
  sheet: field('sheet', nullable(STRING)),
  notes: field('notes', NOTES),
  sources: field('sources', optional(array(TABLE_SOURCE))),
  sourceColumn: field('sourceColumn', optional(STRING)),
  fileNames: field('files', optional(STRINGS)),
});

/** @type {Codec<Categories>} */
const CATEGORIES = record({
  names: field('names', STRINGS),
  ids: field('ids', I32_ARRAY),
});

/** @type {Codec<Reviews['skipped'][number]>} */
const SKIPPED_ROWS = record({
  reason: field('reason', STRING),
  rows: field('rows', array(UINT)),
});

/** @type {Codec<PackedReviews>} */
const REVIEWS = record({
  rows: field('rows', U32_ARRAY),
  textOverrides: field('otherTexts', array(pair(UINT, STRING))),
  scores: field('scores', I16_ARRAY),
  groups: field('groups', nullable(CATEGORIES)),
  authors: field('authors', nullable(CATEGORIES)),
  days: field('days', nullable(F64_ARRAY)),
  skipped: field('skipped', array(SKIPPED_ROWS)),
});

/** @type {Codec<PackedTerms>} */
const TERMS = record({
  keys: field('keys', STRINGS),
  labels: field('labels', STRINGS),
  plainTermIds: field('plain', I32_ARRAY),
  negatedTermIds: field('negated', I32_ARRAY),
});

/** @type {Codec<import('../../engine/types.js').Addition>} */
const ADDITION = record({
  name: field('name', STRING),
  firstReview: field('firstReview', UINT),
  skippedRowCount: field('skippedRows', UINT),
});

/** @type {Codec<DataDocument>} */
export const DATA_DOCUMENT = record({
  sourceName: field('name', STRING),
  isSample: field('isMadeUp', BOOLEAN),
  importOptions: field('choices', PROJECT_IMPORT_OPTIONS),
  table: field('table', TABLE),
  reviews: field('reviews', REVIEWS),
  terms: field('terms', TERMS),
  keptTermIds: field('keptTerms', U32_ARRAY),
  unknownWords: field('unknownWords', STRINGS),
  tokens: field('tokens', PACKED_TOKENS),
  textNotes: field('textNotes', optional(STRINGS)),
  additions: field('additions', optional(nonEmptyArray(ADDITION))),
});

/**
 * @param {Dataset} dataset
 * @returns {DataDocument}
 */
export function packData(dataset) {
  const { source, table, layout, reviews, tokens, terms } = dataset;
  const readText = createTextReader(table, layout);
  /** @type {[number, string][]} */
  const textOverrides = [];
  reviews.texts.forEach((text, review) => {
    if (text !== readText(reviews.rows[review])) textOverrides.push([review, text]);
  });
  const isSingleFile = table.sources.every(({ name }) => name === source.name);
  return {
    ...dataset,
    sourceName: source.name,
    isSample: source.isSample ?? false,
    table: { ...table, sources: isSingleFile ? undefined : table.sources },
    reviews: { ...reviews, textOverrides },
    tokens: packTokens(tokens, terms.negationFlags),
  };
}

/**
 * @param {DataDocument} data
 * @param {Predictor} predictor
 * @returns {Dataset}
 */
export function unpackData(data, { settings, layout, language, textRules }) {
  const { sourceName, isSample, importOptions, keptTermIds, unknownWords, textNotes } = data;
  const { textOverrides, ...storedReviews } = data.reviews;
  const { sources = [{ name: sourceName, firstRow: 0 }] } = data.table;
  /** @type {Table} */
  const table = { ...data.table, sources, sheets: [] };
  validateTable(table, layout);
  validateReviews(storedReviews, table, layout);

  const texts = Array.from(storedReviews.rows, createTextReader(table, layout));
  const firstReviews = data.additions?.map(({ firstReview }) => firstReview) ?? [];
  checkRange('data.additions.firstReview', firstReviews, 1, texts.length - 1);
  for (const [review, text] of textOverrides) {
    if (review >= texts.length)
      rejectValue('an index in data.reviews.otherTexts', review, `less than ${texts.length}`);
    texts[review] = text;
  }

  const { tokens, negationFlags } = unpackTokens(data.tokens, texts);
  const words = getWordColumn(tokens);
  validateTerms(data.terms, words.names.length);
  /** @type {Terms} */
  const terms = { ...data.terms, wordIds: words.ids, negationFlags };
  checkIndices('data.keptTerms', keptTermIds, terms.keys.length);
  const keptKeys = Array.from(keptTermIds, (term) => terms.keys[term]);

  const dataset = assembleDataset(
    {
      source: { name: sourceName, isSample, bytes: new Uint8Array() },
      importOptions,
      settings,
      table,
      layout,
      reviews: { ...storedReviews, texts },
      language,
      textRules,
      textNotes,
      tokens,
      terms,
      keptTermIds,
      unknownWords,
      additions: data.additions,
    },
    encodeKnownTerms({ tokens, terms }, keptKeys),
  );
  core.validateRatings(dataset.corpus.ratings, texts.length);
  return dataset;
}

/**
 * A review's text is the non-empty text cells of its row, joined by line breaks. Only a text
 * that differs from this is stored, in `textOverrides`.
 * @param {Table} table
 * @param {Layout} layout
 * @returns {(row: number) => string}
 */
function createTextReader({ columns, rows }, layout) {
  const indices = layout.text.map((name) => columns.indexOf(name));
  // Unlike `join`, concatenation shares the characters with the table instead of copying them.
  return (row) =>
    indices.reduce((text, index) => {
      const cell = rows[row][index];
      return text && cell ? `${text}\n${cell}` : text || cell;
    }, '');
}

/**
 * @param {Table} table
 * @param {Layout} layout
 */
function validateTable({ columns, questions, rows, rowNumbers, overlongRows, sources }, layout) {
  checkLength('data.table.questions', questions, columns.length);
  checkLength('data.table.lines', rowNumbers, rows.length);
  const raggedRow = rows.findIndex((cells) => cells.length !== columns.length);
  if (raggedRow >= 0) checkLength(`data.table.rows[${raggedRow}]`, rows[raggedRow], columns.length);
  checkIndices('data.table.overlong', overlongRows, rows.length);
  checkEqual('data.table.sources[0].firstRow', sources[0]?.firstRow, 0);

  const { text, ratings, group, date, author } = layout;
  for (const name of [
    ...text,
    ...ratings.map(({ column }) => column),
    group,
    date?.column,
    author,
  ]) {
    if (typeof name === 'string' && !columns.includes(name)) {
      rejectValue('a column in model.layout', name, 'one of data.table.columns');
    }
  }
}

/**
 * @param {Omit<Reviews, 'texts'>} reviews
 * @param {Table} table
 * @param {Layout} layout
 */
function validateReviews({ rows, groups, authors, days, skipped }, table, layout) {
  const reviewCount = rows.length;
  if (reviewCount === 0) throw new CorruptFileError('data.reviews.rows is empty');
  checkIndices('data.reviews.rows', rows, table.rows.length);
  skipped.forEach(({ rows }, i) =>
    checkIndices(`data.reviews.skipped[${i}].rows`, rows, table.rows.length),
  );
  validateCategories('data.reviews.groups', groups, layout.group, reviewCount);
  validateCategories('data.reviews.authors', authors, layout.author, reviewCount);

  checkPresence('data.reviews.days', days, layout.date?.column ?? null);
  if (!days) return;
  checkLength('data.reviews.days', days, reviewCount);
  // NaN is valid here: it means "no date".
  const invalid = days.findIndex((day) => Math.abs(day) > MAX_DAYS);
  if (invalid >= 0)
    rejectValue(`data.reviews.days[${invalid}]`, days[invalid], `at most ±${MAX_DAYS}`);
}

/** @type {(key: string, categories: Categories | null, column: string | null, reviewCount: number) => void} */
function validateCategories(key, categories, column, reviewCount) {
  checkPresence(key, categories, column);
  if (!categories) return;
  checkLength(`${key}.ids`, categories.ids, reviewCount);
  checkIndices(`${key}.ids`, categories.ids, categories.names.length, { allowsNone: true });
}

/**
 * Requires `values` if and only if the layout has a column for them.
 * @type {(key: string, values: object | null, column: string | null) => void}
 */
function checkPresence(key, values, column) {
  if (column === null) checkEqual(key, values, null);
  else if (!values) rejectValue(key, values, `the values of column ${formatValue(column)}`);
}

/**
 * @param {PackedTerms} terms
 * @param {number} wordCount the number of distinct lemmas, or else of token strings
 */
function validateTerms({ keys, labels, plainTermIds, negatedTermIds }, wordCount) {
  checkLength('data.terms.labels', labels, keys.length);
  checkLength('data.terms.plain', plainTermIds, wordCount);
  checkIndices('data.terms.plain', plainTermIds, keys.length, { allowsNone: true });
  checkLength('data.terms.negated', negatedTermIds, wordCount);
  checkIndices('data.terms.negated', negatedTermIds, keys.length, { allowsNone: true });
}
