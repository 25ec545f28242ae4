import { basename } from 'node:path';
import { Command } from 'commander';
import { unfreezeDataset } from '../../src/engine/dataset.js';
import { summarizeDataset } from '../../src/engine/dataset-summary.js';
import {
  checkFittable,
  fitModel,
  getResumeSettings,
  runToCompletion,
} from '../../src/engine/fit.js';
import { ensureForecast } from '../../src/engine/forecast-training.js';
import { getNoSentimentReason } from '../../src/engine/sentiment.js';
import { startThreads } from '../../src/engine/threads.js';
import { carryOverEdits } from '../../src/engine/topic-matching.js';
import { EXPORTERS } from '../../src/export/files.js';
import { RESEARCH_WRITERS } from '../../src/export/research/files.js';
import { writeModel, writeProject } from '../../src/project/project.js';
import { createSharedModel } from '../../src/project/shared-model.js';
import { UserError } from '../../src/shared/errors.js';
import { formatCountWithNoun } from '../../src/shared/format.js';
import { MODEL_TRAITS } from '../../src/shared/models.js';
import { getSweepCount, parseSettings } from '../../src/shared/settings.js';
import { describeUnmatchedTopics } from '../../src/shared/wording/additions.js';
import { addFiles, formatChangesJson } from '../additions.js';
import { loadDataset } from '../files.js';
import { formatSummaryJson } from '../json-output.js';
import { addFitOptions, appendValue } from '../options.js';
import { checkOutputDirectory, writeResults } from '../output-directory.js';
import { printNotes } from '../printing.js';
import { isProjectFile, readProjectFile } from '../project-file.js';

/** @import {OptionValues} from 'commander' */
/** @import {FileContent} from '../output-directory.js' */
/** @import {Settings} from '../../src/shared/settings.js' */
/** @import {Analysis, Dataset} from '../../src/engine/types.js' */

const REPORT_INTERVAL_SECONDS = 2;
const PROJECT_FLAGS = ['out', 'xlsx', 'share', 'research', 'sweeps', 'threads', 'add', 'refit'];
/** With --add, these describe the added file. */
const TABLE_FLAGS = ['sheet', 'headerRow', 'encoding'];

export const fitCommand = addFitOptions(
  new Command('fit')
    .description(
      'fit a model to a file, or run a project on, and write the results into a directory',
    )
    .argument('<files...>', 'reviews with the same header, or a .tsam project')
    .requiredOption('--out <directory>', 'where to write')
    .option('--xlsx', 'also write reviews.xlsx')
    .option('--share', 'also write model.tsam: the model alone, with no texts or rare words')
    .option('--research', "also write research/: the parameters and the paper's tables as CSV")
    .option(
      '--add <file>',
      "append a file's new rows to a project, under frozen topics; repeatable",
      appendValue,
    )
    .option(
      '--refit',
      "fit a project's reviews again, and carry its names over to the topics that match",
    ),
).action(async (/** @type {string[]} */ paths, flags) => {
  const isProject = paths.length === 1 && (await isProjectFile(paths[0]));
  if (!isProject && (flags.add || flags.refit)) {
    throw new UserError(
      `${flags.add ? '--add' : '--refit'} needs a project, such as results/project.tsam, and ${paths[0]} is not one.`,
    );
  }
  const { settings, getAnalysis } = await (isProject
    ? prepareProject(paths[0], flags)
    : prepareReviews(paths, flags));
  const writers = Object.entries(getResultWriters(settings, flags));
  // project.tsam may be replaced by its own continuation.
  const protectedPaths = paths
    .filter((path) => !isProject || basename(path) !== 'project.tsam')
    .concat(flags.add ?? []);
  await checkOutputDirectory(
    flags.out,
    writers.map(([name]) => name),
    protectedPaths,
  );

  const analysis = await ensureForecast(await getAnalysis());
  const summary = summarizeDataset(analysis.dataset);
  await writeResults(flags.out, {
    files: Object.fromEntries(writers.map(([name, write]) => [name, () => write(analysis)])),
    formatSummary: (hashes) => `${formatSummaryJson(summary, analysis, hashes)}\n`,
    protectedPaths,
  });
  const noSentimentReason = getNoSentimentReason(analysis);
  if (noSentimentReason) console.error(`Note: ${noSentimentReason}`);
  const topics = formatCountWithNoun(analysis.topicEdits.length, 'topic');
  const reviews = formatCountWithNoun(summary.reviewCount, 'review');
  const outcome = flags.add && !flags.refit ? `Kept ${topics} for` : `Found ${topics} in`;
  console.error(`${outcome} ${reviews}; see ${flags.out}`);
});

/**
 * Every file that `fit` writes beside summary.json, by its path in the output directory.
 * @param {Settings} settings
 * @param {OptionValues} flags
 * @returns {Record<string, (analysis: Analysis) => FileContent | Promise<FileContent>>}
 */
