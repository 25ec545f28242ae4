// Suggests a noun or noun phrase for each topic of the sentence unit, from the file's own text.
import { greatest, rollup, sum } from 'd3-array';
import { formatHeading } from '../../shared/format.js';
import { CONTEXT_FLAGS } from '../../text/term-contexts.js';

/** @import {Seeds} from '#core' */
/** @import {TrainingPassages} from '../types.js' */

/** A phrase names a topic if it accounts for this fraction of its head's tokens: "front desk". */
const MIN_PHRASE_FRACTION = 1 / 3;
const MIN_NOUN_RATE = 0.15;
const NON_NOUN_WEIGHT = 0.01;
const NOT_IN_NAME = CONTEXT_FLAGS.opinion | CONTEXT_FLAGS.capitalized;
const MIN_STEM_LENGTH = 4;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** A compound in such a script, or an English superlative. */
const NOT_A_DERIVED_NOUN = new RegExp(`${UNSPACED_SCRIPT.source}|est$`, 'u');
const ACRONYM = /^[^aeiouy\P{sc=Latin}]{2,4}$/u;

/**
 * @param {TrainingPassages} passages
 * @param {Seeds} seeds
 * @returns {string[]} '' for a topic with no head term
 */
export function suggestTopicNames(passages, { headTerms, termTopics }) {
  const { texts, termKeys } = passages;
  // "Cleanliness" may name the topic of "clean", whether or not it is a seed.
  const topicByTerm = termKeys.map((key, term) =>
    headTerms.findIndex(
      (head, topic) =>
        head === term ||
        (termKeys[head]?.length >= MIN_STEM_LENGTH &&
          key.startsWith(termKeys[head]) &&
          [-1, topic].includes(termTopics[term])),
    ),
  );
  const tokensByTopic = Array.from(headTerms, () => /** @type {number[]} */ ([]));
  texts.wordIds.forEach((term, token) => tokensByTopic[topicByTerm[term]]?.push(token));
  return tokensByTopic.map((tokens, topic) =>
    tokens.length > 0 ? formatName(findName(passages, tokens, headTerms[topic])) : '',
  );
}

/**
 * @param {TrainingPassages} passages
 * @param {number[]} tokens those of `head` and of the terms derived from it
 * @param {number} head
 */
function findName({ texts, contextFlags, surfaceTokens, tokenStrings }, tokens, head) {
  /** @param {number} token */
  const getSpelling = (token) => tokenStrings[surfaceTokens[token]];
  /** @type {<T>(scores: Map<T, number>) => [T, number] | undefined} */
  const findBest = (scores) => greatest(scores, ([, score]) => score);

  const headTokens = tokens.filter((token) => texts.wordIds[token] === head);
  const phraseEnds = headTokens
    .flatMap((token) => [token, token + 1])
    .filter((end) => contextFlags[end] & CONTEXT_FLAGS.adjacent)
    .filter((end) => ![end - 1, end].some((token) => contextFlags[token] & NOT_IN_NAME));
  const [phrase = '', phraseCount = 0] =
    findBest(
      rollup(
        phraseEnds,
        (ends) => ends.length,
        (end) => `${getSpelling(end - 1)} ${getSpelling(end)}`,
      ),
    ) ?? [];
  if (phraseCount >= MIN_PHRASE_FRACTION * headTokens.length) return phrase;

  // The most frequent spelling that is a noun: "delay", not "delayed".
  /** @param {number[]} uses */
  const scoreSpelling = (uses) => {
    const nounRate = sum(uses, (token) => contextFlags[token] & CONTEXT_FLAGS.noun) / uses.length;
    return uses.length * (nounRate >= MIN_NOUN_RATE ? 1 : NON_NOUN_WEIGHT);
  };
  const candidates = tokens.filter(
    (token) => texts.wordIds[token] === head || !NOT_A_DERIVED_NOUN.test(getSpelling(token)),
  );
  return findBest(rollup(candidates, scoreSpelling, getSpelling))?.[0] ?? '';
}

/** @param {string} name */
function formatName(name) {
  if (UNSPACED_SCRIPT.test(name)) return name.replace(' ', '');
  return ACRONYM.test(name) ? name.toUpperCase() : formatHeading(name);
}
