// Synthetic reviews with four topics, each with its own words and ratings.
import { SeededRandom } from '../web/src/sample/seeded-random.js';

const TOPICS = [
  { rating: 1, words: 'mould stain smell dirt carpet hair dust grime' },
  { rating: 2, words: 'traffic siren party drill bark snore train bass' },
  { rating: 4, words: 'coffee toast fruit egg bacon juice pastry honey' },
  { rating: 5, words: 'beach wave sunset sand palm reef harbour breeze' },
];
const WORDS_PER_REVIEW = 24;
const NOISE_SHARE = 0.15;

/** Generates rows in date order. With `isNoise`, the ratings are independent of the text. */
export function generatePlantedRows(rowCount, { isNoise = false } = {}) {
  const random = new SeededRandom(1);
  const sampleUniformRating = () => random.pickItem([1, 2, 3, 4, 5]);
  return Array.from({ length: rowCount }, (_, row) => {
    const topic = random.pickItem(TOPICS);
    const sampleWord = () =>
      random.pickItem(
        (random.nextBernoulli(NOISE_SHARE) ? random.pickItem(TOPICS) : topic).words.split(' '),
      );
    const sampleRating = () =>
      isNoise || random.nextBernoulli(NOISE_SHARE) ? sampleUniformRating() : topic.rating;
    return {
      text: Array.from({ length: WORDS_PER_REVIEW }, sampleWord).join(' '),
      overall: sampleRating(),
      service: sampleRating(),
      date: new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10),
    };
  });
}

export const toCsv = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].join('\n');
