// The exports of an analysis, by file name. The page and the command line write the same bytes.
import { createCsvBlob } from '../platform/csv.js';
import { createBlob } from '../platform/streams.js';
import { buildMentionRows } from './mentions.js';
import { buildPhraseRows } from './phrases.js';
import { buildReviewRows, convertRatingsToNumbers, buildTopicRows } from './tables.js';

/** @satisfies {Record<string, (analysis: import('../engine/types.js').Analysis, selection?: import('../shared/selection.js').Selection) => Promise<Blob>>} */
export const EXPORTERS = {
  'topics.csv': async (analysis) => createCsvBlob(buildTopicRows(analysis)),
  'reviews.csv': async (analysis) => createCsvBlob(buildReviewRows(analysis)),
  'mentions.csv': async (analysis) => createCsvBlob(buildMentionRows(analysis)),
  'phrases.csv': async (analysis) => createCsvBlob(buildPhraseRows(analysis)),
  'reviews.xlsx': async (analysis) =>
    (await import('./xlsx.js')).createXlsxBlob({
      Reviews: convertRatingsToNumbers(buildReviewRows(analysis), analysis.dataset),
      Topics: buildTopicRows(analysis),
    }),
  'research.zip': async (analysis) =>
    createBlob((await import('./research/files.js')).writeResearchArchive(analysis)),
  'report.html': async (analysis, selection) =>
    new Blob([(await import('./report/report.js')).renderReport(analysis, selection)]),
};

/** The exports that do not wait for the forecaster to be trained. */
export const EXPORTS_WITHOUT_FORECAST = [
  'topics.csv',
  'mentions.csv',
  'phrases.csv',
  'research.zip',
];
