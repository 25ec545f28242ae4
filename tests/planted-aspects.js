// Synthetic reviews whose sentences are each about one aspect, with that aspect's own nouns.
import { SeededRandom } from '../web/src/sample/seeded-random.js';

export const ASPECT_NOUNS = {
  food: ['meal', 'soup', 'salad', 'dessert', 'pasta'],
  seat: ['seat', 'cushion', 'armrest', 'legroom', 'recliner'],
  crew: ['crew', 'steward', 'purser', 'captain', 'attendant'],
  baggage: ['luggage', 'suitcase', 'trolley', 'carousel', 'backpack'],
  lounge: ['lounge', 'sofa', 'shower', 'buffet', 'terrace'],
};
const OPINIONS = [
  ['terrible', 'awful', 'bad'],
  ['great', 'excellent', 'good'],
];
const SENTENCE_COUNT = 3;

/** Each sentence has an aspect's first noun and two others. The rating counts the good opinions. */
export function generateAspectRows(rowCount, seed = 1) {
  const random = new SeededRandom(seed);
  return Array.from({ length: rowCount }, () => {
    let rating = 1;
    const sentences = Array.from({ length: SENTENCE_COUNT }, () => {
      const [head, ...nouns] = random.pickItem(Object.values(ASPECT_NOUNS));
      const polarity = Number(random.nextBernoulli(0.5));
      rating += polarity;
      const opinion = random.pickItem(OPINIONS[polarity]);
      return `The ${head} and the ${random.pickItem(nouns)} and the ${random.pickItem(nouns)} were ${opinion}.`;
    });
    return { text: sentences.join(' '), rating };
  });
}
