import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from 'vitest';
import { loadCore } from '../../../web/src/engine/core.js';
import { getGroupColumns } from '../../../web/src/engine/selection.js';
import { getTopics } from '../../../web/src/engine/topics.js';
import { selectGroup } from '../../../web/src/shared/selection.js';
import { DEFAULT_CORPUS, DEFAULT_HYPERPARAMETERS } from '../../../web/src/views/learn/state.js';
import { createLearnService } from '../../../web/src/worker/services/learn.js';
import { createSampleCsv, fitProject } from '../project/helpers.js';

const learn = createLearnService();
const applyAction = (from, action) =>
  learn.stepSampler(DEFAULT_CORPUS, DEFAULT_HYPERPARAMETERS, { from, action });

beforeAll(loadCore);

test('spans concatenate to each review, and index its modeled words in order', async () => {
  const reviews = [
    { text: 'The "bed", sadly, wasn\'t clean 😀', stars: 2 },
    { text: 'and the', stars: 3 },
    { text: '=Beds; beds', stars: 5 },
  ];
  const { lines, terms } = await learn.annotateLessonReviews({ reviews, language: 'en' });
  expect(
    lines.map(({ spans, stars }) => ({ text: spans.map(({ text }) => text).join(''), stars })),
  ).toEqual(reviews);
  const words = lines.flatMap(({ spans }) => spans.filter(({ token }) => token !== undefined));
  expect(words.map(({ token }) => token)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(words.map(({ term }) => terms[term])).toEqual([
    'beds',
    'sadly',
    'not·clean',
    '😀',
    'beds',
    'beds',
  ]);
});

test('a corpus with no modeled word is rejected with the reason', async () => {
  const reviews = [{ text: 'and the', stars: 3 }];
  await expect(
    learn.stepSampler({ reviews, language: 'en' }, DEFAULT_HYPERPARAMETERS),
  ).rejects.toThrow(/no word to model/);
});

test('a sweep equals its steps, and selecting a variable does not change the chain', async () => {
  const start = await learn.stepSampler(DEFAULT_CORPUS, DEFAULT_HYPERPARAMETERS);
  let stepped = start;
  while (stepped.logJoints.length === 1) stepped = await applyAction(stepped, 'step');
  expect(stepped.drawCount).toBe(
    start.assignments.tokenTopics.length + DEFAULT_CORPUS.reviews.length,
  );
  expect(stepped.assignments).not.toEqual(start.assignments);
  expect(await applyAction(start, 'sweep')).toEqual(stepped);
  expect(
    await applyAction(await applyAction(start, { isClass: true, index: 5 }), start.variable),
  ).toEqual(start);
});

test('the sampler separates the default corpus into breakfast, noise and walking', async () => {
  let snapshot = await learn.stepSampler(DEFAULT_CORPUS, DEFAULT_HYPERPARAMETERS);
  for (let sweep = 0; sweep < 20; sweep++) snapshot = await applyAction(snapshot, 'sweep');
  expect(snapshot.logJoints.at(-1)).toBeGreaterThan(snapshot.logJoints[0] + 40);
  const { classes } = snapshot.assignments;
  expect(new Set(classes.slice(0, 3)).size).toBe(3);
  expect(classes.slice(3, 6)).toEqual(classes.slice(0, 3));
});

test('each hyperparameter has the effect that its lesson describes', async () => {
  const variants = [{}, { alpha: 3 }, { beta: 3 }, { gamma: 30 }, { topics: 2 }];
  const [baseline, alpha, beta, gamma, twoTopics] = await learn.fitVariants(
    DEFAULT_CORPUS,
    variants.map((overrides) => ({ ...DEFAULT_HYPERPARAMETERS, ...overrides })),
  );
  const findMax = (fit, getValue) => Math.max(...fit.map(getValue));
  const getShare = ({ shares }) => shares[0];
  const getProbability = ({ words }) => words[0].probability;
  const getExtremity = ({ stars }) => Math.abs(stars - 3);
  expect(findMax(alpha, getShare)).toBeLessThan(0.75 * findMax(baseline, getShare));
  expect(findMax(beta, getProbability)).toBeLessThan(0.75 * findMax(baseline, getProbability));
  expect(findMax(gamma, getExtremity)).toBeLessThan(0.5 * findMax(baseline, getExtremity));
  expect(twoTopics).toHaveLength(2);
});

test('only a model of ratings distinguishes equal texts with opposite ratings', async () => {
  const [lda, tsam] = await learn.fitVariants(
    DEFAULT_CORPUS,
    ['lda', 'tsam'].map((model) => ({ ...DEFAULT_HYPERPARAMETERS, model })),
  );
  const findMaxGap = (fit) =>
    Math.max(...fit.map(({ shares }) => Math.abs(shares[10] - shares[11])));
  expect(findMaxGap(lda)).toBeLessThan(0.06);
  expect(findMaxGap(tsam)).toBeGreaterThan(0.12);
});

test("SAM's centroids are aligned with those of k-means", () => {
  const { centroids, points, agreementCount } = learn.compareClusters({
    spread: 8,
    topics: 4,
    seed: 1,
  });
  expect(points.filter(({ kMeans, sam }) => kMeans === sam)).toHaveLength(agreementCount);
  expect(agreementCount).toBeGreaterThan(395);
  for (const { kMeans, sam } of centroids) {
    expect(Math.hypot(kMeans[0] - sam[0], kMeans[1] - sam[1])).toBeLessThan(0.5);
  }
});

test('too few topics merge the planted ones', async () => {
  const matches = await learn.recoverPlantedTopics({ topics: 5, seed: 1 });
  expect(matches.filter(({ isRecovered }) => isRecovered).length).toBeLessThan(5);
  expect(matches.some(({ mergedWith }) => mergedWith.length > 0)).toBe(true);
});

test("the lesson plan's seed recovers every planted topic and the sign of its effect", async () => {
  const plan = await readFile(new URL('../../../docs/lesson-plan.md', import.meta.url), 'utf8');
  const seed = Number(plan.match(/#sample&seed=(\d+)/)[1]);
  const matches = await learn.recoverPlantedTopics({ topics: 10, seed });
  expect(matches.filter(({ isRecovered }) => !isRecovered)).toEqual([]);
});

test("the lesson plan's answers about the sample hold", async () => {
  const { session, api } = await fitProject(createSampleCsv(3000), {
    unit: 'review',
    seed: 3,
    topics: null,
    sweeps: null,
  });
  const topics = getTopics(session.analysis);
  const [{ column, names }] = getGroupColumns(session.dataset);
  const selectHotel = (name, isExcluded) => selectGroup(column, names.indexOf(name), isExcluded);

  const [costliest] = await api.listSelectionFindings({ ratingIndex: 3 });
  expect(costliest.text).toMatch(/bathroom.* 0\.4\d off the mean Cleanliness/);
  const resort = await api.compareSelections(
    [false, true].map((isRest) => selectHotel('Juniper Bay Resort', isRest)),
  );
  expect(Math.abs(resort.difference.value)).toBeLessThan(resort.difference.margin);
  expect(topics[resort.topics[0].index].name).toContain('pool');
  expect(resort.topics[0].contribution.value).toBeCloseTo(0.2, 1);
  const findings = await api.listSelectionFindings(selectHotel('Foxglove Inn'));
  expect(findings.at(-1).text).toMatch(/rose from 3\.1 .* to 3\.5 \(2024 Q3 .*bathroom/);
});

test('by review the topics are the cities, and by sentence the subjects', async () => {
  const { fits } = await learn.compareUnits({ hasPlaceNames: true, seed: 1 });
  const [byReview, bySentence] = fits.map((topics) =>
    topics.map(({ words }) => words[0].label).sort(),
  );
  expect(byReview).toEqual(['london', 'paris', 'rome', 'tokyo']);
  expect(bySentence).toEqual(['bathroom', 'bed', 'breakfast', 'staff']);
  expect(fits[1].flatMap(({ words }) => words).filter(({ isPlaceName }) => isPlaceName)).toEqual(
    [],
  );
});
