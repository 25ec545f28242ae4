import { detectLayout, extractReviews } from '../input/index.js';
import { getMaxScore } from '../shared/scale.js';
import { areSettingsEqual } from '../shared/settings.js';
import { cleanTokens, getTermId, loadFileLanguage } from '../text/index.js';
import { removePhrases } from '../text/phrases.js';
import { getCoreNegationFlags } from '../text/terms.js';
import { readSourceTable } from './source.js';
import { describeTextRules, inferTextRules } from './text-rules.js';
import { tokenizeInParallel } from './tokenization.js';
import { pruneTerms, resolveEntries } from './vocabulary.js';

/** @import {ImportOptions} from '../input/types.js' */
/** @import {Settings} from '../shared/settings.js' */
/** @import {Source} from './source.js' */
/** @import {Dataset} from './types.js' */

/** @typedef {{label: string, fraction?: number}} LoadProgress `fraction` is in [0, 1] */
/** @typedef {(progress: LoadProgress) => void} LoadProgressCallback */

/** The import options that affect the parsed table. */
const TABLE_OPTION_NAMES = /** @type {const} */ (['sheet', 'headerRow', 'encoding']);

/**
 * Parses, tokenizes and encodes a file, reusing each stage of `previous` whose inputs are
 * unchanged.
 * @param {{source: Source, importOptions: ImportOptions, settings: Settings}} request
 * @param {{previous?: Dataset | null, onProgress?: LoadProgressCallback, omitsTextRules?: boolean, unfreezes?: boolean}} [options]
 *   `omitsTextRules` reads the text as release 0.1.0 did, for its links; `unfreezes` admits the
 *   words of added reviews to the vocabulary
 * @returns {Promise<Dataset>}
 */
export async function prepareDataset(
  { source, importOptions, settings },
  { previous, onProgress, omitsTextRules = false, unfreezes = false } = {},
) {
  const withSameTable =
    previous?.source === source &&
    TABLE_OPTION_NAMES.every((name) => previous.importOptions[name] === importOptions[name])
      ? previous
      : null;
  const withSameReviews = isJsonEqual(withSameTable?.importOptions, importOptions)
    ? withSameTable
    : null;
  if (
    withSameReviews &&
    !omitsTextRules &&
    !unfreezes &&
    areSettingsEqual(withSameReviews.settings, settings, 'text')
  )
    return withSameReviews;

  onProgress?.({ label: `Reading ${source.name}` });
  const table = withSameTable?.table ?? (await readSourceTable(source, importOptions));
  const layout = withSameReviews?.layout ?? detectLayout(table, importOptions);
  const reviews = withSameReviews?.reviews ?? extractReviews(table, layout);

  // A dataset of release 0.1.0 stays as it was read, until a text setting changes.
  const hasTextRules =
    !omitsTextRules &&
    !(
      withSameTable &&
      !withSameTable.textRules &&
      areSettingsEqual(withSameTable.settings, settings, 'text')
    );
  const withSameTokens =
    withSameTable?.settings.language === settings.language &&
    Boolean(withSameTable.textRules) === hasTextRules &&
    isJsonEqual(withSameTable.layout.text, layout.text) &&
    withSameTable.reviews.rows.length === reviews.rows.length &&
    withSameTable.reviews.rows.every((row, index) => row === reviews.rows[index])
      ? withSameTable
      : null;
  const inferred =
    withSameTokens ?? (await inferTextRules({ table, layout, reviews }, settings.language));
  const textRules = hasTextRules ? inferred.textRules : undefined;
  const language = await loadFileLanguage(
    { language: inferred.language, textRules },
    ({ name, loaded, total }) =>
      onProgress?.({ label: `Loading the ${name} dictionary`, fraction: loaded / total }),
  );
  const tokens =
    withSameTokens?.tokens ??
    (await tokenizeInParallel(
      { texts: reviews.texts, language: language.code, textRules },
      {
        threads: settings.threads,
        onProgress: (fraction) =>
          onProgress?.({ label: 'Splitting the text into words', fraction }),
      },
    ));

  if (
    withSameTokens?.additions &&
    !unfreezes &&
    areSettingsEqual(withSameTokens.settings, settings, 'text')
  ) {
    const frozen = { ...withSameTokens, importOptions, settings, layout, reviews };
    return assembleDataset(frozen, withSameTokens.corpus.terms);
  }

  const cleaningOptions = getCleaningOptions(settings);
  const allTerms =
    withSameTokens &&
    !withSameTokens.textRules?.removedPhrases.length &&
    isJsonEqual(getCleaningOptions(withSameTokens.settings), cleaningOptions)
      ? withSameTokens.terms
      : cleanTokens(tokens, language, cleaningOptions);
  const removals = resolveEntries(settings.remove, allTerms, language, cleaningOptions);
  const { terms, foundPhrases } = removePhrases(
    tokens,
    allTerms,
    removals.flatMap(({ phrases }) => phrases),
  );
  // Release 0.1.0 removed a word without its negation.
  const removedTermIds = removals.flatMap(({ termIds }) =>
    textRules ? termIds : termIds.slice(0, 1),
  );
  const { texts, originalIds } = pruneTerms({ tokens, terms, settings }, removedTermIds);
  const parts = {
    source,
    importOptions,
    settings,
    table,
    layout,
    reviews,
    language: language.code,
    textRules: textRules && { ...textRules, removedPhrases: [...foundPhrases] },
    textNotes: withSameTokens
      ? withSameTokens.textNotes
      : describeTextRules(reviews.texts, tokens, language),
    tokens,
    terms,
    keptTermIds: originalIds,
    unknownWords: settings.remove.filter((_, index) => {
      const { termIds, phrases } = removals[index];
      return termIds.length === 0 && !phrases.some((phrase) => foundPhrases.has(phrase));
    }),
  };
  return assembleDataset(parts, texts);
}

