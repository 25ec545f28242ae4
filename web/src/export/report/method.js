import manifest from '../../../../package.json' with { type: 'json' };
import { core } from '../../engine/core.js';
import { describeConvergence, describeStability } from '../../shared/wording/evaluation.js';
import { countFittedReviews } from '../../engine/dataset.js';
import { summarizeDataset } from '../../engine/dataset-summary.js';
import { hasSentenceUnit, MODEL_TRAITS } from '../../shared/models.js';
import { SETTINGS } from '../../shared/settings.js';
import { formatCount, formatCountWithNoun } from '../../shared/format.js';
import { formatList } from '../../shared/wording/input.js';
import { LANGUAGES } from '../../shared/languages.js';
import { buildFitArguments, quoteShellWord } from './command.js';
import { html } from './html.js';

/** @import {Analysis} from '../../engine/types.js' */
/** @import {ReportContext} from './context.js' */
/** @import {Section} from './parts.js' */

const MAX_LISTED_ITEMS = 12;
const MAX_ARGUMENTS = 300;

/** @type {(context: ReportContext) => Section} */
export function buildMethodSection({ analysis }) {
  const { run, dataset } = analysis;
  const convergence = describeConvergence(core.diagnoseConvergence(run), run);
  const fitArguments = buildFitArguments(analysis);
  const { text, ratings } = dataset.importOptions;
  const isCommandComplete =
    fitArguments.length <= MAX_ARGUMENTS &&
    text?.length !== 0 &&
    ratings?.length !== 0 &&
    !analysis.isSteered &&
    analysis.predictor.settings.remove.length === 0;
  return {
    title: 'Method',
    body: html`<p><b>Data.</b> ${describeData(analysis)}</p>
      <p>
        <b>Model.</b> ${describeModel(analysis)} ${convergence.headline}.
        ${analysis.stability && describeStability(analysis.stability)}
      </p>
      <p><b>Limits.</b> ${describeLimits(analysis)}</p>
      <p>
        <b>To repeat it,</b> open the same file in tsam with these settings, or run the command
        below.
        ${!isCommandComplete && 'Some choices were made in the page and are not in the command: the saved project has them all.'}
        An exact repeat ends at a log joint probability of
        ${run.logJoints.at(-1)?.toLocaleString('en', { maximumFractionDigits: 1 })}.
      </p>
      <p class="command">
        tsam
        ${fitArguments.slice(0, MAX_ARGUMENTS).map((words) => html`<span>${words.map(quoteShellWord).join(' ')}</span> `)}
      </p>
      <p>
        <b>To cite it:</b> tsam, version ${manifest.version} (computer software). It implements S. Katsumata and S. Kim,
        “The Text-Score Allocation Model: Finding Latent Topics of Online Review Documents and Multi-Item Ratings”,
        Osaka University Discussion Papers in Economics and Business 20-01, 2020.
      </p>`,
  };
}

