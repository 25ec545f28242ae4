import { sum } from 'd3-array';
import { strFromU8 } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { createSampleCsv, fitProject, unzip } from '../project/helpers.js';

async function exportResearch(settings) {
  const { api, session } = await fitProject(createSampleCsv(300), settings);
  await api.editTopic(0, { isHidden: true });
  const files = await unzip(await api.exportFile('research.zip'));
  const readTable = (name) => {
    const options = { header: true, skipEmptyLines: true, dynamicTyping: true };
    const { data, errors } = Papa.parse(strFromU8(files[`research/${name}.csv`]), {
      ...options,
      delimiter: ',',
    });
    expect(errors).toEqual([]);
    return data;
  };
  return { files, readTable, analysis: session.analysis };
}

const TOPIC_COLUMNS = ['topic_1', 'topic_2', 'topic_3', 'topic_4'];

test.each([
  { model: 'tsam', unit: 'sentence' },
  { model: 'tsam', unit: 'review' },
  { model: 'lda', unit: 'review' },
  { model: 'sam' },
  { model: 'isn' },
])('the research export of %o holds the exact parameters', async (settings) => {
  const { files, readTable, analysis } = await exportResearch(settings);
  const { model } = analysis.predictor.fittedModel;
  const readMatrix = (name) =>
    Float32Array.from(readTable(name).flatMap((row) => TOPIC_COLUMNS.map((key) => row[key])));
  expect(readMatrix('theta')).toEqual(analysis.reviewTopics.values);
  expect(readMatrix('phi')).toEqual(model.termTopics.values);
  expect(Float32Array.from(readTable('psi'), ({ psi }) => psi)).toEqual(model.topicRatings.values);

  const { corpus } = analysis.dataset;
  const texts = settings.model === 'isn' ? corpus.surfaceTokens : corpus.terms;
  const tokenCount = settings.model === 'sam' ? 0 : texts.wordIds.length;
  expect(sum(readTable('document_terms'), ({ count }) => count)).toBe(tokenCount);
  expect(readTable('documents')).toHaveLength(300);
  expect(readTable('regression_design')).toHaveLength(300);
  expect(readTable('trace').at(-1).sweep).toBe(40);
  expect(readTable('settings')).toContainEqual({ name: 'version', value: manifest.version });
  expect(strFromU8(files['research/citation.bib'])).toContain('Katsumata');
});

test('the tables follow from θ, φ and ψ', async () => {
  const { readTable } = await exportResearch({ unit: 'review' });
  const [documents, theta, phi] = ['documents', 'theta', 'phi'].map(readTable);
  for (const { group, topic, mean_theta: mean } of readTable('table5_popular_topics')) {
    const rows = theta.filter((_, review) => documents[review].group === group);
    expect(sum(rows, (row) => row[`topic_${topic}`]) / rows.length).toBeCloseTo(mean, 5);
    expect(readTable('figure4_group_profiles')[topic - 1][`theta_${group}`]).toBe(mean);
  }
  expect(readTable('top_words')[0].phi).toBe(Math.max(...phi.map((row) => row.topic_1)));

  const byOverall = readTable('psi')
    .filter(({ rating }) => rating === 'Overall')
    .sort((a, b) => b.psi - a.psi);
  expect(readTable('table3_good_topics')[0].topic).toBe(byOverall[0].topic);
  expect(readTable('table4_bad_topics')[0].topic).toBe(byOverall.at(-1).topic);
});
