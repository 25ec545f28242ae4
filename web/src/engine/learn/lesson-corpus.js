// The lessons' small corpus, imported and fitted by the same code as a file.
import Papa from 'papaparse';
import { UserError } from '../../shared/errors.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { scoreToRating } from '../../shared/scale.js';
import { parseSettings } from '../../shared/settings.js';
import { getTermId } from '../../text/index.js';
import { core, getRaggedRow, getRow } from '../core.js';
import { prepareDataset } from '../dataset.js';
import { runSampler, runToCompletion } from '../fit.js';

/** @import {Matrix} from '#core' */
/** @import {Dataset} from '../types.js' */

const STAR_SCALE = { min: 1, max: 5, step: 1 };
const TOP_WORD_COUNT = 6;

/** @typedef {{text: string, stars: number}} LessonReview */
/** @typedef {{reviews: LessonReview[], language: string}} LessonCorpus */
/** @typedef {{topics: number, alpha: number, beta: number, gamma: number, seed: number}} Hyperparameters */

/** @param {LessonCorpus} lessonCorpus */
export async function prepareLessonDataset({ reviews, language }) {
  const csv = Papa.unparse(reviews, { quotes: true, columns: ['text', 'stars'] });
  const dataset = await prepareDataset({
    source: { name: 'the reviews', bytes: new TextEncoder().encode(`\uFEFF${csv}`) },
    importOptions: { text: ['text'], ratings: ['stars'], scales: { stars: STAR_SCALE } },
    settings: parseSettings({ language, minCount: 1 }),
  });
  if (dataset.corpus.terms.wordIds.length === 0) {
    throw new UserError('These reviews have no word to model: each is a stop word or a number.');
  }
  return dataset;
}

/**
 * Splits each review into spans. The span of a modeled word has its token index and its term.
 * @param {Dataset} dataset
 */
export function annotateLessonReviews({ reviews, tokens, terms, corpus, vocabularies }) {
  let token = 0;
  const lines = reviews.texts.map((text, review) => {
    /** @type {{text: string, token?: number, term?: number}[]} */
    const spans = [];
    let end = 0;
    for (
      let tokenIndex = tokens.offsets[review];
      tokenIndex < tokens.offsets[review + 1];
      tokenIndex++
    ) {
      if (getTermId(terms, tokenIndex) < 0) continue;
      spans.push({ text: text.slice(end, tokens.starts[tokenIndex]) });
      end = tokens.starts[tokenIndex] + tokens.lengths[tokenIndex];
      const word = text.slice(tokens.starts[tokenIndex], end);
      spans.push({ text: word, token, term: corpus.terms.wordIds[token++] });
    }
    const stars = scoreToRating(STAR_SCALE, reviews.scores[review]);
    return { spans: [...spans, { text: text.slice(end) }], stars };
  });
  return { lines, terms: vocabularies.terms.labels };
}

/**
 * Fits each variant, and aligns its topic indices with those of the first.
 * @param {Dataset} dataset
 * @param {(Hyperparameters & {model?: string})[]} variants
 */
export function fitVariants({ corpus, vocabularies }, variants) {
  const fits = variants.map((variant) => {
    const settings = parseSettings({ unit: 'review', ...variant });
    return { settings, ...runToCompletion(runSampler(corpus, settings)) };
  });
  return fits.map(({ settings, fittedModel: { model }, reviewTopics }) => {
    const hasRatings = MODEL_TRAITS[settings.model].modeledRatings !== 'none';
    const { permutation } = core.alignToReference(reviewTopics, fits[0].reviewTopics);
    const topWords = core.findTopTerms(model, TOP_WORD_COUNT, 1);
    const topics = Array.from(permutation, (index, topic) => ({
      index,
      stars: hasRatings ? psiToStars(getRow(model.topicRatings, topic)[0]) : null,
      words: Array.from(getRaggedRow(topWords, topic), (term) => ({
        label: vocabularies.terms.labels[term],
        probability: getRow(model.termTopics, term)[topic],
      })),
      shares: getColumn(reviewTopics, topic),
    }));
    return topics.sort((a, b) => a.index - b.index);
  });
}

/** @typedef {ReturnType<typeof fitVariants>[number]} LessonFit */

/** @param {number} psi */
export const psiToStars = (psi) =>
  scoreToRating(STAR_SCALE, psi * (STAR_SCALE.max - STAR_SCALE.min));

/**
 * @param {Matrix} matrix
 * @param {number} column
 */
const getColumn = ({ columnCount, values }, column) =>
  values.filter((_, cell) => cell % columnCount === column);