/** @param {Analysis} analysis */
function describeData({ dataset, predictor: { settings } }) {
  const { rowCount, reviewCount, skipped, duplicateTextCount, ratings, language, notes } =
    summarizeDataset(dataset);
  const scales = ratings.map(({ column, min, max }) => `${column} (${min} to ${max})`);
  const { tokenView } = MODEL_TRAITS[settings.model];
  const cleaningSteps = [
    settings.dropStopWords && 'stop words dropped',
    settings.dropNumbers && 'numbers dropped',
    settings.mergeInflections && 'inflections merged',
    settings.attachNegation && 'negations joined to their word, as in “not·clean”',
    settings.minCount > 1 && `words used fewer than ${settings.minCount} times dropped`,
    settings.remove.length > 0 &&
      `and ${formatCount(settings.remove.length)} removed by the analyst`,
  ].filter(Boolean);
  return joinSentences([
    `Of ${formatCountWithNoun(rowCount, 'row')} in ${dataset.source.name}, ${reviewCount === rowCount ? 'all' : formatCount(reviewCount)} were used.`,
    dataset.additions !== undefined &&
      `The topics were fitted to the first ${formatCount(countFittedReviews(dataset))}; the rest were added ` +
        `with --add, from ${formatList(
          dataset.additions.map(({ name }) => name),
          MAX_LISTED_ITEMS,
        )}.`,
    ...skipped.map(({ reason, rowCount }) => `${reason}: ${formatCount(rowCount)}.`),
    duplicateTextCount > 0 &&
      `Texts that repeat an earlier one (${formatCount(duplicateTextCount)}) were kept.`,
    scales.length > 0 &&
      `The ratings are ${formatList(scales, MAX_LISTED_ITEMS)}; a missing one is left out, not guessed.`,
    tokenView &&
      `The text (language: ${LANGUAGES[language]}) gave ${formatCountWithNoun(dataset.corpus[tokenView].wordIds.length, 'word')}, ` +
        `${formatCount(dataset.corpus[tokenView].vocabularySize)} of them distinct` +
        (tokenView === 'terms' && cleaningSteps.length > 0
          ? `, with ${cleaningSteps.join('; ')}.`
          : '.'),
    // The notes quote raw cells.
    notes.length > 0 &&
      `tsam’s Data view has ${formatCountWithNoun(notes.length, 'note')} on how the file was read.`,
  ]);
}

/** @param {Analysis} analysis */
function describeModel({ predictor: { settings, fittedModel }, run, topicEdits }) {
  /** @param {number} prior */
  const roundPrior = (prior) => Number(prior.toPrecision(3));
  const { alpha, beta } = fittedModel.model;
  const { description, settingsGroup, priorNames } = MODEL_TRAITS[settings.model];
  const priors = {
    alpha: `alpha = ${roundPrior(alpha)}`,
    beta: `beta = ${roundPrior(beta)}`,
    gamma: `gamma = ${settings.gamma}`,
  };
  const hyperparameters =
    settingsGroup === 'priors'
      ? priorNames.map((name) => priors[name]).join(', ')
      : `version: ${SETTINGS.isnPreset.choices?.[settings.isnPreset]}`;
  return (
    `tsam found ${formatCountWithNoun(topicEdits.length, 'topic')} with ${description}${hasSentenceUnit(settings) ? ', learning the topics by sentence' : ''}. It made ` +
    `${formatCountWithNoun(run.sweepCount, 'sweep')} of collapsed Gibbs sampling from seed ${settings.seed}, and ` +
    `averaged over those after the first ${formatCount(run.burnIn)} (${hyperparameters}).`
  );
}

/** @param {Analysis} analysis */
function describeLimits({ topicEdits, predictor }) {
  const source = MODEL_TRAITS[predictor.settings.model].tokenView ? 'top words' : 'ratings';
  const namedCount = topicEdits.filter(({ name }) => name).length;
  const hiddenNumbers = topicEdits.flatMap(({ isHidden }, index) => (isHidden ? [index + 1] : []));
  return joinSentences([
    'A topic that goes with low ratings need not cause them, and people who write reviews may not be typical of those who do not.',
    'Another seed gives somewhat different topics.',
    namedCount === 0 && `Each topic is named after its ${source}.`,
    namedCount > 0 &&
      `The analyst named ${namedCount < topicEdits.length ? `${formatCountWithNoun(namedCount, 'topic')}; the others are named after their ${source}` : 'the topics'}.`,
    hiddenNumbers.length > 0 &&
      `The analyst left ${hiddenNumbers.length > 1 ? 'topics' : 'topic'} ${formatList(hiddenNumbers, MAX_LISTED_ITEMS)} out of this report.`,
    'Quotes are passages from reviews, picked by rule.',
  ]);
}

/** @param {(string | false | null)[]} sentences */
const joinSentences = (sentences) => sentences.filter(Boolean).map((sentence) => `${sentence} `);
