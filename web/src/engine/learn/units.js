// Fits the same reviews by whole review and by sentence.
import { CITIES, generateCityReviews } from '../../sample/city-reviews.js';
import { parseSettings } from '../../shared/settings.js';
import { fitModel, runToCompletion } from '../fit.js';
import { getTopics } from '../topics.js';
import { prepareLessonDataset } from './lesson-corpus.js';

const UNITS = /** @type {const} */ (['review', 'sentence']);
const EXAMPLE_COUNT = 3;
const WORD_COUNT = 5;
const PLACE_NAMES = new Set(CITIES.flat().map((name) => name.toLowerCase()));

/** @param {{hasPlaceNames: boolean, seed: number}} options */
export async function compareUnits({ hasPlaceNames, seed }) {
  const reviews = generateCityReviews(hasPlaceNames);
  const dataset = await prepareLessonDataset({ reviews, language: 'en' });
  return {
    reviewCount: reviews.length,
    examples: reviews.slice(0, EXAMPLE_COUNT),
    fits: UNITS.map((unit) => {
      const settings = parseSettings({ unit, topics: CITIES.length, seed });
      return getTopics(runToCompletion(fitModel(dataset, settings))).map(({ index, words }) => ({
        index,
        words: words
          .slice(0, WORD_COUNT)
          .map((label) => ({ label, isPlaceName: PLACE_NAMES.has(label) })),
      }));
    }),
  };
}