/**
 * Returns the dataset for a full refit, whose vocabulary is selected from all of its reviews.
 * @param {Dataset} dataset
 */
export const unfreezeDataset = async (dataset) =>
  dataset.additions ? prepareDataset(dataset, { previous: dataset, unfreezes: true }) : dataset;

/**
 * The number of leading reviews that the sampler read.
 * @param {Dataset} dataset
 */
export const countFittedReviews = ({ additions, reviews }) =>
  additions?.[0].firstReview ?? reviews.rows.length;

/**
 * Adds the derived fields of a dataset.
 * @param {Omit<Dataset, 'vocabularies' | 'corpus'>} parts
 * @param {import('#core').Texts} texts the kept terms of each review
 * @returns {Dataset}
 */
export function assembleDataset(parts, texts) {
  const { layout, reviews, tokens, terms, keptTermIds } = parts;
  return {
    ...parts,
    vocabularies: {
      terms: {
        keys: Array.from(keptTermIds, (id) => terms.keys[id]),
        labels: Array.from(keptTermIds, (id) => terms.labels[id]),
      },
      surfaceTokens: {
        keys: tokens.tokenStrings,
        labels: tokens.tokenStrings,
        isStopWord: markStopWords(parts),
      },
    },
    corpus: buildCorpus({ layout, tokens, terms }, texts, reviews.scores),
  };
}

/**
 * @param {Pick<Dataset, 'layout' | 'tokens' | 'terms'>} parts
 * @param {import('#core').Texts} texts the kept terms of each review
 * @param {Int16Array} scores
 * @returns {import('#core').Corpus}
 */
export const buildCorpus = ({ layout, tokens, terms }, texts, scores) => ({
  terms: texts,
  surfaceTokens: {
    offsets: tokens.offsets,
    wordIds: tokens.surfaceTokens,
    vocabularySize: tokens.tokenStrings.length,
  },
  boundaries: tokens.breaks,
  negationFlags: getCoreNegationFlags(terms),
  ratings: { maxScores: Int32Array.from(layout.ratings, getMaxScore), scores },
});

/**
 * Marks the surface tokens that cleaning drops in most of their occurrences.
 * @param {Pick<Dataset, 'tokens' | 'terms'>} dataset
 */
function markStopWords({ tokens: { surfaceTokens, tokenStrings }, terms }) {
  const dropMargins = new Int32Array(tokenStrings.length);
  for (let token = 0; token < surfaceTokens.length; token++)
    dropMargins[surfaceTokens[token]] += getTermId(terms, token) < 0 ? 1 : -1;
  return Uint8Array.from(dropMargins, (margin) => +(margin > 0));
}

/**
 * @param {Settings} settings
 * @returns {import('../shared/cleaning.js').CleaningOptions}
 */
export function getCleaningOptions(settings) {
  const { dropStopWords, dropNumbers, dropSingles, mergeInflections, attachNegation } = settings;
  return { dropStopWords, dropNumbers, dropSingles, mergeInflections, attachNegation };
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const isJsonEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);
