// A model that is safe to share: it reveals no individual review, author or rare word.
import { core, selectRows, omitTerms } from '../engine/core.js';
import { getDuplicateGroupIds } from '../engine/duplicates.js';
import { compilePattern } from '../engine/reviews/search.js';
import { loadFileLanguage, tokenizeTexts } from '../text/index.js';

/** @import {ReviewOrigins, Texts} from '#core' */
/** @import {Analysis, Dataset, Vocabulary} from '../engine/types.js' */

/**
 * @param {Analysis} analysis
 * @returns {Promise<{model: Pick<Analysis, 'predictor' | 'topicEdits'>, omittedNames: string[]}>}
 */
export async function createSharedModel({ dataset, predictor, topicEdits, passages }) {
  const { settings, layout, language, textRules, vocabulary, fittedModel, forecaster } = predictor;
  const origins = getReviewOrigins(dataset);
  const corpus = omitTerms(dataset.corpus);
  const { tokenStrings } = dataset.tokens;
  const commonSurfaceTokens = findCommonKeys(
    dataset.corpus.surfaceTokens,
    dataset.vocabularies.surfaceTokens,
    origins,
  );
  const commonTerms = fittedModel.phraseModel
    ? commonSurfaceTokens
    : findCommonKeys(dataset.corpus.terms, dataset.vocabularies.terms, origins);

  const tokenizer = await loadFileLanguage(predictor);
  /** @param {string} text */
  const findRareWords = (text) =>
    tokenizeTexts([text], tokenizer).tokenStrings.filter((word) => !commonSurfaceTokens.has(word));
  /** @param {string} text */
  const isCommon = (text) => findRareWords(text).length === 0;

  // Sorted, because terms in order of first occurrence would reproduce the first review.
  const { keys, labels, isStopWord } = vocabulary;
  const keptTermIds = [...keys.keys()]
    .filter((term) => commonTerms.has(keys[term]))
    .sort((a, b) => (keys[a] < keys[b] ? -1 : 1));

  const commonTitles = findCommonTitles(dataset, origins);

  // A word that does not occur in the file came from the user, so it identifies no reviewer.
  /** @param {string} name */
  const isShareable = (name) => !findRareWords(name).some((word) => occursInFile(dataset, word));
  // Excluded words and wrong sentences are text of the reviews, so they are not copied.
  const sharedEdits = topicEdits.map(({ name, isHidden }) => ({
    name: isShareable(name) ? name : '',
    isHidden,
  }));
  const { aspects } = fittedModel;
  return {
    model: {
      predictor: {
        settings: { ...settings, remove: [], categories: [] },
        layout: { ...layout, group: null, date: null, author: null, notes: [] },
        language,
        textRules: textRules && {
          ...textRules,
          stockTitles: textRules.stockTitles && {
            ...textRules.stockTitles,
            titles: textRules.stockTitles.titles.filter((title) => commonTitles.has(title)),
          },
          removedPhrases: [],
        },
        vocabulary: {
          keys: keptTermIds.map((term) => keys[term]),
          // The most frequent surface token of a common term can itself be rare.
          labels: keptTermIds.map((term) => (isCommon(labels[term]) ? labels : keys)[term]),
          ...(isStopWord && {
            isStopWord: Uint8Array.from(keptTermIds, (term) => isStopWord[term]),
          }),
        },
        fittedModel: {
          model: {
            ...fittedModel.model,
            termTopics: selectRows(fittedModel.model.termTopics, keptTermIds),
          },
          ...(aspects && {
            aspects: {
              lexicon: core.selectLexiconTerms(aspects.lexicon, Uint32Array.from(keptTermIds)),
              names: aspects.names.map((name) => (isShareable(name) ? name : '')),
            },
          }),
          ...(fittedModel.phraseModel && {
            phraseModel: core.pruneRareIsnFeatures(
              fittedModel.phraseModel,
              corpus,
              origins,
              Uint32Array.from(keptTermIds),
            ),
          }),
        },
        forecaster: forecaster && core.pruneRareNgrams(forecaster, corpus, tokenStrings, origins),
        sentimentModel:
          predictor.sentimentModel &&
          core.pruneSentimentModel(
            predictor.sentimentModel,
            corpus,
            tokenStrings,
            passages,
            origins,
          ),
      },
      topicEdits: sharedEdits,
    },
    omittedNames: topicEdits
      .map(({ name }, index) => name || (settings.categories[index]?.name ?? ''))
      .filter((name) => !isShareable(name)),
  };
}

/**
 * Whether `word` occurs in any cell, even as a part of "Okonkwo's" or "mrs_okonkwo".
 * @param {Dataset} dataset
 * @param {string} word
 */
function occursInFile({ table, tokens }, word) {
  const wordPattern = compilePattern(word, false);
  return (
    tokens.tokenStrings.includes(word) ||
    table.rows.some((cells) => cells.some((cell) => cell.search(wordPattern) >= 0))
  );
}

/** @type {(dataset: Dataset) => ReviewOrigins} */
const getReviewOrigins = (dataset) => ({
  duplicateGroupIds: getDuplicateGroupIds(dataset),
  authorIds: dataset.reviews.authors?.ids ?? new Int32Array(dataset.reviews.rows.length).fill(-1),
});

/** @type {(texts: Texts, vocabulary: Pick<Vocabulary, 'keys'>, origins: ReviewOrigins) => Set<string>} */
const findCommonKeys = (texts, { keys }, origins) =>
  new Set(Array.from(core.findShareableWords(texts, origins), (wordId) => keys[wordId]));

/**
 * Stock titles produce no tokens, so each is counted as one word of the reviews that contain it.
 * @param {Dataset} dataset
 * @param {ReviewOrigins} origins
 */
function findCommonTitles({ reviews, textRules }, origins) {
  const titles = textRules?.stockTitles?.titles ?? [];
  const titleIds = new Map(titles.map((title, index) => [title, index]));
  /** @type {number[]} */
  const wordIds = [];
  const ends = reviews.texts.map((text) =>
    wordIds.push(...text.split('\n').flatMap((line) => titleIds.get(line) ?? [])),
  );
  const texts = {
    offsets: Uint32Array.from([0, ...ends]),
    wordIds: Uint32Array.from(wordIds),
    vocabularySize: titles.length,
  };
  return findCommonKeys(texts, { keys: titles }, origins);
}
