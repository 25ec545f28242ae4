import { expect, test } from 'vitest';
import { checkMemoryLimit, estimateFitCost } from '../../../web/src/shared/cost-estimate.js';
import { parseSettings } from '../../../web/src/shared/settings.js';

const MILLION_SHORT_REVIEWS = {
  reviewCount: 1e6,
  scoreCount: 1e6,
  surfaceTokenCount: 20e6,
  surfaceVocabularySize: 100e3,
  termTokenCount: 9e6,
  termVocabularySize: 40e3,
};

test('a fit over the memory limit is rejected with the maximum topic count', () => {
  const settings = parseSettings({ topics: 300 });
  const { maxTopicCount } = estimateFitCost(MILLION_SHORT_REVIEWS, settings);
  expect(() => checkMemoryLimit(MILLION_SHORT_REVIEWS, settings)).toThrow(
    `at most ${maxTopicCount} topics`,
  );
  expect(() =>
    checkMemoryLimit(MILLION_SHORT_REVIEWS, { ...settings, topics: maxTopicCount }),
  ).not.toThrow();
  expect(() =>
    checkMemoryLimit(MILLION_SHORT_REVIEWS, { ...settings, topics: maxTopicCount + 1 }),
  ).toThrow();
});
