// The golden tests' access to the engine, for what the command line does not expose.
import { basename } from 'node:path';
import { parseHTML } from 'linkedom';
import { createClustersChart } from '../../web/src/charts/clusters.js';
import { createRegressionChart } from '../../web/src/charts/compare/effects.js';
import { createGroupProfilesChart } from '../../web/src/charts/compare/group-profiles.js';
import { createSimilarityChart } from '../../web/src/charts/compare/similarity.js';
import {
  createRatingTrendChart,
  createTopicTrendsChart,
} from '../../web/src/charts/compare/trends.js';
import { createPredictionDistributionChart } from '../../web/src/charts/prediction-distribution.js';
import {
  createCalibrationChart,
  createPredictedVsActualChart,
} from '../../web/src/charts/prediction-quality.js';
import { createPhraseScaleChart } from '../../web/src/charts/phrase-scale.js';
import { createRatingDistributionChart } from '../../web/src/charts/rating-distribution.js';
import { createReviewCountChart } from '../../web/src/charts/review-count.js';
import { createAccuracyCharts, createLikelihoodCharts } from '../../web/src/charts/topic-count.js';
import { createTopicCurvesChart } from '../../web/src/charts/topic-curves.js';
import { createTraceChart } from '../../web/src/charts/trace.js';
import { createApi } from '../../web/src/worker/api.js';
import { parseLinkFragment, serializeLinkFragment } from '../../web/src/shared/link-fragment.js';
import { Session } from '../../web/src/worker/session.js';
import { renderChartSvg } from '../../web/src/charts/chart-svg.js';
import { formatCsv } from '../../web/src/platform/csv.js';
import { normalizeFile, readFixture } from './helpers.js';

const { document } = parseHTML('<html></html>');

const createFile = (...segments) => new File([readFixture(...segments)], basename(segments.at(-1)));
const readBlob = async (blob) => new Uint8Array(await blob.arrayBuffer());

function createEngine() {
  const status = /** @type {import('../../web/src/worker/status.js').Status} */ ({});
  const api = createApi(new Session((changes) => Object.assign(status, changes)));
  return { api, status };
}

async function openGoldenProject(name) {
  const engine = createEngine();
  await engine.api.openProject(createFile('projects', name, 'project.tsam'));
  return engine;
}

/**
 * Makes the engine calls that the page makes for a link, with `input` as the user's file.
 * The result has released keys only: those of links, project files and topics.csv.
 */
export async function followLink(fragment, input) {
  const { api } = createEngine();
  const link = parseLinkFragment(fragment);
  const fileName = link.fileUrl ?? input;
  if (link.isSample) await api.openSample(link.settings);
  else if (fileName) await api.openFile(createFile('inputs', fileName), link.settings);
  else return { writtenFragment: serializeLinkFragment({ ...link, settings: null }) };

  const settings = {
    ...link.settings,
    remove: await api.applyImportParams(link.importParams, link.settings),
  };
  if (!settings.remove) return { checksumMatches: false };
  await api.fitModel(settings);
  const { importParams, fitSettings } = await api.getLinkState();
  const project = normalizeFile('project.tsam', await readBlob(await api.saveProject()));
  return {
    writtenFragment: serializeLinkFragment({
      ...link,
      importParams,
      settings: fitSettings,
    }),
    settings: project['model.json'].settings,
    choices: project['data.json'].choices,
    topics: normalizeFile('topics.csv', await readBlob(await api.exportFile('topics.csv'))),
  };
}

/** Builds every chart, as the views do, from the golden projects. */
async function buildCharts() {
  const { api, status } = await openGoldenProject('edited');
  const { topics, scales, run, evaluation } = status.analysis;
  const overview = await api.getOverview();
  const trends = await api.computeTrends({});
  const { controls } = await api.getRegressionOptions();
  const regression = await api.regressShares({
    covariates: ['column:Q3', 'column:Q4'],
    controls: controls.filter(({ missingInput }) => !missingInput).map(({ id }) => id),
    baseline: null,
  });
  const prediction = await api.predictText('The staff were kind, but the bed was not clean.', {});
  const clusters = await api.compareClusters({ spread: 8, topics: 4, seed: 1 });
  const [metricReport] = evaluation.ratings[0].reports;
  await api.searchTopicCounts('2,4,6');
  const { search } = status.topicCountSearch;

  const isn = await openGoldenProject('isn');
  const { strongest, curves } = await isn.api.getPhraseFindings();

  const numberCharts = (prefix, charts) =>
    Object.fromEntries(charts.map((chart, index) => [`${prefix}-${index + 1}`, chart]));
  return {
    calibration: createCalibrationChart(metricReport, evaluation.modelName),
    'clusters-k-means': createClustersChart(clusters, 'kMeans'),
    'clusters-sam': createClustersChart(clusters, 'sam'),
    'forecast-distribution': createPredictionDistributionChart(
      prediction.bestPrediction.forecasts[0],
      prediction.modelPrediction.forecasts[0],
    ),
    'group-profiles': createGroupProfilesChart(
      await api.computeGroupProportions(),
      await api.getRatedTopics(),
    ),
    'group-similarity': createSimilarityChart(await api.correlateGroups({ isClustered: true })),
    'phrase-scale': createPhraseScaleChart(strongest),
    'predicted-against-actual': createPredictedVsActualChart(
      metricReport,
      scales[0],
      evaluation.modelName,
    ),
    'rating-distribution': createRatingDistributionChart(overview.ratings[0]),
    'rating-trend': createRatingTrendChart(trends, scales),
    'reviews-over-time': createReviewCountChart(overview.timeline),
    'share-regression': createRegressionChart(regression, topics),
    'topic-trends': createTopicTrendsChart(
      trends,
      topics.filter(({ isHidden }) => !isHidden),
    ),
    'topic-curves': createTopicCurvesChart(curves, isn.status.analysis.topics, strongest.scale),
    trace: createTraceChart(run),
    ...numberCharts('topic-count-accuracy', createAccuracyCharts(search)),
    ...numberCharts('topic-count-likelihood', createLikelihoodCharts(search)),
  };
}

/** Returns each chart's SVG and CSV download by file name. */
export async function renderChartFiles() {
  return Object.fromEntries(
    Object.entries(await buildCharts()).flatMap(([name, chart]) => [
      [`${name}.svg`, renderChartSvg(chart, document).svg],
      [`${name}.csv`, formatCsv(chart.rows)],
    ]),
  );
}
