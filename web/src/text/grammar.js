// Builds a Language from word lists and a stemmer.
import { normalizeToken } from './normalize.js';

/** English titles and lyrics occur in reviews in every language. */
const ENGLISH_STOP_WORDS = 'the of and to in on for with is it you your my me that this';

/** @param {string} [list] */
export const splitWordList = (list) => list?.match(/\S+/g) ?? [];

/**
 * Maps each variant to its base form.
 * @param {import('./types.js').Grammar['variants']} variants
 */
export const indexBaseForms = (variants = {}) =>
  new Map(
    Object.entries(variants).flatMap(([base, forms]) =>
      splitWordList(forms).map((form) => [form, base]),
    ),
  );

/**
 * @param {string} code
 * @param {import('./types.js').Grammar} grammar
 * @returns {Promise<import('./types.js').Language>}
 */
export async function createLanguage(code, grammar) {
  const [roles, stem] = await Promise.all([
    loadRoles(code, grammar, ENGLISH_STOP_WORDS),
    loadStemmer(grammar),
  ]);
  const baseForms = indexBaseForms(grammar.variants);
  /** @type {Intl.Segmenter | undefined} */
  let segmenter;
  return {
    code,
    negationDirection: grammar.negationDirection ?? 'ahead',
    splitWord(word) {
      const head = grammar.elision?.exec(word)?.[0];
      return head ? [{ text: head }, { text: word.slice(head.length) }] : [{ text: word }];
    },
    segmentRun(run) {
      segmenter ??= new Intl.Segmenter(code, { granularity: 'word' });
      return Array.from(segmenter.segment(run), ({ segment }) => ({ text: segment }));
    },
    analyzeWord(word) {
      const base = baseForms.get(word) ?? word;
      const role = roles.get(word) ?? roles.get(base) ?? 'content';
      if (role === 'negator') return { role, label: base, stem: base };
      // "wi-fi" is "wifi", and "a/c" is "ac".
      const unpunctuated = /^\p{L}/u.test(base) ? base.replace(/[-./]/g, '') : base;
      return { role, label: word, stem: stem(unpunctuated) || word };
    },
  };
}

/**
 * @param {string} code
 * @param {import('./types.js').Grammar} grammar
 * @returns {Promise<Set<string>>} the language's own stop words, conjunctions and negators
 */
export async function loadFunctionWords(code, grammar) {
  const roles = await loadRoles(code, grammar);
  const variants = [...indexBaseForms(grammar.variants)].filter(([, base]) => roles.has(base));
  return new Set([
    ...roles.keys().filter((word) => roles.get(word) !== 'content'),
    ...variants.map(([form]) => form),
  ]);
}

/**
 * @param {string} code
 * @param {import('./types.js').Grammar} grammar
 * @param {string} [foreignStopWords]
 */
async function loadRoles(code, grammar, foreignStopWords) {
  const {
    stopList,
    contentWords,
    stopWords,
    articles,
    sentenceAdverbs,
    barriers,
    negators,
    openers,
  } = grammar;
  const libraryStopWords = stopList
    ? /** @type {string[]} */ ((await import('stopword'))[stopList])
    : [];
  /** @type {[import('./types.js').WordRole, string[]][]} later lists override earlier ones */
  const lists = [
    [
      'stop',
      [...libraryStopWords, ...splitWordList(stopWords), ...splitWordList(foreignStopWords)],
    ],
    ['content', splitWordList(contentWords)],
    ['article', splitWordList(articles)],
    ['sentenceAdverb', splitWordList(sentenceAdverbs)],
    ['barrier', splitWordList(barriers)],
    ['negator', splitWordList(negators)],
    ['opener', splitWordList(openers)],
  ];
  return new Map(
    lists.flatMap(([role, words]) => words.map((word) => [normalizeToken(word, code), role])),
  );
}

/**
 * @param {import('./types.js').Grammar} grammar
 * @returns {Promise<(word: string) => string>}
 */
async function loadStemmer({ stemmer }) {
  if (!stemmer) return (word) => word;
  // The same algorithm, in a much faster and smaller package.
  if (stemmer === 'english') return (await import('porter2')).stem;
  const snowball = (await import('snowball-stemmers')).default.newStemmer(stemmer);
  return (word) => snowball.stem(word);
}
