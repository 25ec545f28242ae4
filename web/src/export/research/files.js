// The research export: what a journal article needs, as plain files. See docs/research.md.
import manifest from '../../../../package.json' with { type: 'json' };
import { encodeCsvChunks } from '../../platform/csv.js';
import { encodeUtf8 } from '../../platform/streams.js';
import { writeZip } from '../../platform/zip.js';
import { SETTING_NAMES } from '../../shared/settings.js';
import { buildFitArguments, quoteShellWord } from '../report/command.js';
import {
  buildCorrelationRows,
  buildDesignRows,
  buildGroupProfileRows,
  buildPopularTopicRows,
  buildRegressionRows,
  createExtremeTopicBuilder,
} from './paper-tables.js';
import {
  buildCountRows,
  buildDocumentRows,
  buildPhiRows,
  buildPsiRows,
  buildThetaRows,
  buildTopWordRows,
  buildTraceRows,
} from './parameters.js';

/** @import {Analysis} from '../../engine/types.js' */
/** @import {RowBuilder} from './parameters.js' */

const CITATION = `@techreport{katsumata2020tsam,
  author      = {Katsumata, Sotaro and Kim, Seungjin},
  title       = {The Text-Score Allocation Model: Finding Latent Topics of Online Review Documents and Multi-Item Ratings},
  institution = {Graduate School of Economics, Osaka University},
  type        = {Discussion Papers in Economics and Business},
  number      = {20-01},
  year        = {2020}
}

@misc{tsam,
  title = {tsam},
  note  = {Computer software, version ${manifest.version}}
}
`;

/** @type {RowBuilder} */
function buildSettingRows(analysis) {
  const { predictor, dataset, run, topicEdits } = analysis;
  const { alpha, beta } = predictor.fittedModel.model;
  const values = {
    version: manifest.version,
    command: ['tsam', ...buildFitArguments(analysis).flat()].map(quoteShellWord).join(' '),
    added_files: dataset.additions?.map(({ name }) => name) ?? [],
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, predictor.settings[name]])),
    topics: topicEdits.length,
    sweeps: run.sweepCount,
    burnIn: run.burnIn,
    language: dataset.language,
    fitted_alpha: alpha,
    fitted_beta: beta,
    reviews: dataset.reviews.rows.length,
    terms: predictor.vocabulary.keys.length,
  };
  return [
    ['name', 'value'],
    ...Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value ?? undefined),
    ]),
  ];
}

/** @type {Record<string, RowBuilder>} */
const TABLE_BUILDERS = {
  'settings.csv': buildSettingRows,
  'documents.csv': buildDocumentRows,
  'theta.csv': buildThetaRows,
  'phi.csv': buildPhiRows,
  'top_words.csv': buildTopWordRows,
  'psi.csv': buildPsiRows,
  'document_terms.csv': buildCountRows,
  'trace.csv': buildTraceRows,
  'table3_good_topics.csv': createExtremeTopicBuilder('good'),
  'table4_bad_topics.csv': createExtremeTopicBuilder('bad'),
  'table5_popular_topics.csv': buildPopularTopicRows,
  'table6_correlations.csv': buildCorrelationRows,
  'figure4_group_profiles.csv': buildGroupProfileRows,
  'regression.csv': buildRegressionRows,
  'regression_design.csv': buildDesignRows,
};

/** A hidden topic is still part of the model. @param {Analysis} analysis */
const showAllTopics = (analysis) => ({
  ...analysis,
  topicEdits: analysis.topicEdits.map((edit) => ({ ...edit, isHidden: false })),
});

/**
 * The writer of each file, by name. A writer computes nothing until its chunks are read.
 * @type {Record<string, (analysis: Analysis) => Iterable<Uint8Array>>}
 */
export const RESEARCH_WRITERS = {
  'citation.bib': () => [encodeUtf8(CITATION)],
  ...Object.fromEntries(
    Object.entries(TABLE_BUILDERS).map(([name, buildRows]) => [
      name,
      function* (/** @type {Analysis} */ analysis) {
        yield* encodeCsvChunks(buildRows(showAllTopics(analysis)));
      },
    ]),
  ),
};

/** @param {Analysis} analysis */
export const writeResearchArchive = (analysis) =>
  writeZip(
    Object.entries(RESEARCH_WRITERS).map(([name, write]) => [`research/${name}`, write(analysis)]),
    { compress: true },
  );