function getResultWriters({ model }, flags) {
  const names = /** @type {const} */ (['topics.csv', 'reviews.csv', 'mentions.csv', 'report.html']);
  const researchWriters = Object.entries(RESEARCH_WRITERS).map(([name, write]) => [
    `research/${name}`,
    write,
  ]);
  return {
    'project.tsam': writeProject,
    ...Object.fromEntries(names.map((name) => [name, EXPORTERS[name]])),
    ...(MODEL_TRAITS[model].hasPhrases && { 'phrases.csv': EXPORTERS['phrases.csv'] }),
    ...(flags.xlsx && { 'reviews.xlsx': EXPORTERS['reviews.xlsx'] }),
    ...(flags.share && { 'model.tsam': writeSharedModel }),
    ...(flags.research && Object.fromEntries(researchWriters)),
    ...(flags.add && !flags.refit && { 'changes.json': formatChangesJson }),
  };
}

/** @param {Analysis} analysis */
async function writeSharedModel(analysis) {
  const { model, omittedNames } = await createSharedModel(analysis);
  for (const name of omittedNames) {
    console.error(`Note: model.tsam leaves out the name "${name}", which has a rare word.`);
  }
  return writeModel(model);
}

/** @typedef {{settings: Settings, getAnalysis: () => Promise<Analysis>}} PreparedFit */

/**
 * @param {string[]} paths
 * @param {OptionValues} flags
 * @returns {Promise<PreparedFit>}
 */
async function prepareReviews(paths, flags) {
  const { dataset, settings } = await loadDataset(paths, flags);
  printNotes(dataset);
  checkFittable(dataset, settings);
  return { settings, getAnalysis: () => runFit(dataset, settings) };
}

/**
 * Opens a project: to add to it, to refit it, or to extend its run if --sweeps exceeds its count.
 * @param {string} path
 * @param {OptionValues} flags
 * @returns {Promise<PreparedFit>}
 */
async function prepareProject(path, flags) {
  const validFlags = [...PROJECT_FLAGS, ...(flags.add ? TABLE_FLAGS : [])];
  const invalidOption = fitCommand.options.find((option) => {
    const name = option.attributeName();
    return fitCommand.getOptionValueSource(name) === 'cli' && !validFlags.includes(name);
  });
  if (invalidOption) {
    throw new UserError(
      `A project keeps its own settings, so ${invalidOption.long} does not apply. Give --sweeps to run it on.`,
    );
  }
  const project = await readProjectFile(path);
  if (!('dataset' in project)) {
    throw new UserError(
      `${path} holds a model without its reviews. It can predict, but not run on.`,
    );
  }
  if (flags.refit) return prepareRefit(project, flags);
  if (flags.add) {
    if (flags.sweeps)
      throw new UserError('--add keeps the topics frozen, so --sweeps needs --refit.');
    return { settings: project.predictor.settings, getAnalysis: () => addFiles(project, flags) };
  }
  const { sweepCount } = project.run;
  const { sweeps = sweepCount, threads = null } = flags;
  const settings = getResumeSettings(project, { sweeps, threads });
  if (getSweepCount(settings) < sweepCount) {
    throw new UserError(
      `The project has made ${sweepCount} sweeps, and --sweeps counts those too.`,
    );
  }
  const isComplete = getSweepCount(settings) === sweepCount;
  return {
    settings,
    getAnalysis: async () => (isComplete ? project : runFit(project.dataset, settings, project)),
  };
}

/**
 * @param {Analysis} project
 * @param {OptionValues} flags
 * @returns {PreparedFit}
 */
function prepareRefit(project, flags) {
  const { sweeps, threads = null } = flags;
  const settings = parseSettings({
    ...project.predictor.settings,
    ...(sweeps && { sweeps }),
    threads,
  });
  async function getAnalysis() {
    const previous = flags.add ? await addFiles(project, flags) : project;
    const refit = await runFit(await unfreezeDataset(previous.dataset), settings);
    const analysis = carryOverEdits(previous, refit);
    if (analysis.unmatchedTopicNames?.length)
      console.error(`Note: ${describeUnmatchedTopics(analysis.unmatchedTopicNames)}`);
    return analysis;
  }
  return { settings, getAnalysis };
}

/**
 * @param {Dataset} dataset
 * @param {Settings} settings
 * @param {Analysis} [previous]
 */
async function runFit(dataset, settings, previous) {
  await startThreads(dataset.corpus, settings);
  let nextReportSeconds = REPORT_INTERVAL_SECONDS;
  return runToCompletion(
    fitModel(dataset, settings, previous),
    ({ run, totalSweepCount, elapsedSeconds, remainingSeconds }) => {
      if (elapsedSeconds < nextReportSeconds) return;
      nextReportSeconds = elapsedSeconds + REPORT_INTERVAL_SECONDS;
      console.error(
        `Sweep ${run.sweepCount} of ${totalSweepCount}, ${Math.ceil(remainingSeconds)} s left`,
      );
    },
  );
}
