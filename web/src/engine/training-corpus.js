// Adds to a corpus what the sentence unit learns from.
import { hasSentenceUnit } from '../shared/models.js';
import { splitPassages } from '../text/passages.js';
import { listPassageTerms } from '../text/term-contexts.js';
import { getDuplicateGroupIds } from './duplicates.js';
import { getKeyIndex } from './vocabulary.js';

/** @import {Corpus, Keywords} from '#core' */
/** @import {Category} from '../shared/categories.js' */
/** @import {Settings} from '../shared/settings.js' */
/** @import {Dataset, TrainingCorpus} from './types.js' */

/** About 13,000 hotel reviews. A larger file's topics are learned from a systematic sample. */
const MAX_TRAINING_TOKEN_COUNT = 1_000_000;

/**
 * Returns the corpus that `runSampler` takes.
 * @param {Dataset} dataset
 * @param {Settings} settings
 * @param {{corpus: Corpus, reviews: Uint32Array, termIds: Uint32Array}} [subset] a corpus of some
 *   reviews, with each review's index and each term's id in `dataset.corpus`
 * @returns {TrainingCorpus}
 */
export function getTrainingCorpus(dataset, settings, subset) {
  const corpus = subset?.corpus ?? dataset.corpus;
  if (!hasSentenceUnit(settings)) return corpus;

  const { tokens, terms, language } = dataset;
  const { keys } = dataset.vocabularies.terms;
  const termKeys = subset ? Array.from(subset.termIds, (term) => keys[term]) : keys;
  const groupIds = getDuplicateGroupIds(dataset);
  const fraction = Math.min(1, MAX_TRAINING_TOKEN_COUNT / corpus.terms.wordIds.length);
  const reviews = (subset?.reviews ?? groupIds.map((_, review) => review))
    .filter((review) => groupIds[review] === review)
    .filter((_, index) => Math.floor((index + 1) * fraction) > Math.floor(index * fraction));

  const passages = splitPassages(tokens, language);
  const file = { texts: dataset.reviews.texts, tokens, terms, language, passages };
  return {
    ...corpus,
    trainingPassages: {
      ...listPassageTerms(file, reviews, termKeys),
      tokenStrings: tokens.tokenStrings,
      keywords: encodeKeywords(settings.categories, termKeys),
    },
  };
}

/**
 * Leaves out each keyword with a term that is not in `termKeys`.
 * @param {Category[]} categories
 * @param {string[]} termKeys
 * @returns {Keywords}
 */
export function encodeKeywords(categories, termKeys) {
  const idByKey = getKeyIndex(termKeys);
  const keywords = categories
    .flatMap(({ keywords }, topic) =>
      keywords.map(({ keys }) => ({ topic, ids: keys.map((key) => idByKey.get(key) ?? -1) })),
    )
    .filter(({ ids }) => ids.length > 0 && !ids.includes(-1));
  let length = 0;
  return {
    phrases: {
      offsets: Uint32Array.of(0, ...keywords.map(({ ids }) => (length += ids.length))),
      wordIds: Uint32Array.from(keywords.flatMap(({ ids }) => ids)),
      vocabularySize: termKeys.length,
    },
    topics: Uint16Array.from(keywords, ({ topic }) => topic),
  };
}
