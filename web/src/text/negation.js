// Finds the target word of each negator.

/** The maximum number of tokens between a negator and its target: "not at all very clean". */
const MAX_SKIPPED_TOKENS = 4;

/** The numeric code of each WordRole. The search for a target skips codes from `stop` upward. */
export const ROLE_CODES = {
  content: 0,
  barrier: 1,
  negator: 2,
  opener: 3,
  stop: 4,
  article: 5,
  sentenceAdverb: 6,
};

/**
 * Calls `onNegation` for each negator with a target in its clause. No token is a target twice.
 * @param {Uint32Array} wordIds each token's word
 * @param {Uint8Array} roles each word's role
 * @param {Uint8Array} breaks what comes before each token; every text starts with a break
 * @param {import('./types.js').NegationDirection[]} directions each word's, if it is a negator
 * @param {(negator: number, target: number) => void} onNegation receives two token indices
 */
export function findNegations(wordIds, roles, breaks, directions, onNegation) {
  /** @type {(i: number, role: number) => boolean} */
  const hasRole = (i, role) => i >= 0 && roles[wordIds[i]] === role;

  /**
   * The nearest token in the clause that cannot be skipped, or -1.
   * @param {number} from
   * @param {1 | -1} step
   */
  function findNearestToken(from, step) {
    for (let i = from + step; Math.abs(i - from) <= MAX_SKIPPED_TOKENS + 1; i += step) {
      if (breaks[step > 0 ? i : i + 1] !== 0) break;
      // "Ich empfehle das Buch nicht" negates the verb, not the noun.
      const isNoun = step < 0 && breaks[i] === 0 && hasRole(i - 1, ROLE_CODES.article);
      if (roles[wordIds[i]] < ROLE_CODES.stop && !isNoun) return i;
    }
    return -1;
  }

  let lastTarget = -1;
  for (let i = 0; i < wordIds.length; i++) {
    if (roles[wordIds[i]] !== ROLE_CODES.negator) continue;
    const direction = directions[wordIds[i]];
    const previous = findNearestToken(i, -1);
    const next = findNearestToken(i, 1);
    const isPreviousAvailable = hasRole(previous, ROLE_CODES.content) && previous > lastTarget;
    // "ne fonctionne pas bien": the word between the two halves is the negated one.
    const isEnclosed =
      isPreviousAvailable && hasRole(findNearestToken(previous, -1), ROLE_CODES.opener);
    if (!isEnclosed && direction !== 'behind' && hasRole(next, ROLE_CODES.content)) {
      onNegation(i, (lastTarget = next));
    } else if (isEnclosed || (direction !== 'ahead' && isPreviousAvailable)) {
      onNegation(i, (lastTarget = previous));
    }
  }
}
