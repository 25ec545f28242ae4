// The built-in sample: synthetic hotel reviews whose topics are known.
import Papa from 'papaparse';
import { MS_PER_DAY } from '../shared/dates.js';
import { SeededRandom } from './seeded-random.js';
import { DAY_COUNT, getTopicWeight, HOTELS, START_TIME } from './hotels.js';
import { FILLER_SENTENCES, PLANTED_TOPICS } from './topics.js';

export { PLANTED_TOPICS };

const SEED = 1;
const REVIEW_COUNT = 3000;
const GUEST_COUNT = 2400;
const REGULAR_GUEST_COUNT = 120;
const REGULAR_GUEST_SHARE = 0.25;
const ASPECTS = ['Rooms', 'Service', 'Cleanliness', 'Location', 'Value'];
const BASE_RATING = 3.7;
const UNRATED_SHARE = 0.05;

/** @typedef {import('./topics.js').PlantedTopic} Topic */
/** @typedef {{ username: string, ratingBias: number, favoriteTopic: Topic }} Guest */

/** @returns {{ name: string, bytes: Uint8Array<ArrayBuffer> }} the same CSV file every time */
export function generateSample() {
  const random = new SeededRandom(SEED);
  const guests = Array.from({ length: GUEST_COUNT }, (_, index) => ({
    username: `guest${String(((index * 7919) % 9999) + 1).padStart(4, '0')}`,
    ratingBias: 0.3 * random.nextApproximateNormal(),
    favoriteTopic: random.pickItem(PLANTED_TOPICS),
  }));
  const days = Array.from({ length: REVIEW_COUNT }, () =>
    Math.floor(random.nextUniform() * DAY_COUNT),
  );
  const rows = days
    .sort((a, b) => a - b)
    .map((day) => {
      const poolSize = random.nextBernoulli(REGULAR_GUEST_SHARE)
        ? REGULAR_GUEST_COUNT
        : GUEST_COUNT;
      const date = new Date(START_TIME + day * MS_PER_DAY).toISOString().slice(0, 10);
      return generateReview(random, guests[Math.floor(random.nextUniform() * poolSize)], date);
    });
  return { name: 'made-up-hotel-reviews.csv', bytes: new TextEncoder().encode(Papa.unparse(rows)) };
}

/**
 * @param {SeededRandom} random
 * @param {Guest} guest
 * @param {string} date
 */
function generateReview(random, guest, date) {
  const hotel = random.pickItem(HOTELS);
  // Each review has one overall polarity, so that its topics' sentiments are correlated.
  const isPositive = random.nextBernoulli(0.62);
  const topics = random.pickDistinctItems(
    PLANTED_TOPICS,
    random.pickItem([1, 2, 2, 2, 3, 3]),
    (topic) =>
      getTopicWeight(hotel, date, topic.name) *
      (topic === guest.favoriteTopic ? 3 : 1) *
      (isPraise(topic) === isPositive ? 5 : 1),
  );
  const ratings = generateRatings(random, topics, guest.ratingBias);
  return {
    Review: generateText(random, topics, ratings.Overall),
    ...ratings,
    Hotel: hotel,
    Date: date,
    Author: guest.username,
  };
}

/** @param {Topic} topic */
const isPraise = (topic) => computeMean(Object.values(topic.effects)) > 0;

/** @param {number[]} values */
const computeMean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * @param {SeededRandom} random
 * @param {Topic[]} topics
 * @param {number} ratingBias
 */
function generateRatings(random, topics, ratingBias) {
  const effects = ASPECTS.map((aspect) =>
    topics.reduce((sum, topic) => sum + (topic.effects[aspect] ?? 0), 0),
  );
  const meanEffect = computeMean(effects);
  /** @param {number} effect */
  const sampleRating = (effect) =>
    Math.max(
      1,
      Math.min(
        5,
        Math.round(BASE_RATING + ratingBias + effect + 0.45 * random.nextApproximateNormal()),
      ),
    );
  const aspects = ASPECTS.map((aspect, aspectIndex) => [
    aspect,
    random.nextBernoulli(UNRATED_SHARE)
      ? ''
      : sampleRating(effects[aspectIndex] + 0.4 * meanEffect),
  ]);
  return { Overall: sampleRating(1.7 * meanEffect), ...Object.fromEntries(aspects) };
}

/**
 * @param {SeededRandom} random
 * @param {Topic[]} topics
 * @param {number} overall
 */
function generateText(random, topics, overall) {
  const sentences = topics.flatMap((topic, topicIndex) => {
    const [first, ...rest] = random.pickDistinctItems(
      topic.sentences,
      random.pickItem([1, 2, 2, 3, 3, 4]),
    );
    const isContrast = topicIndex > 0 && isPraise(topic) !== isPraise(topics[topicIndex - 1]);
    const connective = isPraise(topic) ? '{that said, |still, |}' : '{however, |sadly, |but |}';
    return [isContrast ? connective + first : first, ...rest];
  });
  const { opening, pleased, unmoved, displeased } = FILLER_SENTENCES;
  if (random.nextBernoulli(0.15)) sentences.unshift(random.pickItem(opening));
  if (random.nextBernoulli(0.25)) {
    sentences.push(random.pickItem(overall > 3 ? pleased : overall < 3 ? displeased : unmoved));
  }
  return sentences
    .map((template) => random.expandTemplate(template))
    .map(
      (sentence) =>
        sentence[0].toUpperCase() + sentence.slice(1) + (random.nextBernoulli(0.06) ? '!' : '.'),
    )
    .join(' ');
}
