import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilePattern, parseSearch } from '../../../web/src/engine/reviews/search.js';

function matchesQuery(query, text) {
  const { requiredPatterns, excludedPatterns } = parseSearch(query);
  const occursInText = (pattern) => text.search(pattern) >= 0;
  return requiredPatterns.every(occursInText) && !excludedPatterns.some(occursInText);
}

test.each([
  ['clean', 'CLEANLINESS was fine', true],
  ['rat', 'a great stay', false],
  ['"rat"', 'rather nice', false],
  ['desk front', 'the front desk', true],
  ['"desk front"', 'the front desk', false],
  ['“check in”', 'Check-in was slow', true],
  ['"front desk', 'the front\n desk', true],
  ['pool -cold', 'the pool was cold', false],
  ['pool -"too cold"', 'the pool was cold', true],
  ['cafe', 'Le Café', true],
  ['schön', 'schon wieder', false],
  ["didn't", 'We didn’t sleep', true],
  ['$5.0', 'it cost $5.00', true],
  ['5.0', 'it cost 500', false],
  ['風呂', '露天風呂が良い', true],
  ['wifi', '部屋のＷｉＦｉが遅い', true],
  ['👍', 'good👍', true],
  ['late OR delay', 'a long delay', true],
  ['late OR delay', 'on time', false],
  ['bag late OR delay', 'a long delay', false],
  ['bag late OR "long delay" OR lost', 'my bag, after a long delay', true],
  ['-late OR delay', 'a long delay', false],
  ['late or delay', 'a long delay', false],
  ['OR late OR', 'late again', true],
  ['- ""', 'anything', true],
])('searching for %s in "%s" gives %s', (query, text, expected) => {
  expect(matchesQuery(query, text)).toBe(expected);
});

test('any query is escaped, and matches itself', async () => {
  const query = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }));
  await fc.assert(
    fc.property(query, (text) => {
      parseSearch(text);
      const phrase = text.normalize().trim();
      if (phrase)
        expect(`x ${phrase} x`.search(compilePattern(phrase, true))).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1, numRuns: 300 },
  );
});
