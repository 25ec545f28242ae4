// Made-up hotel reviews in which every sentence has one subject, and most name a place in the
// review's city. A review's subjects are independent of each other and of its city.
import { SeededRandom } from './seeded-random.js';

const REVIEW_COUNT = 400;
const SENTENCE_COUNT = 3;
const SEED = 1;

/** The place names of each city. */
export const CITIES = [
  ['Rome', 'Trastevere', 'Termini'],
  ['Paris', 'Montmartre', 'Pigalle'],
  ['London', 'Soho', 'Paddington'],
  ['Tokyo', 'Shibuya', 'Ginza'],
];

/** Each subject's first noun, its other nouns, and its adjectives of complaint and of praise. */
const SUBJECTS = [
  ['breakfast', 'coffee bread fruit', 'stale bland', 'fresh tasty'],
  ['bed', 'mattress pillow duvet', 'lumpy hard', 'soft cosy'],
  ['staff', 'manager porter receptionist', 'rude unhelpful', 'friendly kind'],
  ['bathroom', 'shower sink toilet', 'dirty mouldy', 'clean spotless'],
].map((lists) => lists.map((list) => list.split(' ')));

/** @param {boolean} hasPlaceNames */
export function generateCityReviews(hasPlaceNames) {
  const random = new SeededRandom(SEED);
  return Array.from({ length: REVIEW_COUNT }, () => {
    const placeNames = random.pickItem(CITIES);
    let stars = 1;
    const sentences = Array.from({ length: SENTENCE_COUNT }, () => {
      const [[subject], details, ...adjectives] = random.pickItem(SUBJECTS);
      const isPraise = random.pickItem([0, 1]);
      stars += isPraise;
      const [adjective, detail] = [adjectives[isPraise], details].map((words) =>
        random.pickItem(words),
      );
      const [district, city] = [random.pickItem(placeNames.slice(1)), placeNames[0]];
      const location = hasPlaceNames ? ` in ${district}, ${city},` : '';
      return `The ${subject}${location} was ${adjective} and so was the ${detail}.`;
    });
    return { text: sentences.join(' '), stars: stars + random.pickItem([0, 1]) };
  });
}
