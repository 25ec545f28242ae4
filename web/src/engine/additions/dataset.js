// Extends a dataset with encoded reviews. Every earlier token keeps its term, and the vocabulary of
// the corpus stays frozen.
import { findColumnIndex } from '../../input/layout.js';
import { encodeCategories, encodeGroups } from '../../input/reviews.js';
import { concatenateTokens } from '../../text/concatenate.js';
import { DROPPED_TERM, getWordColumn } from '../../text/terms.js';
import { assembleDataset } from '../dataset.js';
import { encodeKnownTerms, getKeyIndex } from '../vocabulary.js';
import { concatenateArrays } from './arrays.js';

/** @import {ImportOptions, Reviews, Table} from '../../input/types.js' */
/** @import {Terms, Tokens} from '../../text/types.js' */
/** @import {Addition, Dataset, EncodedReviews} from '../types.js' */

/**
 * @param {Dataset} dataset
 * @param {{table: Table, reviews: Reviews}} appended a result of `appendRows`
 * @param {EncodedReviews} encoded its reviews
 * @param {Addition} addition
 * @returns {Dataset}
 */
export function extendDataset(dataset, { table, reviews }, encoded, addition) {
  const tokens = concatenateTokens([dataset.tokens, encoded.tokens]);
  const terms = concatenateTerms(dataset.terms, encoded, tokens);
  const fileNames = dataset.table.fileNames ?? [dataset.source.name];
  return assembleDataset(
    {
      ...dataset,
      // No single file holds the joined table, so it cannot be parsed again.
      source: { ...dataset.source, bytes: new Uint8Array() },
      importOptions: pinLayout(dataset),
      table: { ...table, fileNames: [...fileNames, addition.name] },
      reviews: concatenateReviews(dataset, table, reviews),
      tokens,
      terms,
      additions: [...(dataset.additions ?? []), addition],
    },
    encodeKnownTerms({ tokens, terms }, dataset.vocabularies.terms.keys),
  );
}

/**
 * Import options under which detection finds the same layout in the joined table.
 * @param {Dataset} dataset
 * @returns {ImportOptions}
 */
function pinLayout({ importOptions, layout: { text, ratings, group, date, author } }) {
  const scales = ratings.map(({ column, shortScale, labels, min, max, step, ...options }) => [
    column,
    {
      ...(labels ? { labels } : { min, max, step }),
      ...options,
      ...(shortScale && { isRescaled: true }),
    },
  ]);
  return {
    ...importOptions,
    text,
    ratings: ratings.map(({ column }) => column),
    scales: { ...importOptions.scales, ...Object.fromEntries(scales) },
    group,
    date: date?.column ?? null,
    dateFormat: date?.format,
    author,
  };
}

/**
 * @param {Dataset} dataset
 * @param {Table} table the joined table
 * @param {Reviews} added
 * @returns {Reviews}
 */
function concatenateReviews({ reviews, layout }, table, added) {
  const rows = concatenateArrays(reviews.rows, added.rows);
  /** @param {string} name */
  function getCells(name) {
    const index = findColumnIndex(table, name);
    return Array.from(rows, (row) => table.rows[row][index]);
  }
  const skippedByReason = Map.groupBy([...reviews.skipped, ...added.skipped], (s) => s.reason);
  return {
    rows,
    texts: [...reviews.texts, ...added.texts],
    scores: concatenateArrays(reviews.scores, added.scores),
    // Ids are assigned in order of first occurrence, so the earlier reviews keep theirs.
    groups: layout.group === null ? null : encodeGroups(getCells(layout.group)),
    authors: layout.author === null ? null : encodeCategories(getCells(layout.author)),
    days: reviews.days && added.days && concatenateArrays(reviews.days, added.days),
    skipped: Array.from(skippedByReason, ([reason, entries]) => ({
      reason,
      rows: entries.flatMap((entry) => entry.rows),
    })),
  };
}

/**
 * Merges two results of cleaning. The earlier terms keep their ids and labels.
 * @param {Terms} earlier
 * @param {EncodedReviews} added
 * @param {Tokens} tokens the concatenation of both sets' tokens
 * @returns {Terms}
 */
function concatenateTerms(earlier, added, tokens) {
  const [keys, labels] = [[...earlier.keys], [...earlier.labels]];
  const termIds = added.terms.keys.map((key, term) => {
    const id = getKeyIndex(earlier.keys).get(key);
    if (id !== undefined) return id;
    labels.push(added.terms.labels[term]);
    return keys.push(key) - 1;
  });
  const words = getWordColumn(tokens);
  /** @param {'plainTermIds' | 'negatedTermIds'} name */
  function mergeTermIds(name) {
    const merged = new Int32Array(words.names.length).fill(DROPPED_TERM);
    merged.set(earlier[name]);
    added.terms.wordIds.forEach((addedWord, token) => {
      const word = words.ids[earlier.wordIds.length + token];
      if (merged[word] === DROPPED_TERM)
        merged[word] = termIds[added.terms[name][addedWord]] ?? DROPPED_TERM;
    });
    return merged;
  }
  return {
    wordIds: words.ids,
    negationFlags: concatenateArrays(earlier.negationFlags, added.terms.negationFlags),
    plainTermIds: mergeTermIds('plainTermIds'),
    negatedTermIds: mergeTermIds('negatedTermIds'),
    keys,
    labels,
  };
}
