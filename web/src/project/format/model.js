// model.json and topics.json: everything needed to show the topics and to score new reviews.
import * as v from 'valibot';
import { core } from '../../engine/core.js';
import { LANGUAGES } from '../../shared/languages.js';
import { getMaxScore } from '../../shared/scale.js';
import { ASPECTS, validateAspects } from './aspects.js';
import { checkEqual, checkLength } from './validation.js';
import { array, convert, field, nullable, nullish, optional, record, verbatim } from './codec.js';
import {
  BOOLEAN,
  F32_ARRAY,
  FINITE,
  I32_ARRAY,
  MATRIX,
  NOTES,
  SCALE,
  STRING,
  STRINGS,
  U8_ARRAY,
} from './fields.js';
import { FORECASTER, validateForecaster } from './forecast.js';
import { PHRASE_MODEL, validatePhraseModel } from './isn.js';
import { SENTIMENT_MODEL } from './sentiment.js';
import { KEYWORD, STORED_SETTINGS } from './settings.js';

/** @import {Model} from '#core' */
/** @import {FittedModel, Predictor, TopicEdit, Vocabulary} from '../../engine/types.js' */
/** @import {Layout} from '../../input/types.js' */
/** @import {Codec} from './codec.js' */

/** @type {Codec<NonNullable<Layout['date']>>} */
const DATE_COLUMN = record({
  column: field('column', STRING),
  format: field('format', STRING),
  ambiguousExample: field('disputed', optional(STRING)),
});

/** @type {Codec<Omit<Layout, 'questions'>>} */
const STORED_LAYOUT = record({
  text: field('text', STRINGS),
  ratings: field('ratings', array(SCALE)),
  group: field('group', nullable(STRING)),
  date: field('date', nullable(DATE_COLUMN)),
  author: field('author', nullable(STRING)),
  notes: field('notes', NOTES),
});

/** @type {Codec<Layout>} */
const LAYOUT = convert(STORED_LAYOUT, {
  decode: (layout) => /** @type {Layout} */ ({ ...layout, questions: [] }),
  encode: (layout) => layout,
});

/** @type {Codec<Vocabulary>} */
const VOCABULARY = record({
  keys: field('keys', STRINGS),
  labels: field('labels', STRINGS),
  isStopWord: field('isStopWord', optional(U8_ARRAY)),
});

/** @type {Codec<Model>} */
const TOPIC_MODEL = record({
  termTopics: field('termTopics', MATRIX),
  topicRatings: field('topicRatings', MATRIX),
  topicShares: field('topicShares', F32_ARRAY),
  classSizes: field('classSizes', F32_ARRAY),
  maxScores: field('steps', I32_ARRAY),
  alpha: field('alpha', FINITE),
  beta: field('beta', FINITE),
});

/** @type {Codec<FittedModel>} */
const FITTED_MODEL = record({
  model: field('model', TOPIC_MODEL),
  phraseModel: field('phraseModel', optional(PHRASE_MODEL)),
  aspects: field('aspects', optional(ASPECTS)),
});

const LANGUAGE = verbatim(v.picklist(Object.keys(LANGUAGES)));

/** @type {Codec<import('../../text/types.js').StockTitles>} */
const STOCK_TITLES = record({
  titles: field('titles', STRINGS),
  isLast: field('isLast', BOOLEAN),
});

/** @type {Codec<import('../../text/types.js').TextRules>} */
const TEXT_RULES = record({
  minorityLanguages: field('minorityLanguages', array(LANGUAGE)),
  stockTitles: field('stockTitles', nullable(STOCK_TITLES)),
  removedPhrases: field('removedPhrases', array(STRINGS)),
});

/** @type {Codec<Predictor>} */
export const MODEL_DOCUMENT = record({
  settings: field('settings', STORED_SETTINGS),
  layout: field('layout', LAYOUT),
  language: field('language', LANGUAGE),
  vocabulary: field('vocabulary', VOCABULARY),
  fittedModel: field('fitted', FITTED_MODEL),
  forecaster: field('forecaster', nullish(FORECASTER)),
  textRules: field('textRules', optional(TEXT_RULES)),
  sentimentModel: field('sentimentModel', nullish(SENTIMENT_MODEL)),
});

/** @type {Codec<TopicEdit>} */
const TOPIC_EDIT = record({
  name: field('name', STRING),
  isHidden: field('isHidden', BOOLEAN),
  excludedWords: field('excludedWords', optional(array(KEYWORD))),
  wrongSentences: field('wrongSentences', optional(STRINGS)),
});

export const TOPICS_DOCUMENT = array(TOPIC_EDIT);

/**
 * @param {Predictor} predictor
 * @param {TopicEdit[]} topicEdits
 */
export function validatePredictor(predictor, topicEdits) {
  const { layout, vocabulary, fittedModel, forecaster } = predictor;
  const { model } = fittedModel;
  core.validateModel(model);

  const termCount = model.termTopics.rowCount;
  checkLength('model.vocabulary.keys', vocabulary.keys, termCount);
  checkLength('model.vocabulary.labels', vocabulary.labels, termCount);
  if (vocabulary.isStopWord)
    checkLength('model.vocabulary.isStopWord', vocabulary.isStopWord, termCount);
  checkLength('topics', topicEdits, model.topicShares.length);
  checkLength('model.fitted.model.steps', model.maxScores, layout.ratings.length);
  layout.ratings.forEach((scale, i) =>
    checkEqual(`model.fitted.model.steps[${i}]`, model.maxScores[i], getMaxScore(scale)),
  );
  if (forecaster) validateForecaster(forecaster, model);
  if (predictor.sentimentModel) core.validateSentimentModel(predictor.sentimentModel);
  validatePhraseModel(predictor);
  validateAspects(predictor);
}
